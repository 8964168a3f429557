"""Which function is at fault: this one, one that it calls, or one from an earlier exercise."""

from dataclasses import dataclass, replace

from nnkit.contract.attempt import Attempt
from nnkit.contract.call import Cause, Failure
from nnkit.contract.contract import Contract
from nnkit.explain.evidence import Evidence
from nnkit.explain.message import Explanation, explain, status_of
from nnkit.i18n import _
from nnkit.result import Status


@dataclass
class EarlierFault:
    function: str
    contract: Contract
    explanation: Explanation


class Culprits:
    def __init__(self, attempt: Attempt, failed: dict[str, tuple[str, AssertionError]]) -> None:
        """`failed` has, for each function that fails, its first such test's title and failure."""
        self.attempt, self.failed = attempt, failed
        self.exercise = attempt.contract.exercise
        self._explanations: dict[str, Explanation] = {}
        self._earlier: dict[str, EarlierFault | None] = {}

    def explain(self, function: str) -> Explanation:
        if function not in self._explanations:
            reach = self.attempt.runner.reach
            reached = reach(function)
            callees = [f for f in self.failed if f in reached and function not in reach(f)]
            if callees:
                found = self._blame(function, min(callees, key=self.exercise.functions.index))
            else:
                found = self._own_or_earlier(function, reached)
            self._explanations[function] = found
        return self._explanations[function]

    def earlier_fault(self, names: set[str]) -> EarlierFault | None:
        """The first of these functions that belongs to an earlier exercise, and fails its check."""
        for contract in self.attempt.contract.earlier if names else ():
            for name in filter(names.__contains__, contract.exercise.functions):
                if name not in self._earlier:
                    self._earlier[name] = self._check_earlier(contract, name)
                if found := self._earlier[name]:
                    return found
        return None

    def how_to_refresh(self, fault: EarlierFault) -> str:
        if self.attempt.answer.numbers:
            text = _(
                "Finish {exercise} and save it. Then, in this notebook, add the line kit.refresh() "
                "to the cell that starts with # >>> nnkit, and run it."
            )
        else:
            text = _("Finish {exercise}, then run: nnkit fetch {this} --refresh")
        return text.format(exercise=fault.contract.exercise.id, this=self.exercise.id)

    def _blame(self, function: str, callee: str) -> Explanation:
        theirs = self.explain(callee)
        culprit = theirs.blames or callee
        text = _("{name} calls {callee}, which is not right yet. Start with {callee}.")
        cause = Cause(None, text.format(name=function, callee=culprit))
        return Explanation(theirs.status, cause, [], blames=culprit)

    def _own_or_earlier(self, function: str, reached: set[str]) -> Explanation:
        own = self._own(function)
        if own.cause.name in {mistake.name for mistake in self.attempt.contract.stored.mistakes}:
            return own
        if not (earlier := self.earlier_fault(reached)):
            return own
        fault, is_carried = earlier.explanation, earlier.contract.exercise in self.exercise.carried
        if not is_carried:
            text = _("{name} calls {callee}, which no longer works as it did when it was given.")
        elif fault.status is Status.NOT_STARTED:
            text = _("{name} needs your {callee} from {exercise}, which is not in this file yet.")
        else:
            text = _("{name} calls your {callee} from {exercise}, which is not right yet.")
        text = text.format(
            name=function, callee=earlier.function, exercise=earlier.contract.exercise.id
        )
        advice = self.how_to_refresh(earlier) if is_carried else ""
        cause = Cause(fault.cause.name, f"{fault.cause.text}\n{advice}".strip())
        return replace(fault, cause=cause, facts=[text, *fault.facts], is_a_guess=False)

    def _own(self, function: str) -> Explanation:
        title, failure = self.failed[function]
        if not isinstance(failure, Failure):  # a plain assert, in a hand-written check
            text = _('{name} fails "{title}".').format(name=function, title=title)
            return Explanation(Status.WRONG, Cause(None, str(failure)), [text])
        calls = [call for call in self.attempt.calls if call.function == function]
        calls = calls if failure.calls[0] in calls else failure.calls
        return explain(Evidence(self.attempt.contract, self.attempt, calls))

    def _check_earlier(self, contract: Contract, name: str) -> EarlierFault | None:
        kinds = [kind for kind in contract.stored.kinds if kind.function == name]
        try:
            calls = [call for kind in kinds for call in self.attempt.call_kind(contract, kind)]
        except Failure as failure:
            calls = failure.calls
        evidence = Evidence(contract, self.attempt, calls)
        return EarlierFault(name, contract, explain(evidence)) if evidence.failing else None


def hidden_failure(function: str, title: str, failure: AssertionError) -> Explanation:
    """Not a word here comes from the student's code, which could carry hidden inputs out."""
    calls = [c for c in failure.calls if c.failed] if isinstance(failure, Failure) else []
    status = status_of(calls[0]) if calls else Status.WRONG
    text = _('{name} passes the visible cases of "{title}", but not others of the same kind.')
    cause = Cause(None, text.format(name=function, title=title))
    return Explanation(Status.WRONG if status is Status.NOT_STARTED else status, cause, [])
