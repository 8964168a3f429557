"""A workspace that has joined a class server. Run as a program, it reports one check."""

import contextlib
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from nnkit import files
from nnkit.course.answer import Answer
from nnkit.errors import UserError
from nnkit.exchange import Notice, Receipt
from nnkit.result import Result

if TYPE_CHECKING:
    from nnkit.remote import Remote
    from nnkit.student.workspace import Workspace


def _remote(workspace: Workspace) -> Remote:
    from nnkit.remote import Remote

    assert workspace.state.member
    return Remote(workspace.state.member.exchange, workspace.state.member.secret)


def notice(workspace: Workspace) -> Notice:
    """It also brings in the receipts of what was handed in from elsewhere."""
    me, state = _remote(workspace).me(), workspace.state
    assert state.member
    works = {receipt.digest: receipt.work for receipt in state.receipts}
    state.receipts = [msgspec.structs.replace(r, work=works.get(r.digest, "")) for r in me.receipts]
    state.member.student, state.offered = me.name, me.offered
    workspace.save()
    due = {name: given.due for name, given in me.released.items() if given.due}
    return Notice(me.timezone, list(me.released), due, exercises=me.offered)


def receive(workspace: Workspace, name: str) -> str:
    """Stores the exercise if it is released. Returns its name as the class spells it."""
    for released in notice(workspace).released:
        if released.lower() == name.lower():
            data = _remote(workspace).request("GET", f"exercises/{released}")
            files.write(workspace.bundle_path(released), data)
            return released
    return name


def draft(workspace: Workspace, name: str) -> str | None:
    """What the student has written in the browser."""
    found = _remote(workspace).json("GET", f"drafts/{name}", dict | None)
    return found["code"] if found else None


def hand_in(workspace: Workspace, name: str, path: Path, passed: list[str], checks: str) -> Receipt:
    from nnkit.remote import MOST_BYTES, HandIn

    data = path.read_bytes()
    answer = Answer.parse(path.name, data)
    if len(data) > MOST_BYTES:  # a notebook's outputs, which nobody marks
        data = json.dumps(answer.to_notebook()).encode()
    is_notebook = bool(answer.numbers) or len(data) != path.stat().st_size
    sent = HandIn(data, ".ipynb" if is_notebook else ".py", passed, checks, late=True)
    receipt = _remote(workspace).json("POST", f"hand-ins/{name}", Receipt, sent)
    return msgspec.structs.replace(receipt, work=answer.work)


def feedback(workspace: Workspace, name: str) -> bytes | None:
    from nnkit.remote import Missing

    with contextlib.suppress(Missing):
        return _remote(workspace).request("GET", f"feedback/{name}")
    return None


def report_in_the_background(workspace: Workspace, answer: Answer, result: Result) -> None:
    """From a process of its own, so that a check never waits for the network."""
    import subprocess

    if answer.numbers:  # a notebook's lines are counted in their own cell
        functions = [msgspec.structs.replace(function, line=None) for function in result.functions]
        result = msgspec.structs.replace(result, functions=functions)
    path = workspace.root / ".nnkit" / "reports" / f"{result.exercise}.json"
    report = {"code": "\n".join(answer.cells), "functions": result.functions}
    files.write(path, msgspec.json.encode(report))
    command = [sys.executable, "-m", __name__, str(workspace.root), str(path)]
    nowhere = subprocess.DEVNULL
    subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, cwd=path.parent)


def _report(root: Path, path: Path) -> None:
    """The next check then uses the exercise as it is now released."""
    from nnkit.student.workspace import Workspace

    workspace = Workspace(root)
    remote = _remote(workspace)
    with contextlib.suppress(UserError):
        remote.request("POST", f"checks/{path.stem}", msgspec.Raw(path.read_bytes()))
        files.write(
            workspace.bundle_path(path.stem), remote.request("GET", f"exercises/{path.stem}")
        )


if __name__ == "__main__":
    _report(*map(Path, sys.argv[1:]))
