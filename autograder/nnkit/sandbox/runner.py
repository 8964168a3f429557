"""One student's code, ready to be called. An interpreter that had to be stopped is replaced."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from nnkit.sandbox import plain, wire
from nnkit.sandbox.interface import Allowance, Interpreter, Sandbox, Stopped
from nnkit.sandbox.wire import OUT_OF_TIME, Stop

DEMO_SECONDS = 0.25  # for the top-level statements that define nothing, together
LOAD_SECONDS = 2.0
PATIENCE = 2  # statements stopped, after which all that looks like a demo is left out
REFILL = 1 / 30  # the share of its limit that each call gives back to a function
MAX_RESULT_BYTES = 40_000_000  # all of one function's results, once decoded
TREE_GROWTH = 20  # a list takes far more memory than its bytes on the wire


@dataclass
class Outcome:
    value: Any = None
    error: wire.Error | None = None
    changed: list[int] = field(default_factory=list)
    printed: str = ""
    cut: bool = False
    shares: bool = False
    is_tuple: bool = False

    @classmethod
    def of(cls, reply: wire.Reply) -> Outcome:
        try:
            value = plain.unpack(reply.value) if reply.value else None
        except plain.NotPlain:
            return cls(error=wire.Error(Stop.NOT_PLAIN))
        details = reply.changed, reply.printed, reply.cut, reply.shares, reply.is_tuple
        return cls(value, reply.error, *details)


@dataclass(frozen=True)
class Limits:
    seconds: float  # for one call
    memory_mb: int
    longer: Mapping[str, float] = field(default_factory=dict)  # for the functions that need it
    loading: float = 1  # times the usual time for the top-level statements
    strict: bool = False  # whatever is deprecated fails


class Runner:
    def __init__(self, sandbox: Sandbox, cells: list[str], limits: Limits) -> None:
        self.sandbox, self.limits = sandbox, limits
        self.request = wire.Load(cells, skip=[], constants_only=False, strict=limits.strict)
        self.interpreter: Interpreter | None = None
        self.definitions: dict[str, wire.Definition] = {}
        self.load_errors: list[wire.Error] = []
        self.unloadable: wire.Error | None = None
        self.allowances: dict[str, Allowance] = {}
        self.stuck: set[str] = set()
        self.received: Counter[str] = Counter()
        self.variant: wire.Variant | None = None  # while set, it is what `run` calls
        self.requests = 0

    def __enter__(self) -> Runner:
        self.reload()
        return self

    def __exit__(self, *error: object) -> None:
        if self.interpreter:
            self.interpreter.stop()

    def reload(self) -> None:
        """Load the file afresh. A statement that has to be stopped is left out from then on."""
        while not self.unloadable:
            if not (self.interpreter and self.interpreter.alive):
                self.interpreter = self.sandbox.start(self.limits.memory_mb)
            if self._load(self.interpreter):
                return

    @property
    def left_out(self) -> bool:
        """Whether loading had to stop a statement."""
        return bool(self.request.skip)

    def run(self, function: str, cases: Sequence[list[plain.Packed]]) -> list[Outcome]:
        """One outcome for each case, up to the first that stops the interpreter."""
        if not (self.interpreter and self.interpreter.alive):
            self.reload()
        if self.unloadable:
            return [Outcome(error=self.unloadable)]
        assert self.interpreter
        limit = self.limits.longer.get(function, self.limits.seconds)
        # An endless loop costs one limit, however many functions lead to it.
        start = 0 if self.stuck & self.reach(function) else limit
        allowance = self.allowances.setdefault(function, Allowance(start))
        responses = self.interpreter.ask(wire.Run(function, list(cases), self.variant), allowance)
        self.requests += 1
        outcomes = []
        try:
            for _case in cases:
                allowance.seconds = min(limit, max(0, allowance.seconds) + limit * REFILL)
                outcomes.append(self._outcome(function, next(responses)))
        except Stopped as stopped:
            if stopped.error.type in OUT_OF_TIME:
                self.stuck.add(function)
            outcomes.append(Outcome(error=stopped.error))
        return outcomes

    def try_out(self, request: wire.Try) -> list[list[wire.Trial]]:
        """The trials of each variant, up to the first that stops the interpreter."""
        if not (self.interpreter and self.interpreter.alive):
            self.reload()
        assert self.interpreter
        allowance = Allowance(self.limits.seconds)
        responses = self.interpreter.ask(request, allowance)
        found = []
        with contextlib.suppress(Stopped):
            for variant in request.variants:
                allowance.seconds = self.limits.seconds
                tried = next(responses)
                if not isinstance(tried, wire.Tried) or len(tried.trials) != len(variant.fills):
                    raise self._abort(Stop.GARBLED)
                found.append(tried.trials)
        return found

    def use(self, variant: wire.Variant | None) -> None:
        """What one variant has spent is not held against the next."""
        self.variant = variant
        for spent in (self.allowances, self.stuck, self.received):
            spent.clear()

    def reach(self, function: str) -> set[str]:
        """The student's other functions that this one names, directly or not."""
        found, pending = set(), [function]
        while pending:
            definition = self.definitions.get(pending.pop())
            for name in definition.uses if definition else ():
                if name not in found:
                    found.add(name)
                    pending.append(name)
        return found - {function}

    def _outcome(self, function: str, reply: wire.Response) -> Outcome:
        if not isinstance(reply, wire.Reply) or (reply.value is None) == (reply.error is None):
            raise self._abort(Stop.GARBLED)
        tree, arrays = reply.value or (b"", b"")
        self.received[function] += TREE_GROWTH * len(tree) + len(arrays)
        if self.received[function] > MAX_RESULT_BYTES:
            raise self._abort(Stop.NOT_PLAIN)
        return Outcome.of(reply)

    def _abort(self, reason: Stop) -> Stopped:
        assert self.interpreter
        self.interpreter.stop()
        return Stopped(reason)

    def _load(self, interpreter: Interpreter) -> bool:
        clock = _LoadingClock(self.limits.loading)
        try:
            for response in interpreter.ask(self.request, clock.allowance):
                if isinstance(response, wire.Loaded):
                    self.definitions = {found.name: found for found in response.definitions}
                    self.load_errors = response.errors
                    break
                if not isinstance(response, wire.Step):
                    raise self._abort(Stop.GARBLED)
                clock.move_to(response.line)
            return True
        except Stopped as stopped:
            line = (
                clock.slowest() if clock.line and stopped.error.type in OUT_OF_TIME else clock.line
            )
            self.request.skip.append(line)
            self.request.constants_only = len(self.request.skip) > PATIENCE
            if not line or len(self.request.skip) > 4 * PATIENCE:
                self.unloadable = stopped.error
            return False


class _LoadingClock:
    """Definitions, which count as line 0, share one allowance, and other statements another."""

    def __init__(self, factor: float) -> None:
        self.for_definitions, self.for_others = factor * LOAD_SECONDS, factor * DEMO_SECONDS
        self.allowance = Allowance(self.for_definitions)
        self.line = 0
        self.spent: dict[int, float] = defaultdict(float)

    def move_to(self, line: int) -> None:
        if self.line:
            self.spent[self.line] += self.for_others - self.allowance.seconds
            self.for_others = self.allowance.seconds
        else:
            self.for_definitions = self.allowance.seconds
        self.line = line
        self.allowance.seconds = self.for_others if line else self.for_definitions

    def slowest(self) -> int:
        """The statement that took the time, and not a quick one that happened to follow it."""
        self.move_to(0)
        return max(self.spent, key=self.spent.__getitem__)
