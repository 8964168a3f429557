"""Runs an edited copy of part of an answer, beside the answer itself, which stays as it is.

Compiling a function takes longer than calling it. So the edits of one expression share a source
with a hole in its place, and only each one's fill is compiled. The source may call:

    __hole__(locals())              the value of the fill, which also sees __visit__: 0, 1, 2...
    __given__(series, visit)        a value that came with the request, or None past the last
    __turn__()                      counts a turn of a loop, or a call
    __see__(label, most, value)     reports the value, the first `most` times, and returns it
"""

import __future__

import contextlib
import functools
import sys
import types
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from nnkit.sandbox import plain, wire

LONGEST = 4000  # entries of a list, letters, or bits of an integer
MOST_BYTES = 128_000  # of a value that is reported


class GivenUp(BaseException):
    pass


class Bench:
    def __init__(
        self, names: dict[str, Any], variant: wire.Variant, given: Sequence[list[plain.Packed]] = ()
    ) -> None:
        self.variant, self.given = variant, given
        tools = {"hole": self._hole, "given": self._given, "turn": self._turn, "see": self._see}
        self.start = names | {f"__{name}__": tool for name, tool in tools.items()} | {"__np__": np}
        self.turns = 0
        self.seen: list[tuple[int, plain.Packed]] = []

    def load(self, fill: str) -> dict[str, Any]:
        """The answer's names, with the variant's definitions in place of its own."""
        self.turns, self.visits, self.seen = 0, 0, []
        self.sightings: Counter[int] = Counter()
        self.fill = compile(fill, "<fill>", "eval") if fill else None
        self.names = dict(self.start)
        exec(_compiled(self.variant.source), self.names)
        return self.names

    def _hole(self, variables: dict[str, Any]) -> Any:
        assert self.fill
        self.visits += 1
        return eval(self.fill, {**self.names, **variables, "__visit__": self.visits - 1})

    def _given(self, series: int, visit: int) -> Any:
        values = self.given[series]
        return plain.unpack(values[visit]) if visit < len(values) else None

    def _turn(self) -> None:
        self.turns += 1
        if self.turns > self.variant.turns:
            raise GivenUp
        # Nothing stops one long operation, so what keeps doubling must be caught in time.
        if self.turns % 3 == 0 and any(map(_is_huge, sys._getframe(1).f_locals.values())):
            raise GivenUp

    def _see(self, label: int, most: int, value: Any) -> Any:
        if self.sightings[label] < most and not _is_huge(value):
            self.sightings[label] += 1
            with contextlib.suppress(plain.NotPlain):
                packed = plain.pack(value)
                if sum(map(len, packed)) <= MOST_BYTES:
                    self.seen.append((label, packed))
        return value


@functools.lru_cache(maxsize=256)
def _compiled(source: str) -> types.CodeType:
    return compile(source, "<variant>", "exec", __future__.annotations.compiler_flag)


def is_small(reply: wire.Reply | None) -> bool:
    return bool(reply and reply.value and sum(map(len, reply.value)) <= MOST_BYTES)


def _is_huge(value: Any) -> bool:
    kind = type(value)
    if kind is int:
        return value.bit_length() > LONGEST
    if kind is np.ndarray:
        return value.nbytes > 2 * MOST_BYTES
    return kind in (list, tuple, str, range) and bool(value[LONGEST:])
