"""The one engine behind `check`, `class grade` and `nbgrader autograde`."""

import functools
import types
from collections.abc import Callable, Collection, Iterable

from nnkit.contract.attempt import attempting
from nnkit.contract.cases import out_of_date
from nnkit.contract.contract import Contract
from nnkit.course.answer import Answer
from nnkit.course.choose import supplier
from nnkit.course.model import Exercise, load_module
from nnkit.engine.scoring import Scoring, written_results
from nnkit.engine.suite import Suite, with_suite
from nnkit.errors import GradingFault
from nnkit.i18n import _
from nnkit.result import FunctionResult, Result, Status
from nnkit.sandbox import plain
from nnkit.sandbox.interface import Sandbox

MARGIN = 2  # grading allows this many times the time of `check`, for a slower machine

Observer = Callable[[Scoring], None]
# Given the verdict as soon as it is known, it picks the functions whose line at fault is wanted.
Locator = Callable[[Result], Iterable[FunctionResult | None]]


def no_line(result: Result) -> Iterable[FunctionResult]:
    return ()


class Engine:
    """Runs the visible checks; with a secret, also the hidden graders, whose cases it seeds."""

    def __init__(self, exercise: Exercise, sandbox: Sandbox, secret: str | None = None) -> None:
        self.exercise, self.sandbox, self.secret = exercise, sandbox, secret
        self.contract = Contract(exercise)
        self.observe: Observer = lambda scoring: None  # sees each before its attempt ends
        self._rehearsed = False

    @functools.cached_property
    def grader(self) -> types.ModuleType | None:
        return None if self.secret is None else load_module(self.exercise.grader)

    def mark(self, answer: Answer, only: Collection[str] = (), locate: Locator = no_line) -> Result:
        """`only` names the functions that matter. Those that they call are marked too."""
        (result,) = self.mark_all([answer], only, locate)
        if isinstance(result, GradingFault):
            raise result
        return result

    def mark_all(
        self, answers: Iterable[Answer], only: Collection[str] = (), locate: Locator = no_line
    ) -> list[Result | GradingFault]:
        """A fault while one answer is marked stands in its place, and the others go on."""
        results: list[Result | GradingFault] = []

        def work(suite: Suite) -> None:
            self._require_twins(suite)
            self._rehearse(suite)
            for answer in answers:
                try:
                    results.append(self._result(suite, answer, only, locate))
                except GradingFault as fault:
                    results.append(fault)
                except Exception as error:
                    text = _("The engine failed on this answer ({cause}).")
                    results.append(GradingFault(text.format(cause=repr(error))))

        with_suite(self.contract, self.grader, work)
        return results

    def _result(
        self, suite: Suite, answer: Answer, only: Collection[str], locate: Locator
    ) -> Result:
        if refusal := self._refusal(answer):
            locate(refusal)
            return refusal
        result, left_out = self._score(suite, answer, only, 1, locate)
        # `check` may have left a slow statement out, or have run it: the better of the two counts.
        if self.grader and left_out and not result.passed:
            patient, _left_out = self._score(suite, answer, only, MARGIN, locate)
            return max(result, patient, key=lambda found: found.score)
        return result

    def _refusal(self, answer: Answer) -> Result | None:
        if answer.problem:
            return self._zero_result(Status.CRASHED, "unreadable", answer.problem)
        if other := supplier(self.exercise, answer):
            text = _("This looks like the file of {other}, not of {exercise}.")
            text = text.format(other=other.id, exercise=self.exercise.id)
            return self._zero_result(Status.NOT_STARTED, "other_exercise", text)
        return None

    def _score(
        self, suite: Suite, answer: Answer, only: Collection[str], loading: float, locate: Locator
    ) -> tuple[Result, bool]:
        """And whether a top-level statement had to be left out."""
        is_check = self.secret is None
        share = 1 / MARGIN if is_check else 1
        with attempting(self.contract, answer, self.sandbox, share, loading, is_check) as attempt:
            scoring = Scoring(attempt, suite, self.secret)
            result = scoring.score(only)
            for function in filter(None, locate(result)):
                scoring.locate(function)
            self.observe(scoring)
            return result, attempt.runner.left_out

    def _rehearse(self, suite: Suite) -> None:
        """Mark the reference first: that draws every case, and shows up a broken grader."""
        if self.secret is None or self._rehearsed:
            return
        reference = Answer.of(self.exercise.reference)
        with attempting(self.contract, reference, self.sandbox, loading=MARGIN) as attempt:
            for test in suite.visible:
                test.require_pass(attempt)
            for test in suite.hidden:
                test.require_pass(attempt, self.secret)
        self._require_the_same_types()
        self._rehearsed = True

    def _zero_result(self, status: Status, mistake: str, text: str) -> Result:
        functions = [
            FunctionResult(name, status, 0.0, float(most), mistake, None, text, text)
            for name, most in self.exercise.outline.points.items()
        ]
        most = sum(function.max_score for function in functions)
        written = written_results(self.exercise, Answer())
        return Result(self.exercise.id, 0.0, most, functions, questions=written)

    def _require_twins(self, suite: Suite) -> None:
        """Hidden tests ask nothing new, and every function has something to pass."""
        visible = {(test.function, test.name) for test in suite.visible}
        hidden = {(test.function, test.name) for test in suite.hidden}
        untested = set(self.exercise.functions) - {function for function, _name in visible}
        if untested or (self.grader and hidden != visible):
            raise out_of_date(self.exercise)

    def _require_the_same_types(self) -> None:
        """Cases that an older nnkit stored have lists where the graders now give tuples."""
        if self.contract.stored.exact:
            return
        for cases in self.contract.drawn.values():
            if any(_loses_its_type(list(case.arguments)) for case in cases):
                raise out_of_date(self.exercise)


def _loses_its_type(value: object) -> bool:
    if isinstance(value, list | dict):
        return any(map(_loses_its_type, value.values() if isinstance(value, dict) else value))
    return not isinstance(value, type(plain.loosely(value)))
