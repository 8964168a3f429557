"""What the tabs Exercises and Students ask. Each runs in the office, with the commands' code."""

import functools
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from nnkit.classroom import accounts, decisions, invitations, manual, update
from nnkit.classroom.confinement import can_confine
from nnkit.classroom.folder import Classroom
from nnkit.classroom.intake import served
from nnkit.classroom.outputs import sending
from nnkit.classroom.record.facts import Dropped, HandIn, Identified
from nnkit.classroom.release import differs_from_release, release
from nnkit.classroom.state import State
from nnkit.errors import UserError
from nnkit.i18n import _


@functools.cache
def _confines(root: Path, name: str, _setting: str) -> bool:
    classroom = Classroom(root)
    return can_confine(classroom, classroom.course[name])


def grade_arrivals(state: State, names: list[str] | None) -> None:
    """With None, all. Unconfined code never runs until the teacher asks for marks."""
    for exercise in state.with_work():
        if names is None or exercise.id in names:
            confines = _confines(
                state.classroom.root, exercise.id, state.classroom.settings.sandbox
            )
            update.grade(state, exercise, only=None if confines else ())


def as_typed(state: State, date: Any) -> str:
    settings = state.classroom.settings
    return settings.as_written(settings.moment(date))[:16] if date else ""


def exercises(state: State) -> dict[str, Any]:
    classroom, settings = state.classroom, state.classroom.settings

    rows = [
        {
            "id": exercise.id,
            "title": exercise.title,
            "released": classroom.exchange.outbound(exercise.id).is_dir(),
            "changed": differs_from_release(classroom, exercise),
            "due": as_typed(state, settings.due.get(exercise.id)),
            "groups": {
                group: as_typed(state, due)
                for group, due in settings.group_due.get(exercise.id, {}).items()
            },
        }
        for exercise in classroom.exercises()
    ]
    groups = sorted({group for row in state.roster for group in row.groups})
    return {"exercises": rows, "groups": groups, "timezone": settings.timezone}


def hand_out(state: State, name: str, due: str | None, group: str) -> None:
    """With None, the due date stays as it is."""
    exercise = state.classroom.exercise(name)
    if due is not None:
        decisions.set_due(state, exercise, due, group or None)
    release(state.classroom, exercise)
    update.update(state, exercise)


def withdraw(state: State, name: str) -> None:
    exercise = state.classroom.exercise(name)
    decisions.withdraw(state, exercise)
    update.update(state, exercise)


def links(state: State, url: str) -> bytes:
    return invitations.page(invitations.invite(state, url))


def require_mergeable(state: State, gone: accounts.Account, kept: accounts.Account) -> None:
    both = {*state.people.of(gone.who), *state.people.of(kept.who)}
    for exercise in state.with_work():
        found = update.update(state, exercise).standings.values()
        marks = [s.marked for s in found if s.student.id in {student.id for student in both}]
        if sum(bool(marked and marked.has_points) for marked in marks) > 1:
            text = _("Both have a mark from you for {name}. Empty one under Marks, then merge.")
            raise UserError(text.format(name=exercise.id))


def merge(state: State, gone: accounts.Account, kept: accounts.Account) -> None:
    """Of their two feedback pages, they keep the one about the work that now counts."""

    def counted(account: accounts.Account, name: str) -> list[str]:
        return [state.history(name, student).work for student in state.people.of(account.who)]

    names = [exercise.id for exercise in state.with_work()]
    before = {name: (counted(gone, name), counted(kept, name)) for name in names}
    manual.unite(state, [Identified(gone.who, (kept.who,))])
    for name, (gones_work, kepts_work) in before.items():
        page, other = (sending.returned_page(state.classroom, a.id, name) for a in (kept, gone))
        if kepts_work != counted(kept, name):
            page.unlink(missing_ok=True)
        if gones_work == counted(kept, name) and other.exists() and not page.exists():
            page.parent.mkdir(exist_ok=True)
            other.rename(page)
    grade_arrivals(state, None)


def set_aside(state: State, removed: accounts.Account) -> None:
    """All that a student handed in to the server. Its files are kept."""
    state.add(_drops(state, removed))
    grade_arrivals(state, None)


def bring_back(state: State, account: accounts.Account) -> None:
    """Undoes `set_aside`. Work that had been dropped before that stays dropped."""
    undone = []
    for drop in _drops(state, account):
        undo = replace(drop, undone=True)
        past = [fact for fact in state.record.all(Dropped) if fact in (drop, undo)]
        if past[-2:] != [drop, drop]:
            undone.append(undo)
    state.add(undone)
    grade_arrivals(state, None)


def _drops(state: State, account: accounts.Account) -> list[Dropped]:
    """One for each work that this student handed in to the server."""
    served.take(state)
    mentions = {who for student in state.people.of(account.who) for who in student.mentions}
    theirs = [h for h in state.record.all(HandIn) if h.who in mentions and h.who.source == "server"]
    return list(dict.fromkeys(Dropped(h.exercise, h.who, h.work) for h in theirs))
