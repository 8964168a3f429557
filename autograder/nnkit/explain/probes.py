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
    """Running out of time shows a slow machine, and no difference."""
    errors = filter(None, [one.outcome.error, other.outcome.error])
    if any(error.type in OUT_OF_TIME for error in errors):
        return True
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
        if first.function not in evidence.contract.exercise.classes:
            return remembering()
        text = _(
            "A new object is affected by earlier ones. Is something kept in the class itself, "
            "in a global variable or in a default argument, and not in self?"
        )
        return Cause("memory", text)
    text = _("The same call gives a different result each time. Where does chance come in?")
    return Cause("random", text)
