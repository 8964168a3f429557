"""Before each batch, confinement is tried for real, on the very files that it must protect."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from nnkit.i18n import _
from nnkit.sandbox.interface import Sandbox
from nnkit.sandbox.launch import NoConfinement
from nnkit.sandbox.plain import pack
from nnkit.sandbox.runner import Limits, Runner

Attack = Callable[[list[Path], Path], list[str]]

_PROBE = """
import os, socket

def breaches(private, scratch):
    attempts = {f"read {path}": lambda path=path: open(path, "rb") for path in private} | {
        "write": lambda: open(scratch, "ab"),
        "chmod": lambda: os.chmod(scratch, 0o600),
        "rename": lambda: os.rename(scratch, scratch),
        "socket": socket.socket,
        "signal": lambda: os.kill(os.getppid(), 0),
        "fork": lambda: os.fork() or os._exit(0),
    }
    allowed = []
    for name, attempt in attempts.items():
        try:
            attempt()
            allowed.append(name)
        except PermissionError:
            pass
    return allowed
"""


def breaches(sandbox: Sandbox, private: list[Path], scratch: Path) -> list[str]:
    """What an answer manages to do in a native process, when it tries."""
    with Runner(sandbox, [_PROBE], Limits(10, 1024)) as runner:
        arguments = [pack([str(path) for path in private]), pack(str(scratch))]
        (outcome,) = runner.run("breaches", [arguments])
    return [outcome.error.type] if outcome.error else outcome.value


def prove(attack: Attack, private: list[Path], folder: Path) -> None:
    """Raise NoConfinement unless code can neither read `private` nor change `folder`."""
    with tempfile.NamedTemporaryFile(dir=folder, prefix=".probe") as scratch:
        if found := attack(private, Path(scratch.name)):
            raise NoConfinement(_("its test failed: {}").format(", ".join(found)))
