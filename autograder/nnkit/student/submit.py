"""Joining a class, handing in, and fetching feedback."""

import contextlib
import getpass
import hashlib
import json
import os
import secrets
import sys
from datetime import UTC, datetime
from pathlib import Path

from nnkit import files
from nnkit.course.answer import MAX_FILE_BYTES, Answer, suffix_of, too_large
from nnkit.errors import UserError
from nnkit.exchange import SECRET, TIMESTAMP, Exchange, Label, Receipt, compact, safe_id, timestamp
from nnkit.student import served
from nnkit.student.check import digest
from nnkit.student.workspace import AnswerFile, Membership, Workspace


def join(workspace: Workspace, folder: Path, student: str | None) -> Membership:
    exchange, before = Exchange.find(folder), workspace.state.member
    student = (student or "").strip() or (before.student if before else _login())
    same = before and (before.exchange, before.student) == (str(exchange.folder), student)
    secret = before.secret if before and same else secrets.token_hex(64)
    member = Membership(str(exchange.folder), exchange.folder.stat().st_uid, student, secret)
    workspace.state.member = member
    workspace.state.receipts = workspace.state.receipts if same else []
    workspace.save()
    return member


def join_server(workspace: Workspace, link: str) -> tuple[str, str]:
    """Returns the class's name, and the student's."""
    from nnkit.remote import Remote

    remote = Remote.at(link)
    me = remote.me()
    workspace.state.member = Membership(remote.address, 0, me.name, remote.token)
    served.notice(workspace)
    return me.title, me.name


def _login() -> str:
    name = getpass.getuser()
    return os.environ.get("JUPYTERHUB_USER", name) if name == "jovyan" else name  # as in nbgrader


def first_receipt(workspace: Workspace, file: AnswerFile) -> Receipt | None:
    """For this same code, which counts from then however often it is handed in again."""
    code, data = Answer.read(file.path).work, digest(file.path)
    own = (r for r in workspace.state.receipts if r.exercise == file.exercise.id)
    return next(
        (receipt for receipt in own if code == receipt.work or data == receipt.digest), None
    )


def replaces_timely_work(workspace: Workspace, file: AnswerFile, due: datetime | None) -> bool:
    """Whether handing this in now would put late work in the place of work that was on time."""
    own = [r for r in workspace.state.receipts if r.exercise == file.exercise.id]
    if not (due and own) or datetime.now(UTC) <= due:
        return False
    timely = [receipt for receipt in own if receipt.time <= due]
    last = own[-1]
    counts_on_time = any(
        r.digest == last.digest or (r.work and r.work == last.work) for r in timely
    )
    return counts_on_time and first_receipt(workspace, file) not in timely


def hand_in(workspace: Workspace, file: AnswerFile, passed: list[str]) -> Receipt:
    if file.path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(too_large(file.path.name))
    if exchange := workspace.exchange():
        receipt = _through_exchange(workspace, file, exchange, passed)
    else:
        checks = file.exercise.checks_digest()
        receipt = served.hand_in(workspace, file.exercise.id, file.path, passed, checks)
    workspace.state.receipts.append(receipt)
    workspace.save()
    return receipt


def _through_exchange(
    workspace: Workspace, file: AnswerFile, exchange: Exchange, passed: list[str]
) -> Receipt:
    member, name = workspace.state.member, file.exercise.id
    assert member
    data, now = file.path.read_bytes(), datetime.now(UTC)
    filename = name + suffix_of(file.path.name)
    answer = Answer.parse(filename, data)
    stamps = {TIMESTAMP: timestamp(now).encode(), SECRET: member.secret.encode()}
    label = Label(member.student, passed, file.exercise.checks_digest())
    exchange.hand_in(label, name, {filename: data, **stamps}, now)
    receipt = Receipt(name, filename, now, hashlib.sha256(data).hexdigest(), answer.work)
    if cache := _nbgrader_cache(exchange):
        notebook = json.dumps(answer.to_notebook()).encode()
        folder = cache / f"{safe_id(member.student)}+{name}+{compact(now)}"
        with contextlib.suppress(OSError):  # the work is handed in all the same
            cache.mkdir(mode=0o700, parents=True, exist_ok=True)
            for filename, content in {**stamps, f"{name}.ipynb": notebook}.items():
                files.write(folder / filename, content, mode=0o600)
    return receipt


def fetch_feedback(workspace: Workspace, name: str) -> Path | None:
    exchange = workspace.exchange()
    page = _returned(workspace, exchange, name) if exchange else served.feedback(workspace, name)
    if page is None:
        return None
    path = workspace.root / name / "feedback.html"
    files.write(path, page)
    return path


def _returned(workspace: Workspace, exchange: Exchange, name: str) -> bytes | None:
    """The page that the teacher returned last, whichever tool handed the work in."""
    member, cache = workspace.state.member, _nbgrader_cache(exchange)
    assert member
    stock = cache.glob(f"{safe_id(member.student)}+{name}+*/{SECRET}") if cache else ()
    pages = [exchange.feedback(s, name) for s in [member.secret, *(p.read_text() for p in stock)]]
    if not (returned := [page for page in pages if page.is_file()]):
        return None
    return max(returned, key=lambda page: page.stat().st_mtime).read_bytes()


def _nbgrader_cache(exchange: Exchange) -> Path | None:
    """Where stock nbgrader, if it is installed, keeps what it needs to find feedback."""
    from importlib.util import find_spec

    if sys.platform == "win32" or not find_spec("nbgrader"):
        return None
    from jupyter_core.paths import jupyter_data_dir

    return Path(jupyter_data_dir(), "nbgrader_cache", exchange.folder.name)
