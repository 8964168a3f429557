"""The two back ends that give each answer a process: forked, or spawned.

This module is light to import, so that a sandbox can warm up while the caller imports the rest.
"""

import importlib.util
import os
import socket
import subprocess
import sys
from typing import TYPE_CHECKING, Any

from nnkit.errors import GradingFault
from nnkit.i18n import _

if TYPE_CHECKING:
    from nnkit.sandbox.interface import Interpreter, Sandbox

_BOOT = """
import sys
del sys.path[0]
standard = sys.path[:]
sys.path += {folders!a}
from nnkit.sandbox.{module} import main
main(standard, sys.argv[1:])
"""
_PACKAGES = ("nnkit", "numpy", "msgspec", "landlock", "pyseccomp")
# What Python and numpy may need in order to start. Nothing else is passed on.
_INHERITED = ("SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class NoConfinement(GradingFault):
    """This machine cannot confine students' code. The text says why."""


class ForkedSandbox:
    """Asks a server to fork each process: a few milliseconds each. Linux alone."""

    def __init__(self, confined: bool) -> None:
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            arguments = [str(theirs.fileno()), "confined" if confined else "open"]
            self.server = _python("server", arguments, pass_fds=[theirs.fileno()])
        self.ready = False

    def start(self, memory_mb: int) -> Interpreter:
        from nnkit.sandbox.process import Process

        if not self.ready and (answer := self._hear()) != "ready":
            raise NoConfinement(answer)
        self.ready = True
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self.control, [b"%d" % memory_mb], [theirs.fileno()])
        return Process(ours, int(self._hear()), self._kill, memory_mb)

    def _kill(self) -> int:
        self.control.send(b".")
        return int(self._hear())

    def close(self) -> None:
        self.control.close()
        self.server.kill()  # its child goes with it
        self.server.wait()

    def _hear(self) -> str:
        if answer := self.control.recv(1000):
            return answer.decode(errors="replace")
        raise GradingFault(_("The process that runs the code stopped unexpectedly. Try again."))


class SpawnedSandbox:
    """Starts a new Python for each process, and keeps the next one warm."""

    def __init__(self) -> None:
        self.spare = self._spawn()
        self.current = self.spare[1]

    def start(self, memory_mb: int) -> Interpreter:
        from nnkit.sandbox.process import Process

        connection, self.current = self.spare
        return Process(connection, self.current.pid, self._kill, memory_mb)

    def _kill(self) -> int:
        self.current.kill()
        self.spare = self._spawn()
        return self.current.wait()

    def close(self) -> None:
        self.spare[0].close()
        self.spare[1].kill()
        self.spare[1].wait()

    def _spawn(self) -> tuple[socket.socket, subprocess.Popen[bytes]]:
        ours, theirs = socket.socketpair()
        with theirs:
            if sys.platform == "win32":
                process = _python(
                    "child", [], stdin=subprocess.PIPE, creationflags=subprocess.CREATE_NO_WINDOW
                )
                with process.stdin as pipe:
                    pipe.write(theirs.share(process.pid))
            else:
                process = _python("child", [str(theirs.fileno())], pass_fds=[theirs.fileno()])
        return ours, process


def new_sandbox(confined: bool = False) -> Sandbox:
    if sys.platform == "linux":
        return ForkedSandbox(confined)
    if confined:
        raise NoConfinement(_("it needs Linux"))
    return SpawnedSandbox()


def _python(module: str, arguments: list[str], **options: Any) -> subprocess.Popen[bytes]:
    specs = filter(None, map(importlib.util.find_spec, _PACKAGES))
    folders = [
        os.path.dirname((spec.submodule_search_locations or [str(spec.origin)])[0])
        for spec in specs
    ]
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment |= dict.fromkeys(_ONE_THREAD, "1")
    environment["MKL_THREADING_LAYER"] = "SEQUENTIAL"  # or OpenMP sets its affinity, and aborts
    environment |= {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MALLOC_ARENA_MAX": "1"}
    executable = sys.executable
    if sys.platform == "win32":
        environment["PATH"] = os.environ.get("PATH", "")  # where conda keeps numpy's libraries
        executable = sys._base_executable  # a venv's python.exe only starts this one
    return subprocess.Popen(
        [executable, "-S", "-c", _BOOT.format(folders=folders, module=module), *arguments],
        env=environment,
        cwd=os.path.abspath(os.sep),
        stdin=options.pop("stdin", subprocess.DEVNULL),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # Ctrl-C is for the trusted process to handle
        **options,
    )
