"""All that the engine asks of a way to run a student's code: start, ask, and stop."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from nnkit.sandbox import wire


@dataclass
class Allowance:
    """Processor time that is left. Time asleep counts too; waiting for a busy machine does not."""

    seconds: float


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
