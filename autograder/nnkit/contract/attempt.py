"""One answer under test: the engine's state, and the `student` through which tests reach it."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from nnkit.contract.call import Breach, Call, Case, Failure, Rule
from nnkit.contract.cases import Kind
from nnkit.contract.contract import Contract
from nnkit.contract.steps import Given, case_of
from nnkit.course.answer import Answer
from nnkit.errors import GradingFault
from nnkit.i18n import _
from nnkit.sandbox import plain
from nnkit.sandbox.interface import Sandbox
from nnkit.sandbox.runner import Limits, Runner

MEMORY_MARGIN = 1.25  # over the strict `check`: another numpy leaves an answer less room


class Attempt:
    def __init__(self, contract: Contract, answer: Answer, runner: Runner) -> None:
        self.contract, self.answer, self.runner = contract, answer, runner
        self.student = Student(self)
        self.calls: list[Call] = []  # those that a test held to the function's rule
        self.begin("")

    def begin(self, test: str, seed: str = "") -> None:
        self.test, self.seed, self._batches = test, seed, 0

    def call(self, function: str, cases: Sequence[Case], rule: Rule) -> list[Call]:
        outcomes = self.runner.run(function, [case.packed for case in cases])
        calls = [Call(function, *pair, self.student, self.test) for pair in zip(cases, outcomes)]
        for call in calls:
            if not call.outcome.error:
                try:
                    rule(call)
                except Breach as breach:
                    call.breach = breach.with_traceback(None)
        return calls

    def call_kind(self, contract: Contract, kind: Kind) -> list[Call]:
        """`contract` may be an earlier exercise's, whose functions stand in this answer."""
        self.begin(kind.name)
        return self.call(kind.function, kind.cases, contract.rule(kind.function))

    def require(self, function: str, cases: Sequence[Case]) -> list[Call]:
        """Every call must keep to the function's rule, or the test fails."""
        calls = self.call(function, cases, self.contract.rule(function))
        self.calls += calls
        if any(call.failed for call in calls):
            raise Failure(calls)
        return calls

    def require_drawn(self, function: str, cases: Iterable[Case]) -> list[Call]:
        """The cases are drawn for the first answer, and kept for all the others."""
        key, drawn = (self.seed, self.test, self._batches), self.contract.drawn
        self._batches += 1
        if key not in drawn:
            drawn[key] = list(cases)
        if not drawn[key]:
            raise ValueError("a test needs at least one case")
        return self.require(function, drawn[key])


@contextlib.contextmanager
def attempting(
    contract: Contract,
    answer: Answer,
    sandbox: Sandbox,
    share: float = 1,
    loading: float = 1,
    strict: bool = False,
) -> Iterator[Attempt]:
    """With this `share` of the course's time for each call. `Limits` explains the rest."""
    limits = contract.exercise.course.settings.limits
    longer = {name: share * seconds for name, seconds in contract.exercise.outline.seconds.items()}
    memory_mb = limits.memory_mb if strict else round(MEMORY_MARGIN * limits.memory_mb)
    allowed = Limits(share * limits.seconds, memory_mb, longer, loading, strict)
    with Runner(sandbox, answer.cells, allowed) as runner:
        yield Attempt(contract, answer, runner)


class Student:
    """`student.loss(A, Y)` is a call into the sandbox. Any public name is a function."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def __getattr__(self, name: str) -> Function:
        if name.startswith("_"):
            raise AttributeError(name)
        return Function(self._attempt, name)


class Function:
    def __init__(self, attempt: Attempt, name: str, results: int = 0) -> None:
        self._attempt, self._name, self._results = attempt, name, results

    def __call__(self, *arguments: Any) -> Any:
        case = Case(list(arguments))
        (call,) = self._attempt.call(self._name, [case], self._count_results)
        graded_here = self._name in self._attempt.contract.exercise.functions
        if call.outcome.error or call.breach or (call.outcome.changed and graded_here):
            raise Failure([call])
        if isinstance(call.result, plain.Other) and self._is_a_class:
            message = _(
                "{name} is a class, and its objects cannot leave the answer. Use steps(...)."
            )
            raise GradingFault(message.format(name=self._name))
        return call.result

    @property
    def _is_a_class(self) -> bool:
        return self._name in self._attempt.contract.exercise.classes

    def giving(self, results: int) -> Function:
        """The same function, which fails the test unless its result can be unpacked."""
        return Function(self._attempt, self._name, results)

    def matches_reference(self, cases: Iterable[Given]) -> None:
        """For each tuple of arguments, the result must be the reference's, by the function's rule.

        Pass a generator: it runs once for the whole class.
        """
        self._require(self._case(case, with_reference=True) for case in cases)

    def keeps_rule(self, cases: Iterable[Given]) -> list[Any]:
        """For a function with many right results: its rule in checks.py decides alone."""
        return [call.result for call in self._require(self._case(case) for case in cases)]

    def returns(self, cases: Iterable[tuple[Given, Any]]) -> None:
        """For pairs of arguments and the result that is known for them."""
        self._require(
            replace(self._case(given), expected=plain.loosely(result)) for given, result in cases
        )

    def _require(self, cases: Iterable[Case]) -> list[Call]:
        return self._attempt.require_drawn(self._name, cases)

    def _count_results(self, call: Call) -> None:
        is_enough = isinstance(call.result, list) and len(call.result) == self._results
        if self._results and not is_enough:
            call.has_form([[]] * self._results)

    def _case(self, given: Given, with_reference: bool = False) -> Case:
        return case_of(self._attempt.contract, self._name, given, with_reference)
