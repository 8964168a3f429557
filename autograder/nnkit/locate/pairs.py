"""Where no one edit repairs a function: tries a second edit after each promising first one."""

import contextlib

from nnkit.locate.edit import FAR_FETCHED, LIKELY, POSSIBLE, Edit, Slip
from nnkit.locate.finding import Finding, is_a_detour
from nnkit.locate.lab import Spent
from nnkit.locate.leads import Lead
from nnkit.locate.repairs import Repairs

USUAL_PAIR, HELPFUL_PAIR, HEAVIEST_PAIR = 22, 40, 45  # the two costs together
MOST_LEADS = 16


def find(leads: list[Lead], repairs: Repairs) -> Finding | None:
    """`leads` are from the most promising."""
    with contextlib.suppress(Spent):
        for rank, lead in enumerate(leads[:MOST_LEADS]):
            if is_a_detour(lead.edit, repairs.survey):
                continue
            if rest := repairs.after(lead.edit, _dearest_second(lead, rank)):
                another = all(edit.span.line != lead.edit.span.line for edit in rest)
                if _leaves_the_mistake_told(lead.edit, repairs):
                    return Finding(rest[0], another=another)
                is_precise = another and lead.edit.is_natural and lead.gain > 0
                return Finding(lead.edit, lead.edit.slip if is_precise else None, another)
    # To put only some of the calls right, with no second edit to finish, is likely chance.
    if not leads or (leads[0].edit in repairs.still_failing and leads[0].mends < 0.9):
        return None
    return _clear_lead(leads)


def _dearest_second(lead: Lead, rank: int) -> int:
    """Two edits can rewrite a great deal, so the first must make sense alone, or both be usual."""
    if lead.edit.slip is Slip.MISSING_STEP:
        return 0
    if lead.reaches and lead.mends and not lead.breaks:
        both = HEAVIEST_PAIR
    elif lead.gain > 0 or lead.reaches or lead.mends > lead.breaks:
        both = HELPFUL_PAIR
    else:
        both = USUAL_PAIR
    last_round = FAR_FETCHED if rank < 1 else POSSIBLE if rank < 5 else LIKELY
    return min(both - lead.edit.cost, max(last_round))


def _leaves_the_mistake_told(edit: Edit, repairs: Repairs) -> bool:
    """Then the message is about the other fault, and the line must be too."""
    probe = repairs.probe
    told = probe.breach.cause if probe.breach else None
    return bool(told and repairs.lab.verdict(edit, probe, repairs.tried[edit]) == told.name)


def _clear_lead(leads: list[Lead]) -> Finding | None:
    """One line whose edit brings the result nearer by far than any other's does."""
    best = leads[0]
    rivals = (lead.promise for lead in leads if lead.edit.span.line != best.edit.span.line)
    is_clear = best.gain >= 0.5 and best.promise >= max(0.5, next(rivals, -1) + 1)
    # An odd edit, or a bare constant, comes nearer by chance.
    is_usual = best.edit.is_natural and best.edit.slip is not Slip.FORMULA
    return Finding(best.edit) if is_clear and is_usual else None
