"""Before each batch, confinement is tried for real, on the very files that it must protect."""

import tempfile
from pathlib import Path

from nnkit.i18n import _
from nnkit.sandbox.interface import Sandbox
from nnkit.sandbox.launch import NoConfinement
from nnkit.sandbox.plain import pack
from nnkit.sandbox.runner import Limits, Runner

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


def prove(sandbox: Sandbox, private: list[Path], folder: Path) -> None:
    """Raise NoConfinement unless code can neither read `private` nor change `folder`."""
    with (
        tempfile.NamedTemporaryFile(dir=folder, prefix=".probe") as scratch,
        Runner(sandbox, [_PROBE], Limits(10, 1024)) as runner,
    ):
        arguments = [pack([str(path) for path in private]), pack(scratch.name)]
        (outcome,) = runner.run("breaches", [arguments])
    if outcome.value != []:
        raise NoConfinement(_("its test failed: {}").format(outcome.value or outcome.error))
