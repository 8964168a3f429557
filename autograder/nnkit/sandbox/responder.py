"""The student's side of every back end: loads their file, and answers calls."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

from nnkit.sandbox import plain, wire
from nnkit.sandbox.modules import Modules
from nnkit.sandbox.program import Program
from nnkit.sandbox.rewrite import Tick
from nnkit.sandbox.script import Script
from nnkit.sandbox.surroundings import Deprecations, Output
from nnkit.sandbox.trials import Bench, is_small

Finder = Callable[[str], Callable[..., Any]]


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
        elif isinstance(request, wire.Try):
            for variant in request.variants:
                yield self._try(request, variant)
        elif request.variant:
            yield from self._run_variant(request, request.variant)
        else:
            for case in request.cases:
                yield self._call(self.program.function, request.function, case)

    def _call(self, find: Finder, function: str, case: list[plain.Packed]) -> wire.Reply:
        try:
            return self._reply(find, function, case)
        except BaseException as error:
            return wire.Reply(None, self.program.describe(error), [], *self.output.take())

    def _reply(self, find: Finder, function: str, case: list[plain.Packed]) -> wire.Reply:
        arguments = [plain.unpack(packed, exact=True) for packed in case]
        returned: set[int] = set()
        given: set[int] = set()
        if arguments and isinstance(script := arguments[-1], Script):
            result, exempt = script.play(find, arguments[:-1], plain.loosely), script.changes
        else:
            result, exempt = find(function)(*arguments), ()
        value = plain.pack(result, returned)
        changed = [i for i, pair in enumerate(zip(arguments, case)) if _changed(*pair, given)]
        changed = [position for position in changed if position not in exempt]
        if len(value[0]) > plain.MAX_TREE_BYTES or len(value[1]) > wire.MAX_MESSAGE_BYTES * 0.9:
            raise plain.NotPlain("too large")
        printed, cut = self.output.take()
        shares = bool(returned & given)
        return wire.Reply(value, None, changed, printed, cut, shares, isinstance(result, tuple))

    def _run_variant(self, request: wire.Run, variant: wire.Variant) -> Iterator[wire.Reply]:
        bench = Bench(self.program.names, variant)
        # Loaded once, so that what one call leaves behind reaches the next.
        loaded = functools.cache(lambda: bench.load(variant.fills[0]))
        for case in request.cases:
            bench.turns = 0
            yield self._call(lambda name: loaded()[name], request.function, case)

    def _try(self, request: wire.Try, variant: wire.Variant) -> wire.Tried:
        bench, trials = Bench(self.program.names, variant, request.given), []
        for fill in variant.fills:
            try:
                reply = self._reply(bench.load(fill).__getitem__, request.function, request.case)
            except BaseException:  # most edits crash, and nobody needs to know how
                reply = None
            trials.append(wire.Trial(reply if is_small(reply) else None, bench.seen, bench.turns))
        return wire.Tried(trials)


def _changed(argument: Any, original: plain.Packed, owners: set[int]) -> bool:
    if plain.is_generator(argument) or type(argument) in (Script, int, float, str):
        return False
    if plain.pack(argument, owners, exact=True) == original:
        return False
    # A float that became an equal np.float64 is no change to speak of.
    return plain.pack(argument) != plain.pack(plain.unpack(original, exact=True))
