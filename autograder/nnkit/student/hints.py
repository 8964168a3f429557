"""Graded hints: each request shows one more."""

from dataclasses import dataclass

from nnkit.course.model import Exercise
from nnkit.student.workspace import Workspace


@dataclass
class Hints:
    function: str
    shown: list[str]
    total: int


def hints_for(workspace: Workspace, exercise: Exercise, function: str) -> Hints:
    hints = exercise.hints_for(function)
    key = f"{exercise.id}.{function}"
    count = workspace.state.hints[key] = min(workspace.state.hints.get(key, 0) + 1, len(hints))
    workspace.save()
    return Hints(function, hints[:count], len(hints))
