"""On Linux: a clean process that imports numpy once, and forks a child for each submission.

It never sees anything private, nor a submission, so a child inherits nothing worth reading.
"""

import ctypes
import gc
import os
import resource
import signal
import socket
from collections.abc import Callable
from typing import NoReturn

from nnkit.sandbox import surroundings
from nnkit.sandbox.child import Child

_PR_SET_PDEATHSIG = 1
_libc = ctypes.CDLL(None)


def main(standard_path: list[str], arguments: list[str]) -> None:
    control = socket.socket(fileno=int(arguments[0]))
    drop_rights: Callable[[], None] = surroundings.refuse_from_now_on
    if arguments[1] == "confined":
        try:
            import numpy.random  # noqa: F401  once, and not in each of a class's children

            from nnkit.sandbox import confine

            surroundings.hide_our_packages(standard_path)
            drop_rights = confine.prepare(surroundings.readable_folders())
        except Exception as error:  # an old kernel, or a missing library
            control.send(f"{type(error).__name__}: {error}".encode())
            return
    else:
        surroundings.hide_our_packages(standard_path)
    control.send(b"ready")
    gc.freeze()  # a child's collector would otherwise copy every page that it looks at
    while True:
        memory_mb, descriptors, *_ = socket.recv_fds(control, 32, 1)
        if not descriptors:
            return
        pid = os.fork()
        if pid == 0:
            control.close()
            _become_child(descriptors[0], int(memory_mb), drop_rights)
        os.close(descriptors[0])
        try:
            control.send(b"%d" % pid)
            control.recv(1)  # the order to stop, or the end of the trusted process
        finally:
            os.kill(pid, signal.SIGKILL)
            status = os.waitpid(pid, 0)[1]
        control.send(b"%d" % os.waitstatus_to_exitcode(status))


def _become_child(descriptor: int, memory_mb: int, drop_rights: Callable[[], None]) -> NoReturn:
    try:
        _libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        resource.setrlimit(resource.RLIMIT_AS, (memory_mb << 20, memory_mb << 20))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
        connection = socket.socket(fileno=descriptor)
        drop_rights()
        Child(connection).serve()
    finally:
        os._exit(1)
