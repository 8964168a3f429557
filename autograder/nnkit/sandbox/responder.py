"""The student's side of every back end: loads their file, and answers calls."""

from collections.abc import Iterator
from typing import Any

from nnkit.sandbox import plain, wire
from nnkit.sandbox.modules import Modules
from nnkit.sandbox.program import Program
from nnkit.sandbox.rewrite import Tick
from nnkit.sandbox.surroundings import Deprecations, Output


class Responder:
    def __init__(self, tick: Tick | None = None) -> None:
        """`tick` is called on each turn of a loop, for a back end that cannot be killed."""
        self.tick = tick
        self.output = Output()
        self.deprecations = Deprecations()
        self.modules = Modules()
        self.program = Program(wire.Load([], [], False, False), self.output, self.modules, tick)

    def respond(self, request: wire.Request) -> Iterator[wire.Response]:
        """No code runs but between two responses."""
        if isinstance(request, wire.Load):
            self.deprecations.strict = request.strict
            self.program = Program(request, self.output, self.modules, self.tick)
            yield from self.program.load()
        else:
            for case in request.cases:
                yield self._call(request.function, case)

    def _call(self, function: str, case: list[plain.Packed]) -> wire.Reply:
        arguments = [plain.unpack(packed, exact=True) for packed in case]
        returned: set[int] = set()
        given: set[int] = set()
        try:
            result = self.program.function(function)(*arguments)
            value = plain.pack(result, returned)
            changed = [i for i, pair in enumerate(zip(arguments, case)) if _changed(*pair, given)]
            if len(value[0]) > plain.MAX_TREE_BYTES or len(value[1]) > wire.MAX_MESSAGE_BYTES * 0.9:
                raise plain.NotPlain("too large")
        except BaseException as error:
            return wire.Reply(None, self.program.describe(error), [], *self.output.take())
        return wire.Reply(value, None, changed, *self.output.take(), bool(returned & given))


def _changed(argument: Any, original: plain.Packed, owners: set[int]) -> bool:
    if plain.is_generator(argument) or plain.pack(argument, owners, exact=True) == original:
        return False
    # A float that became an equal np.float64 is no change to speak of.
    return plain.pack(argument) != plain.pack(plain.unpack(original, exact=True))
