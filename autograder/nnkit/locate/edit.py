"""One small change to a draft, and the kind of slip that it would put right."""

import ast
import functools
from dataclasses import dataclass
from enum import Enum, auto

from nnkit.locate.draft import Draft, Line, Span, row_of, runnable

# An edit's cost says how unlikely its slip is. The search tries them in these three rounds.
LIKELY, POSSIBLE, FAR_FETCHED = range(10, 20), range(20, 30), range(30, 40)


class Slip(Enum):
    OPERATOR = auto()
    COMPARISON = auto()
    CONDITION = auto()
    ORDER = auto()
    BRACKETS = auto()
    SIGN = auto()
    CONSTANT = auto()
    VARIABLE = auto()
    FUNCTION = auto()
    ARGUMENT = auto()
    AXIS = auto()
    COUNT = auto()
    INDEX = auto()
    REPEATS = auto()
    BOUNDS = auto()
    SHAPE = auto()
    TYPE = auto()
    SHARED = auto()
    GUARD = auto()
    CHANCE = auto()
    TOO_MUCH = auto()
    TOO_LITTLE = auto()
    OFF_BY_ONE = auto()
    SCALE = auto()
    NEGATIVES = auto()
    LIMIT = auto()
    ROUNDING = auto()
    SORTING = auto()
    DUPLICATES = auto()
    CAPITALS = auto()
    CHARACTERS = auto()
    FORMAT = auto()
    FORMULA = auto()
    INDENTATION = auto()
    PLACE = auto()
    FLOW = auto()
    NEEDLESS = auto()
    MISSING_STEP = auto()
    STORING = auto()
    RETURN = auto()
    SPECIAL_CASE = auto()  # it has no line
    PARAMETERS = auto()
    KEPT = auto()
    UNCLEAR = auto()  # the edit shows the line, and is seldom how a person would mend it


# One more operation is needed. All but the first say what it is about.
OMISSIONS = (
    Slip.TOO_LITTLE,
    Slip.OFF_BY_ONE,
    Slip.SCALE,
    Slip.NEGATIVES,
    Slip.LIMIT,
    Slip.ROUNDING,
    Slip.SORTING,
    Slip.DUPLICATES,
    Slip.CAPITALS,
    Slip.CHARACTERS,
)
# Their questions are about one precise thing, which an unusual edit does not show to be wrong.
_POINTED = Slip.INDEX, Slip.BOUNDS, Slip.ORDER, Slip.FLOW, Slip.CONSTANT, Slip.SIGN, Slip.PLACE


@dataclass(eq=False)
class Edit:
    """Either new text for a part of a line, or new lines for the whole draft."""

    draft: Draft
    slip: Slip
    cost: int
    row: int  # of the line that it blames
    part: ast.expr | None = None
    text: str = ""
    lines: list[Line] | None = None  # with them, `part` is only what is marked

    @property
    def span(self) -> Span:
        line = self.draft.lines[self.row]
        found = line.spans.get(self.draft.columns(self.part)) if self.part else None
        return found or Span(line.number)

    @property
    def is_natural(self) -> bool:
        """Whether it tells the part at fault and the kind of slip, besides the line."""
        if self.slip is Slip.LIMIT:  # dear only since there are so many to try
            return True
        too_dear = POSSIBLE if self.slip in _POINTED else FAR_FETCHED
        return self.slip is not Slip.UNCLEAR and self.cost < too_dear.start

    def applied(self) -> list[Line]:
        if self.lines is not None:
            return self.lines
        assert self.part
        row = row_of(self.part)
        line = self.draft.lines[row].spliced(self.draft.columns(self.part), self.text)
        return self.draft.with_line(row, line)

    @functools.cached_property
    def result(self) -> Draft:
        return Draft(self.applied())

    def within(self, outer: ast.expr) -> str:
        """The new text of an expression that holds the part."""
        assert self.part
        (first, last), (start, end) = self.draft.columns(outer), self.draft.columns(self.part)
        line = self.draft.lines[row_of(self.part)]
        return line.cut(first, start) + self.text + line.cut(end, last)

    def as_variant(self) -> tuple[ast.expr | str, str]:
        """The expression to make a hole of, and its fill; or else a whole source, and no fill."""
        if self.lines is None and self.part and (whole := self.draft.whole_around(self.part)):
            return whole, self.within(whole)
        return runnable(self.applied()), ""
