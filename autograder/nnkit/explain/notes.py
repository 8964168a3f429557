"""What costs no points, but is worth knowing."""

import re
from collections.abc import Iterator

from nnkit.contract.attempt import Attempt
from nnkit.explain import crashes, show
from nnkit.explain.culprits import Culprits
from nnkit.explain.message import Explanation
from nnkit.i18n import _
from nnkit.sandbox.wire import Stop

MOST_NOTES = 5


def notes(culprits: Culprits, explanations: dict[str, Explanation], passed: list[str]) -> list[str]:
    found = [
        *_wrong_copy(culprits, passed),
        *_statements_left_out(culprits.attempt, explanations),
        *_defined_twice(culprits.attempt, explanations),
    ]
    return list(dict.fromkeys(found))[:MOST_NOTES]


def _wrong_copy(culprits: Culprits, passed: list[str]) -> Iterator[str]:
    reached = {name for function in passed for name in culprits.attempt.runner.reach(function)}
    if culprits.exercise.carried and (fault := culprits.earlier_fault(reached)):
        text = _("This copy of {callee} from {exercise} is wrong. That costs no points here.")
        text = text.format(callee=fault.function, exercise=fault.contract.exercise.id)
        yield f"{text} {culprits.how_to_refresh(fault)}"


def _statements_left_out(attempt: Attempt, explanations: dict[str, Explanation]) -> Iterator[str]:
    told = {explanation.line for explanation in explanations.values()}
    for error in attempt.runner.load_errors:
        if error.line not in told and error.type != "NotImplementedError":
            if error.type == Stop.SKIPPED:
                text = _("The statement at {place} was left out: top-level code ran too long.")
            else:
                text = _("The statement at {place} failed, and was left out: {error}")
            quoted = (
                "".join(crashes.quote(error)).strip() or crashes.cause(error, attempt.answer).text
            )
            yield text.format(place=show.place(attempt.answer, error.statement), error=quoted)


def _defined_twice(attempt: Attempt, explanations: dict[str, Explanation]) -> Iterator[str]:
    code, definitions = "\n".join(["", *attempt.answer.cells]), attempt.runner.definitions
    for name in explanations:
        if name in definitions and len(re.findall(rf"\n(def|class) {name}\b", code)) > 1:
            text = _("{name} is defined more than once. The one at {place} counts.")
            yield text.format(name=name, place=show.place(attempt.answer, definitions[name].line))
