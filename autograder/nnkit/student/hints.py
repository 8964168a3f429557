"""Graded hints: each request shows one more."""

from dataclasses import dataclass

from nnkit.course.model import Exercise
from nnkit.i18n import language
from nnkit.student.check import check, last_result
from nnkit.student.workspace import AnswerFile, Workspace


@dataclass
class Hints:
    function: str
    shown: list[str]
    total: int


def next_hint(workspace: Workspace, file: AnswerFile) -> Hints | None:
    """For the function that fails now. None when everything passes."""
    failing = (last_result(workspace, file) or check(workspace, file)).first_to_fix
    return hints_for(workspace, file.exercise, failing.name) if failing else None


def hints_for(workspace: Workspace, exercise: Exercise, function: str) -> Hints:
    texts = exercise.hints.get(function, {})
    hints = texts.get(language()) or next(iter(texts.values()), [])
    key = f"{exercise.id}.{function}"
    count = workspace.state.hints[key] = min(workspace.state.hints.get(key, 0) + 1, len(hints))
    workspace.save()
    return Hints(function, hints[:count], len(hints))
