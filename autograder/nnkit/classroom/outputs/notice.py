"""What the class's exchange tells students: what is released, and when it is due."""

import contextlib
from datetime import UTC, datetime
from pathlib import Path

from nnkit import files
from nnkit.classroom.folder import Classroom
from nnkit.classroom.state import State
from nnkit.errors import UserError
from nnkit.exchange import Notice, Owner, tag
from nnkit.i18n import _


def rival(classroom: Classroom) -> str:
    """If this folder is a copy, a sentence that names the original, whose exchange it still has."""
    path = classroom.exchange.owner_file
    if not path.exists():
        return ""
    owner = Path(files.load(path, Owner).folder)
    with contextlib.suppress(UserError, OSError):  # it has moved, or is on another machine
        if not owner.samefile(classroom.root) and Classroom(owner).exchange == classroom.exchange:
            text = _(
                "This folder is a copy of {path}, whose exchange it leaves alone. "
                "Give it its own: nnkit class init . --exchange PATH"
            )
            return text.format(path=owner)
    return ""


def claim(classroom: Classroom) -> None:
    """Before anything is put in the exchange."""
    if problem := rival(classroom):
        raise UserError(problem)
    path = classroom.exchange.owner_file
    owner = files.load(path, Owner) if path.exists() else None
    if not owner or owner.folder != str(classroom.root):
        now, copied = datetime.now(UTC), classroom.exchange.copied_at()
        files.save(path, Owner(str(classroom.root), now, copied), mode=0o644)


def post(state: State) -> None:
    classroom, exchange = state.classroom, state.classroom.exchange
    if not exchange.outbound().is_dir():
        return
    if problem := rival(classroom):
        state.warnings.append(problem)
        return
    claim(classroom)
    released = [name for name in classroom.course.exercises if exchange.outbound(name).is_dir()]
    notice = Notice(
        classroom.settings.timezone, released, exercises=list(classroom.course.exercises)
    )
    for name in released:
        if name in classroom.settings.due or name in classroom.settings.group_due:
            _add_dates(state, name, notice)
    exchange.post(notice)


def _add_dates(state: State, exercise: str, notice: Notice) -> None:
    """Extensions are private, so they are not there."""
    dates = state.dates(exercise)
    if dates.due:
        notice.due[exercise] = dates.due
    if not dates.of_groups:
        return
    for student in state.people.all:
        if (due := dates.shared(student)) and due != dates.due:
            for who in student.mentions:
                for text in filter(None, [who.name, who.login, who.email, who.email.split("@")[0]]):
                    notice.group_due.setdefault(tag(text), {})[exercise] = due
