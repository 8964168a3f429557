"""Where no cause is recognised: what is certain about where the fault lies."""

from nnkit.explain import show
from nnkit.explain.evidence import Evidence
from nnkit.i18n import _, pick


def bounds(evidence: Evidence) -> str:
    return " ".join(filter(None, [_right_parts(evidence), boundary(evidence)]))


def _right_parts(evidence: Evidence) -> str:
    """Which outputs, or which layers of the wrong one, are right."""
    found = evidence.difference
    if not found or not found.path or not evidence.pairs(found.path):
        return ""
    first, output = evidence.first, evidence.output
    names = show.result_names(evidence.contract, first)
    right = [name for i, name in enumerate(names) if not evidence.pairs((i,))]
    _call, got, expected = evidence.pairs(output)[0]
    if isinstance(expected, list) and len(found.path) > len(output) and len(expected) <= 5:
        right += [
            evidence.name((*output, i))
            for i in range(len(expected))
            if first not in [call for call, *_parts in evidence.pairs((*output, i))]
        ]
    return _("Right in this call: {parts}.").format(parts=", ".join(right)) if right else ""


def boundary(evidence: Evidence) -> str:
    """A whole kind of case that passes. A single case may have passed by accident."""
    first = evidence.first
    passing = [call for call in evidence.calls if not call.failed]
    titles = {kind.name: pick(kind.title) for kind in evidence.contract.stored.kinds}
    failed_kinds = {call.kind for call in evidence.failing}
    passed_kinds = [call.kind for call in passing if call.kind not in failed_kinds]
    # Where a few calls of several kinds fail, what sets them apart is in no title.
    verdicts = [call.failed for call in evidence.calls if call.kind == first.kind]
    is_about_the_kind = len(failed_kinds) == 1 or sum(verdicts) > len(verdicts) / 2
    if passed_kinds and first.kind in titles and (is_about_the_kind or first.outcome.error):
        earlier = [c.kind for c in evidence.calls[: evidence.calls.index(first)]]
        nearest = next((k for k in reversed(earlier) if k in passed_kinds), passed_kinds[0])
        text = _('It passes "{passed}" and fails "{failed}". What differs between the two?')
        return text.format(passed=titles[nearest], failed=titles[first.kind])
    return ""
