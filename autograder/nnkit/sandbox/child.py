"""A process that holds one answer, and responds until its connection closes."""

import os
import socket
import sys
import threading
import time
from typing import NoReturn

import numpy as np

from nnkit.sandbox import surroundings, wire
from nnkit.sandbox.responder import Responder

HEARTBEAT_SECONDS = 0.1


class Child:
    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self.sending = threading.Lock()
        self.responder = Responder()
        self.running = False

    def serve(self) -> NoReturn:
        with surroundings.entered(self.responder.output, self.responder.deprecations):
            self._serve()

    def _serve(self) -> NoReturn:
        threading.Thread(target=self._beat, args=[threading.get_ident()], daemon=True).start()
        try:
            self._send(wire.frame(wire.Ready()))
            incoming = self.connection.makefile("rb")
            while header := incoming.read(wire.HEADER_BYTES):
                self._answer(wire.decode_request(incoming.read(int.from_bytes(header, "big"))))
        finally:
            os._exit(0)

    def _answer(self, request: wire.Request) -> None:
        self.running = True
        with np.errstate(all="ignore"):
            for response in self.responder.respond(request):
                self._send(wire.frame(response))
        self.running = False

    def _send(self, frame: bytes) -> None:
        with self.sending:
            self.connection.sendall(frame)

    def _beat(self, main_thread: int) -> None:
        """Tell where a slow call is. If nobody listens any more, end the process."""
        while True:
            time.sleep(HEARTBEAT_SECONDS)
            if self.running:
                line = self.responder.program.loop_around(sys._current_frames()[main_thread])
                try:
                    self._send(wire.frame(wire.Busy(line)))
                except OSError:
                    os._exit(0)


def main(standard_path: list[str], arguments: list[str]) -> NoReturn:
    """Serve one submission in a process of its own, on the systems where we do not fork."""
    if sys.platform == "win32":
        connection = socket.fromshare(sys.stdin.buffer.read())
    else:
        connection = socket.socket(fileno=int(arguments[0]))
    surroundings.hide_our_packages(standard_path)
    surroundings.refuse_from_now_on()
    Child(connection).serve()
