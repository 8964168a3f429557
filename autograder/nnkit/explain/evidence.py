"""Every visible call to one function, and the views of them that diagnoses share."""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np

from nnkit.contract.attempt import Attempt
from nnkit.contract.call import Call, Case
from nnkit.contract.compare import Difference, Path, at, difference, numbers_in
from nnkit.contract.contract import Contract
from nnkit.explain import show
from nnkit.i18n import _


@dataclass
class Sample:
    """One call's numbers in the part of the result that is wrong."""

    call: Call
    got: np.ndarray
    expected: np.ndarray


@dataclass
class Evidence:
    contract: Contract
    attempt: Attempt
    calls: list[Call]

    @functools.cached_property
    def failing(self) -> list[Call]:
        return [call for call in self.calls if call.failed]

    @property
    def first(self) -> Call:
        """Graders draw their simplest cases first."""
        return self.failing[0]

    @functools.cached_property
    def alike(self) -> list[Call]:
        """The calls whose results have the same parts as the first failure's."""
        return [call for call in self.calls if call.case.script == self.first.case.script]

    @property
    def difference(self) -> Difference | None:
        return self.first.breach.difference if self.first.breach else None

    @property
    def output(self) -> Path:
        """Of a function with several outputs, the first that is wrong."""
        several = show.result_names(self.contract, self.first)
        return self.difference.path[:1] if several and self.difference else ()

    def name(self, path: Path) -> str:
        return show.part(self.contract, self.first, path) if path else _("the result")

    def pairs(self, path: Path) -> list[tuple[Call, Any, Any]]:
        """For each call that differs there, that part of its result and of the expected one."""
        found = []
        for call in self.alike:
            if call.breach and call.breach.difference and not call.breach.form_only:
                try:
                    got, expected = at(call.result, path), at(call.breach.expected, path)
                except LookupError, TypeError:
                    continue
                # A rule may be stricter than the usual tolerance.
                if call.breach.difference.path[: len(path)] == path or difference(got, expected):
                    found.append((call, got, expected))
        return found

    @functools.cached_property
    def samples(self) -> list[Sample]:
        """Only where the form is right, and what is wrong is finite numbers."""
        samples = [
            Sample(call, numbers_in(got), numbers_in(expected))
            for call, got, expected in self.pairs(self.output)
            if not difference(got, expected, atol=None) and not isinstance(expected, bool)
        ]
        return [s for s in samples if (s.got != s.expected).any() and np.isfinite(s.got).all()]

    def ask(self, cases: list[Case]) -> list[Call]:
        """More calls to the same function, held to no rule."""
        return self.attempt.call(self.first.function, cases, lambda call: None)

    def named_arguments(self, call: Call) -> dict[str, Any]:
        return dict(zip(show.parameters(self.contract, call), call.arguments))
