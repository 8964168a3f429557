"""Runs an answer inside this very interpreter: for a browser, and for quick tests.

It protects nothing, so it never grades. It stops a loop or a recursion that is written in Python,
but not one long call into C, and it does not limit memory.
"""

import contextlib
import sys
import time
from collections.abc import Iterator

import numpy as np

from nnkit.sandbox import surroundings, wire
from nnkit.sandbox.interface import Allowance, Stopped
from nnkit.sandbox.responder import Responder

TICKS_BETWEEN_LOOKS = 64  # at the clock, which costs more than a turn of a small loop


class _OutOfTime(BaseException):
    pass


class InlineSandbox:
    def start(self, memory_mb: int) -> InlineInterpreter:
        return InlineInterpreter()

    def close(self) -> None:
        pass


class InlineInterpreter:
    def __init__(self, slowness: float = 1) -> None:
        self.alive, self.slowness = True, slowness
        self.responder = Responder(self.tick)
        self.deadline = 0.0
        self.ticks = 0
        self.stuck_at: int | None = None

    def ask(self, request: wire.Request, allowance: Allowance) -> Iterator[wire.Response]:
        responses = self.responder.respond(request)
        while True:
            began = time.process_time()
            self.deadline = began + self.slowness * allowance.seconds
            with self._surroundings():
                response = next(responses, None)
            allowance.seconds -= (time.process_time() - began) / self.slowness
            if self.stuck_at is not None:
                self.stop()
                raise Stopped(wire.Stop.TOO_SLOW, self.stuck_at)
            if response is None:
                return
            yield response

    def stop(self) -> None:
        self.alive = False

    def tick(self) -> bool:
        """Once the time is up, every tick raises, so that no `except:` can carry on."""
        self.ticks += 1
        looks = self.stuck_at is None and self.ticks % TICKS_BETWEEN_LOOKS == 0
        if looks and time.process_time() > self.deadline:
            self.stuck_at = self.responder.program.loop_around(sys._getframe())
        if self.stuck_at is not None:
            raise _OutOfTime
        return True

    @contextlib.contextmanager
    def _surroundings(self) -> Iterator[None]:
        entered = surroundings.entered(self.responder.output, self.responder.deprecations)
        with entered, np.errstate(all="ignore"), surroundings.refusing():
            yield
