"""The rules of a term, as the teacher's guide states them, written apart from the product."""

import math
from dataclasses import dataclass, field
from datetime import datetime, timedelta

HELD = "held"


@dataclass(frozen=True)
class Sent:
    """A hand-in that has been collected."""

    code: str
    time: datetime
    dated: bool = True  # whether its source tells that time


@dataclass
class Pupil:
    """One student, on one exercise."""

    sent: set[Sent] = field(default_factory=set)
    dropped: set[str] = field(default_factory=set)
    extension: datetime | None = None
    # Each a code, and the teacher's word on it: a share of the total, or of each function.
    words: list[tuple[str | None, float | list[float] | None]] = field(default_factory=list)

    def newest(self, among=None):
        found = self.sent if among is None else among
        return max(found, key=lambda sent: sent.time).code if found else None

    @property
    def code(self):
        return self.newest({sent for sent in self.sent if sent.code not in self.dropped})

    def total(self, due, points, passes):
        """Out of sum(points). `passes` says, for each code, which functions it gets right."""
        words = [(code, word) for code, word in self.words if code not in self.dropped]
        own = [word for code, word in words if code == self.code]
        if not own and words and words[-1][1] is not None:
            return HELD
        word = own[-1] if own else None
        if isinstance(word, float):
            return round(word * sum(points), 2)
        if self.code is None:
            return None
        earned = sum(
            round(share * most, 2) for share, most in zip(word or passes[self.code], points)
        )
        times = [sent.time for sent in self.sent if sent.code == self.code and sent.dated]
        if not (due and times):
            return round(earned, 2)
        days = math.ceil((min(times) - max(due, self.extension or due)) / timedelta(days=1))
        return round(earned - round(earned * min(10, max(0, days)) / 10, 2), 2)
