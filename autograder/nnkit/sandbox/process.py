"""An interpreter in another process, seen from the trusted one, which holds it to its limits."""

import contextlib
import socket
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

from nnkit.errors import GradingFault
from nnkit.i18n import _
from nnkit.sandbox import wire
from nnkit.sandbox.interface import NATIVE, Allowance, Slowness, Stopped
from nnkit.sandbox.plain import NotPlain
from nnkit.sandbox.wire import Stop

POLL_SECONDS = 0.025
START_SECONDS = 120
SEND_SECONDS = 10
_KILLED_FROM_OUTSIDE = (-9, -15)  # confined code can send no signal, even to itself


class Process:
    def __init__(
        self,
        connection: socket.socket,
        pid: int,
        kill: Callable[[], int],
        memory_mb: int,
        slowness: Slowness = NATIVE,
        host_mb: int = 0,
    ) -> None:
        """`kill` ends the process, and returns its exit status. `host_mb` is not the answer's."""
        self.connection, self.pid, self.kill = connection, pid, kill
        self.memory_mb, self.slowness, self.host_mb = memory_mb, slowness, host_mb
        self.in_python = False
        self.buffer = bytearray()
        self.alive = True
        self.line = 0
        self.connection.settimeout(START_SECONDS)
        ready = wire.frame(wire.Ready())
        with contextlib.suppress(OSError):
            if self.connection.recv(len(ready)) == ready:
                return
        self.stop()
        raise GradingFault(_("The process that runs the code could not start. Try again."))

    def ask(self, request: wire.Request, allowance: Allowance) -> Iterator[wire.Response]:
        """Yield the responses as they come, for as long as the caller wants more."""
        meter = _Meter(self.pid)
        self.line = 0
        try:
            self.connection.settimeout(SEND_SECONDS)
            self.connection.sendall(wire.frame(request))
            self.connection.settimeout(POLL_SECONDS)
            while True:
                while (response := wire.take_response(self.buffer)) is not None:
                    self.in_python = isinstance(response, wire.Busy) and response.in_python
                    if isinstance(response, wire.Busy):
                        self.line = response.line or self.line
                    else:
                        yield response
                self._enforce(meter, allowance, idle=not self._receive())
        except NotPlain:
            raise self._abort(Stop.GARBLED) from None
        except TimeoutError:
            raise self._abort(Stop.TOO_SLOW) from None
        except ConnectionError, EOFError:
            raise self._ended() from None

    def _abort(self, reason: Stop) -> Stopped:
        self.stop()
        return Stopped(reason, self.line)

    def stop(self) -> int:
        if not self.alive:
            return 0
        self.alive = False
        with self.connection:
            return self.kill()

    def _receive(self) -> bool:
        try:
            data = self.connection.recv(1 << 16)
        except TimeoutError:
            return False
        if not data:
            raise EOFError
        self.buffer += data
        return True

    def _enforce(self, meter: _Meter, allowance: Allowance, idle: bool) -> None:
        if not meter.due():
            return
        seconds, memory, threads = meter.read(idle)
        memory -= self.host_mb << 20
        if threads > wire.MAX_THREADS:
            raise self._abort(Stop.THREADS)
        if memory > self.memory_mb << 20:
            raise self._abort(Stop.MEMORY)
        if allowance.seconds < 0:  # as of the last reading: replies since then have topped it up
            filling = memory > (self.memory_mb << 20) / 4
            raise self._abort(Stop.GROWING if filling else Stop.TOO_SLOW)
        allowance.seconds -= self.slowness.as_native(seconds, self.in_python)

    def _ended(self) -> Stopped:
        """Tell a crash from a kill by the system, which is not the student's fault."""
        import psutil

        # Code that closed the connection and went on would otherwise pass for killed, by us.
        gone = False
        for _attempt in range(20):
            try:
                gone = psutil.Process(self.pid).status() == psutil.STATUS_ZOMBIE
            except psutil.NoSuchProcess:
                gone = True
            if gone:
                break
            time.sleep(POLL_SECONDS)
        if self.stop() in _KILLED_FROM_OUTSIDE and gone:
            raise GradingFault(_("The process that runs the code was killed from outside."))
        return Stopped(Stop.DIED, self.line)


class _Meter:
    """Measures a process, from the moment that a request turns out not to be instant."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.process: Any = None
        self.cpu: float | None = None
        self.last = time.monotonic()

    def due(self) -> bool:
        return time.monotonic() - self.last >= POLL_SECONDS

    def read(self, idle: bool) -> tuple[float, int, int]:
        """The seconds spent since the last reading, the bytes of memory, and the threads."""
        import psutil

        self.last = time.monotonic()
        try:
            self.process = self.process or psutil.Process(self.pid)
            with self.process.oneshot():
                cpu, status = sum(self.process.cpu_times()[:2]), self.process.status()
                memory, threads = self.process.memory_info().rss, self.process.num_threads()
        except psutil.Error:
            return 0, 0, 0  # it has just ended, as the connection is about to show
        spent, self.cpu = cpu - (cpu if self.cpu is None else self.cpu), cpu
        if spent == 0 and idle:
            if sys.platform != "linux":  # where a sleeper looks like a process waiting its turn
                spent = POLL_SECONDS / 4
            elif status not in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP):
                spent = POLL_SECONDS
        return spent, memory, threads
