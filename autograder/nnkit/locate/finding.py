"""What the search has found, and how it comes from the repairs that work."""

from dataclasses import dataclass, field

from nnkit.locate import ranking
from nnkit.locate.edit import OMISSIONS, Edit, Slip
from nnkit.locate.sighting import Sighting
from nnkit.locate.survey import Survey

MOST_LISTED = 3  # lines
SURE_ENOUGH = 0.65  # a line that is less likely is shown with its rivals
OUTSIDER = 3  # times less likely than the first
CLOSE = 2  # in weight: either repair may be the right one
# The question about either of two kindred slips fits the other too.
_KINDRED = {
    Slip.INDENTATION: Slip.PLACE,
    Slip.NEEDLESS: Slip.TOO_MUCH,
    Slip.FORMULA: Slip.VARIABLE,
    **dict.fromkeys(OMISSIONS, Slip.TOO_LITTLE),
}
_ABOUT_WHAT_RUNS = Slip.CONDITION, Slip.TOO_MUCH, Slip.NEEDLESS


@dataclass
class Finding:
    edit: Edit
    slip: Slip | None = None  # set where the kind and the part at fault are known, besides the line
    another: bool = False  # a second line needs a change
    tied: list[int] = field(default_factory=list)  # lines between which nothing decides
    is_mended: bool = False  # by an edit of this line, or of any of the tied ones
    sighting: Sighting | None = None


def likeliest(repairs: list[Edit], survey: Survey, another: bool = False) -> Finding | None:
    if not (lines := ranking.candidates(repairs, survey)):
        return None
    if lines[0].chance >= SURE_ENOUGH:
        lines = lines[:1]
    else:
        lines = [line for line in lines if line.chance >= lines[0].chance / OUTSIDER]
    lines = _as_one(lines) or lines
    best, slip = lines[0].repairs[0], _agreed_slip(lines, survey)
    if len(lines) > 1:
        tied = sorted(line.repairs[0].span.line for line in lines)
        return Finding(best, slip, another, tied, is_mended=not another)
    source = ranking.at_its_source(best)
    if source is not best:
        return Finding(source, source.slip if slip else None, another)
    return Finding(best, slip, another, is_mended=not another)


def is_a_detour(edit: Edit, survey: Survey) -> bool:
    """It only happens to turn off a branch, where the fault is."""
    return edit.slip not in _ABOUT_WHAT_RUNS and survey.skips_code(edit)


def _as_one(lines: list[ranking.Candidate]) -> list[ranking.Candidate]:
    """Two lines may be the two halves of one fault. Then either will do."""
    if len(lines) != 2:
        return []
    first, second = (line.repairs[0] for line in lines)
    if first.slip is second.slip is Slip.SHARED:  # a second name, and a change through it
        return lines[:1]
    draft = first.draft
    one, other = (draft.statement_at(edit.row) for edit in (first, second))
    if getattr(one, "body", None) == [other] or getattr(other, "body", None) == [one]:
        return lines[1:] if first.slip is Slip.NEEDLESS else lines[:1]
    return []


def _agreed_slip(lines: list[ranking.Candidate], survey: Survey) -> Slip | None:
    best = lines[0].repairs[0]
    if is_a_detour(best, survey):
        return None
    kinds = [_close_kinds(line.repairs, survey) for line in lines]
    if len(lines) > 1 and len(shared := set.intersection(*kinds)) == 1:
        return shared.pop()
    every = set.union(*kinds)
    if not best.is_natural or len({_KINDRED.get(kind, kind) for kind in every}) > 1:
        return None
    return Slip.TOO_LITTLE if best.slip in OMISSIONS and len(every) > 1 else best.slip


def _close_kinds(repairs: list[Edit], survey: Survey) -> set[Slip]:
    most = survey.weight(repairs[0]) + CLOSE
    return {edit.slip for edit in repairs if edit.is_natural and survey.weight(edit) <= most}
