"""Where the student stands, from what is on disk: no code is run."""

import contextlib
from dataclasses import dataclass
from datetime import datetime

from nnkit.course.answer import Answer
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.exchange import Notice
from nnkit.grading.result import Result
from nnkit.student.check import digest, last_result
from nnkit.student.workspace import Receipt, Work, Workspace


@dataclass
class Standing:
    exercise: Exercise
    fetched: bool
    result: Result | None  # None if the file has changed since its last check
    due: datetime | None
    receipt: Receipt | None
    changed_since_handed_in: bool


def notice(workspace: Workspace) -> Notice:
    with contextlib.suppress(UserError, OSError):  # at home, the school's drive is out of reach
        if exchange := workspace.exchange():
            return exchange.notice
    return Notice()


def due_dates(workspace: Workspace, notice: Notice) -> dict[str, datetime]:
    member = workspace.state.member
    return notice.due_for(member.student) if member else notice.due


def standings(workspace: Workspace, due: dict[str, datetime]) -> list[Standing]:
    found = []
    for name in workspace.names():
        exercise = workspace.exercise(name)
        work = workspace.work_on(exercise)
        receipt = next((r for r in reversed(workspace.state.receipts) if r.exercise == name), None)
        changed = bool(work and receipt and _differs(work, receipt))
        result = last_result(workspace, work) if work else None
        found.append(Standing(exercise, bool(work), result, due.get(name), receipt, changed))
    return found


def _differs(work: Work, receipt: Receipt) -> bool:
    """Saving a notebook again changes its bytes, and not its code."""
    return receipt.digest != digest(work.path) and receipt.work != Answer.read(work.path).work


def following(workspace: Workspace, name: str) -> str | None:
    """The first exercise after this one that has not been fetched."""
    names = workspace.names()
    later = names[names.index(name) + 1 :] if name in names else []
    return next((other for other in later if not workspace.files(other)), None)


def next_step(workspace: Workspace, rows: list[Standing], notice: Notice) -> str:
    """Finish what is begun, then take what the teacher has released, then follow the course."""
    for row in rows:
        if row.fetched and not (row.result and row.result.passed):
            return f"nnkit check {row.exercise.id}"
        if (
            row.fetched
            and workspace.state.member
            and (row.changed_since_handed_in or not row.receipt)
        ):
            return f"nnkit submit {row.exercise.id}"
    fetched = [row.exercise.id for row in rows if row.fetched]
    waiting = [name for name in [*notice.released, *workspace.names()] if name not in fetched]
    last = "nnkit feedback" if workspace.state.member else "nnkit submit EX"
    return f"nnkit fetch {waiting[0]}" if waiting else last
