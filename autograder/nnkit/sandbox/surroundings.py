"""What a student's code finds around it: the same in `check` and in grading, on any machine."""

import contextlib
import functools
import io
import os
import sys
import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np

from nnkit.sandbox.wire import MAX_PRINTED

MODULE = "answer"

_REFUSED_EVENTS = (
    *("socket.", "subprocess.", "shutil.", "os.exec", "os.fork", "os.kill", "os.posix_spawn"),
    *("os.spawn", "os.startfile", "os.system", "os.chmod", "os.chown", "os.link", "os.mkdir"),
    *("os.remove", "os.rename", "os.rmdir", "os.symlink", "os.truncate", "os.utime", "os.chdir"),
    *("resource.setrlimit", "resource.prlimit", "fcntl.flock", "fcntl.lockf"),
)
_READING_EVENTS = "open", "os.listdir", "os.scandir"


class Output(io.TextIOBase):
    """Keeps the start of what is printed, and drops the rest."""

    def __init__(self) -> None:
        self.text = ""
        self.cut = False

    def write(self, text: str) -> int:
        room = MAX_PRINTED - len(self.text)
        self.text += text[:room].encode(errors="replace").decode()
        self.cut |= len(text) > room
        return len(text)

    def reconfigure(self, **options: Any) -> None:
        """Students on Windows call this to print accents."""

    def print(self, *values: Any, **options: Any) -> None:
        # Formatting an array is slow, and printing must cost no points.
        if not self.cut or options.get("file") not in (None, self):
            print(*values, **options)

    def take(self) -> tuple[str, bool]:
        taken = self.text, self.cut
        self.text, self.cut = "", False
        return taken


class Deprecated(TypeError, ValueError):
    """Of the types that a newer version raises, so that `except` catches the same."""


class Deprecations:
    """What one version only warns of, a later one refuses.

    `check` refuses it at once. Grading does not, since an older `check` may have had no warning.
    """

    strict = False

    def __call__(self, warning: Warning | str, *_where: Any, **_options: Any) -> None:
        if self.strict:
            raise Deprecated(str(warning))


@contextlib.contextmanager
def entered(output: Output, deprecations: Deprecations) -> Iterator[None]:
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), output, output
    try:
        # A number prints as 0.5, and not as np.float64(0.5).
        with warnings.catch_warnings(), np.printoptions(legacy="1.25"):
            warnings.simplefilter("ignore")
            warnings.filterwarnings("always", category=DeprecationWarning, module=MODULE)
            warnings.showwarning = deprecations  # type: ignore[assignment]
            yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams


def hide_our_packages(standard_path: list[str]) -> None:
    """In a process of its own, after nnkit's last import."""
    sys.path[:] = standard_path
    sys.dont_write_bytecode = True
    for name in list(sys.modules):
        if name.partition(".")[0] in ("nnkit", "msgspec", "landlock", "pyseccomp"):
            del sys.modules[name]


def readable_folders() -> list[str]:
    """The standard library and numpy."""
    numpy_folder = os.path.dirname(np.__file__)
    return [*sys.path, numpy_folder, numpy_folder + ".libs"]


class _Refusals:
    """Refuses what confinement refuses, so that honest code meets no surprise when it is graded.

    This protects nothing: code that wants to can get round an audit hook.
    """

    def __init__(self) -> None:
        here = os.getcwd()  # on the path of an interpreter that is not the answer's own
        folders = (path for path in readable_folders() if path and not here.startswith(path))
        self.readable = tuple(map(os.path.normcase, folders))
        self.active = False
        sys.addaudithook(self._audit)  # for good: a hook cannot be removed

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self.active:
            return
        if event in _READING_EVENTS and not isinstance(arguments[0], int):
            path = os.path.normcase(os.path.abspath(os.fsdecode(arguments[0] or ".")))
            writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
            refused = writes or not path.startswith(self.readable)
        else:
            refused = event.startswith(_REFUSED_EVENTS)
        if refused:
            raise PermissionError(13, "Permission denied")


_refusals = functools.cache(_Refusals)


def refuse_from_now_on() -> None:
    _refusals().active = True


@contextlib.contextmanager
def refusing() -> Iterator[None]:
    refuse_from_now_on()
    try:
        yield
    finally:
        _refusals().active = False
