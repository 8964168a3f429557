"""How much each student may send, and how fast. Not each address: a school shares one."""

import time
from dataclasses import dataclass, field

from nnkit.errors import UserError
from nnkit.i18n import _

MOST_STUDENTS = 2000
MOST_HANDED_IN = 100_000_000  # bytes, by one student over the whole course
MOST_BACKUPS = 30  # of one draft


class Refused(UserError):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass
class Rate:
    """For each key, `burst` at once and then `per_second`."""

    burst: float
    per_second: float
    _left: dict[str, tuple[float, float]] = field(default_factory=dict)

    def _now_left(self, key: str) -> float:
        left, then = self._left.get(key, (self.burst, time.monotonic()))
        return min(self.burst, left + (time.monotonic() - then) * self.per_second)

    def require(self, key: str) -> None:
        if self._now_left(key) < 1:
            raise Refused(429, _("Too many requests. Wait a moment, and try again."))

    def spend(self, key: str) -> None:
        self.require(key)
        self._left[key] = self._now_left(key) - 1, time.monotonic()


@dataclass
class Rates:
    requests: Rate = field(default_factory=lambda: Rate(120, 10))
    hand_ins: Rate = field(default_factory=lambda: Rate(20, 1 / 5))
    wrong_links: Rate = field(default_factory=lambda: Rate(20, 1))  # by address
    wrong_codes: Rate = field(default_factory=lambda: Rate(30, 1 / 2))  # for the whole class
