"""General diagnoses that need a few more calls."""

from nnkit.contract.call import Call, Cause, Failure, remembering
from nnkit.explain import show
from nnkit.explain.evidence import Evidence
from nnkit.i18n import _
from nnkit.sandbox.plain import pack
from nnkit.sandbox.wire import OUT_OF_TIME


def changed_argument(evidence: Evidence) -> Cause | None:
    first = evidence.first
    names = show.parameters(evidence.contract, first)
    changed = [name for position, name in enumerate(names) if position in first.outcome.changed]
    if not changed:
        return None
    text = _(
        "It changes {names}, and arguments belong to the caller. "
        "Operators such as -=, methods such as sort or pop, and assignments to [...] "
        "write into the original: build a new one."
    )
    return Cause("changed_argument", text.format(names=", ".join(changed)))


def _same(one: Call, other: Call) -> bool:
    return (pack(one.result), one.outcome.error) == (pack(other.result), other.outcome.error)


def _ran_out_of_time(call: Call) -> bool:
    """That shows a slow machine, and nothing about what the answer keeps or draws."""
    return bool(call.outcome.error and call.outcome.error.type in OUT_OF_TIME)


def memory(evidence: Evidence) -> Cause | None:
    first = evidence.first
    evidence.attempt.runner.reload()
    try:
        rule = evidence.contract.rule(first.function)
        (fresh,) = evidence.attempt.call(first.function, [first.case], rule)
    except Failure:
        return None
    if _ran_out_of_time(fresh):
        return None
    if _same(fresh, first):
        (repeated,) = evidence.ask([first.case])
        if _ran_out_of_time(repeated) or _same(fresh, repeated):
            return None
    evidence.attempt.runner.reload()
    (reloaded,) = evidence.ask([first.case])
    if _ran_out_of_time(reloaded):
        return None
    if _same(fresh, reloaded):
        if first.function not in evidence.contract.exercise.classes:
            return remembering()
        text = _(
            "A new object is affected by earlier ones. Is something kept in the class itself, "
            "in a global variable or in a default argument, and not in self?"
        )
        return Cause("memory", text)
    text = _("The same call gives a different result each time. Where does chance come in?")
    return Cause("random", text)
