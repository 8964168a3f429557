"""General diagnoses that need a few more calls."""

from typing import Any

import numpy as np

from nnkit.contract.call import Call, Case, Cause, Failure, remembering
from nnkit.contract.compare import is_number
from nnkit.explain import show
from nnkit.explain.evidence import Evidence
from nnkit.i18n import _
from nnkit.sandbox.plain import pack


def changed_argument(evidence: Evidence) -> Cause | None:
    first = evidence.first
    names = show.parameters(evidence.contract, first)
    changed = [name for position, name in enumerate(names) if position in first.outcome.changed]
    if not changed:
        return None
    text = _(
        "It changes {names}, and arguments belong to the caller. "
        "Operators such as -= and assignments to [...] write into the original: build a new one."
    )
    return Cause("changed_argument", text.format(names=", ".join(changed)))


def _same(one: Call, other: Call) -> bool:
    return (pack(one.result), one.outcome.error) == (pack(other.result), other.outcome.error)


def memory(evidence: Evidence) -> Cause | None:
    first = evidence.first
    evidence.attempt.runner.reload()
    try:
        rule = evidence.contract.rule(first.function)
        (fresh,) = evidence.attempt.call(first.function, [first.case], rule)
    except Failure:
        return None
    if _same(fresh, first) and _same(fresh, evidence.ask([first.case])[0]):
        return None
    evidence.attempt.runner.reload()
    if _same(fresh, evidence.ask([first.case])[0]):
        return remembering()
    text = _("The same call gives a different result each time. Where does chance come in?")
    return Cause("random", text)


def _altered(value: Any, turn: int) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_altered(item, turn) for item in value)
    if isinstance(value, np.ndarray) or is_number(value):
        return value + 3 if turn % 2 else 1 - value
    return np.random.default_rng(turn)


def ignored_argument(evidence: Evidence) -> Cause | None:
    first = evidence.first
    if evidence.difference and evidence.difference.kind == "type":
        return None
    optional = evidence.contract.declared("REDUNDANT", first.function, [])
    ignored = []
    for position, name in enumerate(evidence.contract.exercise.parameters[first.function]):
        calls = [c for c in evidence.calls if position < len(c.arguments) and not c.outcome.error]
        cases = [Case(list(call.arguments)) for call in calls]
        for turn, case in enumerate(cases):
            case.arguments[position] = _altered(case.arguments[position], turn)
        # Most arguments show their effect at once, so try a few cases before all of them.
        if len(calls) > 3 and name not in optional:
            few = all(map(_same, calls[:2], evidence.ask(cases[:2])))
            if few and all(map(_same, calls, evidence.ask(cases))):
                ignored.append(name)
    if not ignored:
        return None
    text = _("Changing {names} changes nothing in the result. Is it used, or passed on?")
    return Cause("ignored_argument", text.format(names=", ".join(ignored)))
