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
from nnkit.sandbox.interface import NATIVE, Allowance, Slowness, Stopped
from nnkit.sandbox.responder import Responder

TICKS_BETWEEN_LOOKS = 64  # at the clock, which costs more than a turn of a small loop
BRISK = 50_000  # ticks a second. Loops turn more slowly when most of the time goes to numpy


class _OutOfTime(BaseException):
    pass


class InlineSandbox:
    def start(self, memory_mb: int) -> InlineInterpreter:
        return InlineInterpreter()

    def close(self) -> None:
        pass


class InlineInterpreter:
    def __init__(self, slowness: Slowness = NATIVE) -> None:
        self.alive, self.slowness = True, slowness
        self.responder = Responder(self.tick)
        self.allowance = Allowance(0)
        self.last_look = 0.0
        self.ticks = 0  # since the last look
        self.stuck_at: int | None = None

    def ask(self, request: wire.Request, allowance: Allowance) -> Iterator[wire.Response]:
        responses, self.allowance = self.responder.respond(request), allowance
        while True:
            self.last_look = time.process_time()
            with self._surroundings():
                response = next(responses, None)
            self._charge()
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
        if self.stuck_at is None and self.ticks == TICKS_BETWEEN_LOOKS:
            self._charge()
            if self.allowance.seconds < 0:
                self.stuck_at = self.responder.program.loop_around(sys._getframe())
        if self.stuck_at is not None:
            raise _OutOfTime
        return True

    def _charge(self) -> None:
        now = time.process_time()
        seconds = now - self.last_look
        self.allowance.seconds -= self.slowness.as_native(seconds, self.ticks > BRISK * seconds)
        self.last_look, self.ticks = now, 0

    @contextlib.contextmanager
    def _surroundings(self) -> Iterator[None]:
        entered = surroundings.entered(self.responder.output, self.responder.deprecations)
        with entered, np.errstate(all="ignore"), surroundings.refusing():
            yield
