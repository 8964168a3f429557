"""One function's failure, in about ten lines: the call, what went wrong, and the cause."""

import difflib
import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nnkit.contract.attempt import Attempt
from nnkit.contract.call import Call, Cause
from nnkit.explain import catalogue, conditions, crashes, experiments, forms, probes, show, values
from nnkit.explain.bounds import boundary, bounds
from nnkit.explain.evidence import Evidence
from nnkit.i18n import _
from nnkit.result import Status
from nnkit.sandbox.wire import OUT_OF_TIME, Error, Stop

Diagnosis = Callable[[Evidence], Cause | None]

# From the most certain and the most specific. The first that answers is the one reported.
DIAGNOSES: list[Diagnosis] = [
    forms.nothing_returned,
    forms.stray_comma,
    lambda evidence: None if evidence.first.breach else probes.changed_argument(evidence),
    catalogue.known_mistake,
    lambda evidence: evidence.first.breach.cause if evidence.first.breach else None,
    probes.memory,
    probes.changed_argument,
    forms.stray_tuple,
    forms.wrong_order,
    forms.wrong_keys,
    forms.wrong_text,
    forms.wrong_length,
    forms.wrong_form,
    values.not_finite,
    values.constant_result,
    values.imprecise,
    values.scaled_or_shifted,
    values.rearranged,
]
# Then those that tell when it fails, and only guess why. The line at fault takes their place.
GUESSES: list[Diagnosis] = [
    values.nearly_right,
    experiments.right_another_way,
    values.capped,
    conditions.only_some_entries,
    conditions.only_some_calls,
]


@dataclass
class Explanation:
    status: Status
    cause: Cause
    facts: list[str]
    line: int = 0
    blames: str | None = None  # the function to fix first, when this one only calls it
    evidence: Evidence | None = None
    is_locatable: bool = True  # a search for the line at fault is worth making
    is_a_guess: bool = False
    is_specific: bool = False  # the exercise's author has worded it

    @property
    def message(self) -> str:
        return "\n".join(filter(None, [*self.facts, self.cause.text]))


def status_of(call: Call) -> Status:
    error = call.outcome.error
    if error is None:
        return Status.WRONG
    if error.type in ("NotImplementedError", Stop.MISSING):
        return Status.NOT_STARTED
    return Status.TOO_SLOW if error.type in OUT_OF_TIME else Status.CRASHED


def explain(evidence: Evidence) -> Explanation:
    first, attempt = evidence.first, evidence.attempt
    definition = attempt.runner.definitions.get(first.function)
    named = first.breach.cause if first.breach else None
    if named and named.name == "not_started":
        return Explanation(Status.NOT_STARTED, Cause(None, ""), [])
    if status_of(first) is Status.NOT_STARTED or (definition and definition.empty):
        return _not_started(attempt, first)
    if first.outcome.error:
        return _crash(evidence, first.outcome.error)
    certain = _first_cause(DIAGNOSES, evidence)
    cause = certain or _first_cause(GUESSES, evidence) or Cause(None, bounds(evidence))
    if cause.text.startswith(evidence.name(())):  # a variable's name would keep its case
        cause.text = cause.text[0].upper() + cause.text[1:]
    found = Explanation(Status.WRONG, cause, _facts(evidence, cause), evidence=evidence)
    found.is_a_guess, found.is_specific = certain is None, _is_the_authors(evidence, cause)
    return found


def _first_cause(diagnoses: list[Diagnosis], evidence: Evidence) -> Cause | None:
    with np.errstate(all="ignore"):
        return next(filter(None, (diagnose(evidence) for diagnose in diagnoses)), None)


def _is_the_authors(evidence: Evidence, cause: Cause) -> bool:
    breach, known = evidence.first.breach, evidence.contract.stored.mistakes
    return bool(breach and breach.cause is cause) or any(m.name == cause.name for m in known)


def explain_calls(attempt: Attempt, calls: list[Call]) -> str:
    return explain(Evidence(attempt.contract, attempt, calls)).message


def _facts(evidence: Evidence, cause: Cause) -> list[str]:
    contract, first = evidence.contract, evidence.first
    if cause.name == "changed_argument":  # a wrong result as well may be another fault's
        opening = _("{call} changes what it is given.").format(call=show.signature(contract, first))
        return [opening, *show.arguments(contract, first), *_printed(first)]
    if evidence.difference:
        opening = show.mismatch(contract, first, evidence.difference)
    else:
        text = _("{call} returned {got}.")
        opening = text.format(
            call=show.signature(contract, first), got=show.value(show.returned(first))
        )
    place = first.breach.place if first.breach else ""
    return [opening, *show.arguments(contract, first), *_printed(first), place]


def _printed(call: Call) -> list[str]:
    text = " ".join(call.outcome.printed.split())
    if len(text) > show.WIDTH or call.outcome.cut:
        text = _("{start} [output cut]").format(start=text[: show.WIDTH - 15])
    return ["  " + _("it printed: {text}").format(text=text)] if text else []


def _crash(evidence: Evidence, error: Error) -> Explanation:
    contract, first, answer = evidence.contract, evidence.first, evidence.attempt.answer
    cause = crashes.cause(error, answer)
    where = [*show.code_line(answer, error.line), *crashes.quote(error)]
    if error.type in crashes.SYNTAX_ERRORS:
        opening = [_("{name} cannot run: there is a syntax error.").format(name=first.function)]
    else:
        text = _("{call} did not finish.") if error.type in OUT_OF_TIME else _("{call} crashed.")
        opening = [text.format(call=show.signature(contract, first))]
        opening += [*show.arguments(contract, first), *_printed(first)]
        if crashes.quote(error) and first is not evidence.calls[0]:
            cause = probes.memory(evidence) or cause
        cause = catalogue.known_mistake(evidence) or cause
    if not cause.text:
        cause = Cause(None, bounds(evidence))
    elif cause.name in crashes.DEPEND_ON_THE_CASE:
        when = conditions.only_some_calls(evidence) or Cause(None, boundary(evidence))
        cause = Cause(cause.name, f"{cause.text}\n{when.text}".strip())
    found = Explanation(status_of(first), cause, [*opening, *where], error.line)
    found.evidence = None if error.type in crashes.SYNTAX_ERRORS else evidence
    found.is_locatable = error.type in crashes.MAY_START_EARLIER and cause.name != "unknown_name"
    found.is_specific = _is_the_authors(evidence, cause)
    return found


def _not_started(attempt: Attempt, call: Call) -> Explanation:
    name, error = call.function, call.outcome.error
    definition = attempt.runner.definitions.get(name)
    if definition and not definition.empty and error:
        text = _("{name} reaches a `raise NotImplementedError`. Replace it with a return.")
        cause = Cause("placeholder_left", text.format(name=name))
        return Explanation(
            Status.NOT_STARTED, cause, show.code_line(attempt.answer, error.line), error.line
        )
    return Explanation(Status.NOT_STARTED, _whereabouts(attempt, name), [])


def _whereabouts(attempt: Attempt, name: str) -> Cause:
    """Work on a function that is missing or empty may be somewhere else."""
    exercise, answer, defined = (
        attempt.contract.exercise,
        attempt.answer,
        attempt.runner.definitions,
    )
    for number, source in answer.prose.items():
        if re.search(rf"^(def|class) {name}\b", source, re.MULTILINE):
            text = _(
                "{name} is in cell {cell}, which is a Markdown cell. Turn it into a code cell."
            )
            return Cause("markdown_cell", text.format(name=name, cell=number))
    expected = {f for other in exercise.course.exercises.values() for f in other.functions}
    written = {n.lower(): n for n, d in defined.items() if n not in expected and not d.empty}
    for close in difflib.get_close_matches(name, written, 1, 0.75):
        if difflib.get_close_matches(close, exercise.functions, 1) == [name]:
            text = _("Your file defines {found}, but the name expected is {name}.")
            return Cause("misspelt_name", text.format(found=written[close], name=name))
    if name in defined:
        return Cause(None, "")
    code = "\n".join(answer.cells)
    if re.search(rf"^[ \t]+def {name}\b", code, re.MULTILINE):
        text = _("`def {name}` is indented, so it is inside something else. Move it to the margin.")
        return Cause("nested_definition", text.format(name=name))
    if found := re.search(rf"def\s+{name}\b", code, re.IGNORECASE):
        text = _(
            "{name} is at {place}, but Python sees no function there. "
            "Is it in a comment or between quotes, or does something stand before `def`?"
        )
        place = show.place(answer, code.count("\n", 0, found.start()) + 1)
        return Cause("unseen_definition", text.format(name=name, place=place))
    others = [e for e in exercise.course.exercises.values() if e not in exercise.earlier]
    whole = [other for other in others if set(other.functions) <= defined.keys()]
    if whole:
        text = _("This looks like the file of {other}, not of {exercise}.")
        return Cause("other_exercise", text.format(other=whole[-1].id, exercise=exercise.id))
    return Cause(None, _("There is no function called {name} in the file.").format(name=name))
