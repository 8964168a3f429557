"""Where the student stands, from what is on disk: no code is run."""

import contextlib
from dataclasses import dataclass
from datetime import datetime

from nnkit.course.answer import Answer
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.exchange import Notice, Receipt
from nnkit.result import Result
from nnkit.student.check import digest, last_result
from nnkit.student.workspace import AnswerFile, Workspace


@dataclass
class Progress:
    exercise: Exercise
    fetched: bool
    result: Result | None  # None if the file has changed since its last check
    due: datetime | None
    receipt: Receipt | None
    changed_since_handed_in: bool


def notice(workspace: Workspace) -> Notice:
    with contextlib.suppress(UserError, OSError):  # at home, the school's drive is out of reach
        if workspace.is_served:
            from nnkit.student import served

            return served.notice(workspace)
        if exchange := workspace.exchange():
            workspace.follow(found := exchange.notice)
            return found
    return Notice()


def due_dates(workspace: Workspace, notice: Notice) -> dict[str, datetime]:
    member = workspace.state.member
    return notice.due_for(member.student) if member else notice.due


def rows(workspace: Workspace, due: dict[str, datetime]) -> list[Progress]:
    found = []
    for name in workspace.names():
        exercise = workspace.exercise(name)
        file = workspace.file_for(exercise)
        receipt = next((r for r in reversed(workspace.state.receipts) if r.exercise == name), None)
        changed = bool(file and receipt and _differs(file, receipt))
        result = last_result(workspace, file) if file else None
        found.append(Progress(exercise, bool(file), result, due.get(name), receipt, changed))
    return found


def _differs(file: AnswerFile, receipt: Receipt) -> bool:
    """Saving a notebook again changes its bytes, and not its code."""
    return receipt.digest != digest(file.path) and receipt.work != Answer.read(file.path).work


def following(workspace: Workspace, name: str) -> str | None:
    """The first exercise after this one that has not been fetched."""
    names = workspace.names()
    later = names[names.index(name) + 1 :] if name in names else []
    return next((other for other in later if not workspace.files(other)), None)


def next_step(workspace: Workspace, rows: list[Progress], notice: Notice) -> str:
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
