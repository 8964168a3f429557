"""Recognises a known mistake by what the function returns, never by its text."""

from nnkit.contract.call import Cause
from nnkit.contract.cases import Mistake
from nnkit.contract.fingerprint import Fingerprint, agree, fingerprint
from nnkit.explain.evidence import Evidence
from nnkit.i18n import pick

Prints = dict[str, list[Fingerprint]]
CONVINCING = 3  # calls with the same wrong numbers, which no chance explains


def prints_of(evidence: Evidence) -> Prints:
    prints: Prints = {}
    for call in evidence.calls:
        prints.setdefault(call.kind, []).append(fingerprint(call))
    return {kind: found for kind, found in prints.items() if any(found)}


def known_mistake(evidence: Evidence) -> Cause | None:
    function = evidence.first.function
    mistakes = [m for m in evidence.contract.stored.mistakes if m.function == function]
    mistakes = [m for m in mistakes if evidence.first.kind in m.prints]
    if not mistakes:
        return None
    ours = prints_of(evidence)
    if evidence.first.outcome.error and not any(f and f[2] for f in ours[evidence.first.kind]):
        return None  # many different slips raise the same exception, if it quotes no shapes
    fitting = [m for m in mistakes if _same(ours, m.prints, {*ours, *m.prints})]
    if not fitting and _telling(evidence, ours):
        # It may come with a second mistake, which shows in later kinds of case.
        fitting = [m for m in mistakes if _explains_first_kind(ours, m, evidence.first.kind)]
    if len({mistake.name for mistake in fitting}) != 1:
        return None  # a wrong diagnosis is worse than none
    return Cause(fitting[0].name, pick(fitting[0].text))


def _same(ours: Prints, theirs: Prints, kinds: set[str]) -> bool:
    return all(
        kind in ours and kind in theirs and all(map(agree, ours[kind], theirs[kind]))
        for kind in kinds
    )


def _telling(evidence: Evidence, ours: Prints) -> bool:
    """Whether the first kind's errors are varied numbers, and not just 0 for 1 or a crash."""
    sums = {found[1] for found in ours[evidence.first.kind] if found and found[1]}
    whole = all((sample.got % 1 == 0).all() for sample in evidence.samples)
    return len(sums) >= CONVINCING and not (evidence.samples and whole)


def _explains_first_kind(ours: Prints, mistake: Mistake, kind: str) -> bool:
    """Two mistakes can look alike on the simplest kind, so a second must agree too."""
    agreeing = {other for other in mistake.prints if _same(ours, mistake.prints, {other})}
    enough = kind in agreeing and len(agreeing) >= min(2, len(mistake.prints))
    return enough and mistake.prints.keys() <= ours.keys()
