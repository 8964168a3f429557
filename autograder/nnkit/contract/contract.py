"""All that is known of an exercise before any answer is seen, worked out once for a batch."""

import functools
import types
from typing import Any

from nnkit.contract.call import Call, Case, Rule
from nnkit.contract.cases import Cases
from nnkit.course.model import Exercise, load_module


class Contract:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.stored = Cases.of(exercise.public)
        path = exercise.public / "checks.py"
        self.checks = load_module(path) if path.exists() else types.ModuleType("checks")
        self.drawn: dict[tuple[str, str, int], list[Case]] = {}  # by seed, test and batch

    @functools.cached_property
    def reference(self) -> types.ModuleType:
        return load_module(self.exercise.private / "reference.py", self.exercise.reference)

    @functools.cached_property
    def earlier(self) -> list[Contract]:
        return [Contract(exercise) for exercise in self.exercise.earlier]

    def cases_of(self, test: str) -> list[Case]:
        return [case for key, cases in self.drawn.items() if key[1] == test for case in cases]

    def rule(self, function: str) -> Rule:
        return getattr(self.checks, f"check_{function}", Call.matches)

    def declared(self, table: str, function: str, default: Any) -> Any:
        """A function's entry in one of the tables of checks.py, such as RESULTS."""
        return getattr(self.checks, table, {}).get(function, default)
