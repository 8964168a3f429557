"""As child.py, for a Python in WebAssembly, which reaches the trusted process through its host."""

import signal
import time
import types
from collections.abc import Callable
from typing import Any

import numpy as np

from nnkit.sandbox import surroundings, wire
from nnkit.sandbox.responder import Responder

BRISK = 20_000  # polls a second. Python polls less when most of the time goes to numpy


class Guest:
    def __init__(
        self, receive: Callable[[], Any], send: Callable[[Any], None], heartbeat: Any
    ) -> None:
        """The arguments are JavaScript's: see site/web/host.ts."""
        from pyodide.ffi import to_js

        self.receive, self.heartbeat = receive, heartbeat
        self.send = lambda message: send(to_js(wire.frame(message)))
        self.responder = Responder()
        self.last_beat = time.monotonic()
        self.running = False
        signal.signal(signal.SIGINT, self._beat)

    def serve(self) -> None:
        surroundings.refuse_from_now_on()
        with surroundings.entered(self.responder.output, self.responder.deprecations):
            self.send(wire.Ready())
            while True:
                self._answer(wire.decode_request(self.receive().to_bytes()))

    def _answer(self, request: wire.Request) -> None:
        self.running = True
        with np.errstate(all="ignore"):
            for response in self.responder.respond(request):
                self.send(response)
        self.running = False

    def _beat(self, _signal: int, frame: types.FrameType | None) -> None:
        is_brisk = self.heartbeat.polls > BRISK * (time.monotonic() - self.last_beat)
        if self.running and frame:
            self.send(wire.Busy(self.responder.program.loop_around(frame), is_brisk))
        self.heartbeat.polls, self.last_beat = 0, time.monotonic()
