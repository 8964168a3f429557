"""All that the engine asks of a way to run a student's code: start, ask, and stop."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from nnkit.sandbox import wire


@dataclass
class Allowance:
    """Processor time that is left. Time asleep counts too; waiting for a busy machine does not."""

    seconds: float


class Slowness(NamedTuple):
    """How many times longer than a native Python this one may take."""

    in_python: float
    in_numpy: float

    def as_native(self, seconds: float, in_python: bool) -> float:
        return seconds / (self.in_python if in_python else self.in_numpy)


NATIVE = Slowness(in_python=1, in_numpy=1)
# A Python loop takes 4 times as long there, small calls to numpy 7 times, and a large matrix
# product 20 to 30 times. Grading's own margin doubles these.
WEBASSEMBLY = Slowness(in_python=5, in_numpy=15)


class Stopped(Exception):
    """The interpreter is gone, through the fault of the code that it ran."""

    def __init__(self, reason: wire.Stop, line: int = 0) -> None:
        self.error = wire.Error(reason, line=line)


class Interpreter(Protocol):
    """Holds one answer."""

    alive: bool

    def ask(self, request: wire.Request, allowance: Allowance) -> Iterator[wire.Response]:
        """Yield the responses, for as long as the caller wants more. It may top the time up."""

    def stop(self) -> object: ...


class Sandbox(Protocol):
    """Gives one interpreter at a time: forked, spawned, or inside this one."""

    def start(self, memory_mb: int) -> Interpreter: ...

    def close(self) -> None: ...
