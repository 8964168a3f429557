"""From one answer's tests to its result."""

import contextlib
from collections.abc import Collection
from typing import TYPE_CHECKING

from nnkit.contract.attempt import Attempt
from nnkit.contract.call import Failure
from nnkit.course import questions, version
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise
from nnkit.engine.suite import VISIBLE_SEED, Suite, Test
from nnkit.errors import GradingFault
from nnkit.i18n import _, pick
from nnkit.result import FunctionResult, KindResult, QuestionResult, Result, Status
from nnkit.sandbox.wire import OUT_OF_TIME, Stop

if TYPE_CHECKING:
    from nnkit.explain.message import Explanation

MOST_STOPS = 2  # after which a function is not called again


class Scoring:
    def __init__(self, attempt: Attempt, suite: Suite, secret: str | None) -> None:
        self.attempt, self.suite, self.secret = attempt, suite, secret
        self.exercise = attempt.contract.exercise
        self.failures: dict[str, AssertionError] = {}  # by test
        self.stops: list[str] = []
        self.explanations: dict[str, Explanation] = {}  # by function

    def score(self, only: Collection[str]) -> Result:
        wanted = {
            *only,
            *(name for function in only for name in self.attempt.runner.reach(function)),
        }
        names = [name for name in self.exercise.functions if name in wanted or not only]
        visible = [test for test in self.suite.visible if test.function in names]
        for test in visible:
            self._try(test, VISIBLE_SEED)
        # All that a student will read is settled before their code sees a hidden input.
        explanations, notes = self._explain(visible, names)
        self.explanations, seen = explanations, set(explanations)
        for test in self.suite.hidden:
            is_open = test.function in names and test.name not in self.failures
            if is_open and self._try(test, str(self.secret)):
                from nnkit.explain.culprits import hidden_failure

                found = hidden_failure(test.function, pick(test.title), self.failures[test.name])
                explanations.setdefault(test.function, found)
        functions = [self._function(name, visible, explanations.get(name)) for name in names]
        for function in functions:
            function.hidden_only = not function.passed and function.name not in seen
        score = round(sum(function.score for function in functions), 2)
        most = float(sum(function.max_score for function in functions))
        written = written_results(self.exercise, self.attempt.answer)
        result = Result(self.exercise.id, score, most, functions, notes, written)
        if changed := version.changed_since(self.exercise, self.attempt.answer):
            result.lost_to_changes = self._lost_to(changed, result, visible)
            result.notes += _about_new_questions(self.exercise, changed)
        return result

    def _lost_to(self, changed: set[str], result: Result, tests: list[Test]) -> float:
        """Only by the functions that pass all that the older version asked as this one does."""
        lost = sum(q.max_score for q in result.questions if q.name in changed and not q.answered)
        for function in result.functions:
            failed = {t.name for t in tests if t.function == function.name} & self.failures.keys()
            if failed <= changed and not function.untouched:
                lost += function.max_score - function.score
        return round(lost, 2)

    def locate(self, result: FunctionResult) -> None:
        """Add the line at fault, if it can be established. The verdict stays as it is."""
        told = self.explanations.get(result.name)
        if not (told and told.evidence and told.is_locatable):
            return
        from nnkit.locate import search, wording

        with contextlib.suppress(Exception):  # whatever happens here, the verdict must stand
            if finding := search.find(told.evidence):
                self._tell(result, wording.with_finding(told, finding, self.attempt.answer))

    def _try(self, test: Test, seed: str) -> bool:
        """Run a test, and say whether it failed."""
        given_up = self.stops.count(test.function) >= MOST_STOPS
        failure = AssertionError() if given_up else test.run(self.attempt, seed)
        if failure is None:
            return False
        self.failures[test.name] = failure
        calls = failure.calls if isinstance(failure, Failure) else []
        errors = [call.outcome.error for call in calls if call.outcome.error]
        if self.secret is not None and (ours := [error for error in errors if error.only_here]):
            # A hidden case's error could carry its input out.
            cause = ours[0].text if seed == VISIBLE_SEED else ours[0].type
            message = _(
                "{name} fails on this version of Python or numpy, and may not on the student's "
                "({cause}). Read it, and give your own total with: nnkit class mark"
            )
            raise GradingFault(
                message.format(name=test.function, cause=" ".join(cause.split())[:80])
            )
        if errors and errors[-1].type in (*OUT_OF_TIME, Stop.MEMORY, Stop.THREADS):
            self.stops.append(test.function)
        return True

    def _explain(
        self, visible: list[Test], names: list[str]
    ) -> tuple[dict[str, Explanation], list[str]]:
        """A right answer does not pay for importing the diagnoses."""
        if not (self.failures or self.attempt.runner.load_errors or self.exercise.carried):
            return {}, []
        from nnkit.explain.culprits import Culprits
        from nnkit.explain.notes import notes

        first_failures = {
            test.function: (pick(test.title), self.failures[test.name])
            for test in reversed(visible)
            if test.name in self.failures
        }
        culprits = Culprits(self.attempt, first_failures)
        explanations = {name: culprits.explain(name) for name in names if name in first_failures}
        passed = [name for name in names if name not in explanations]
        return explanations, notes(culprits, explanations, passed)

    def _function(
        self, name: str, visible: list[Test], explanation: Explanation | None
    ) -> FunctionResult:
        tests = [test for test in visible if test.function == name]
        most = float(self.exercise.outline.points[name])
        each = round(most / len(tests), 2)
        kinds = [KindResult(pick(t.title), t.name not in self.failures, each) for t in tests]
        score = round(most * sum(kind.passed for kind in kinds) / len(kinds), 2)
        result = FunctionResult(name, Status.PASSED, score, most, kinds=kinds)
        if explanation:
            self._tell(result, explanation)
        return result

    def _tell(self, result: FunctionResult, explanation: Explanation) -> None:
        result.status, result.message = explanation.status, explanation.message
        result.mistake, result.cause = explanation.cause.name, explanation.cause.text
        result.line = self.attempt.answer.locate(explanation.line)[1] or None
        result.blames = explanation.blames


def _about_new_questions(exercise: Exercise, changed: set[str]) -> list[str]:
    text = _(
        'The question {name} is newer than this file. It reads: "{question}" '
        'Its answer goes in {name} = """…""".'
    )
    asked = questions.asked(exercise)
    return [text.format(name=name, question=asked[name].text) for name in asked if name in changed]


def written_results(exercise: Exercise, answer: Answer) -> list[QuestionResult]:
    texts, points = questions.answers(exercise, answer), exercise.outline.questions
    return [QuestionResult(name, bool(texts[name]), float(points[name])) for name in points]
