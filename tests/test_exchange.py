"""Separate Unix users on one exchange."""

import multiprocessing
import os
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import pytest
from support import MEAN, RIGHT, ROOT, grade, hand_in, nnkit, refused, scores

from nnkit.exchange import SECRET, Exchange, Label

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="only root can become other users")
ANN, EVE, ASSISTANTS = 61001, 61002, 1  # two users with no name, and the group "daemon"


def as_user(uid, action, groups=()):
    """Start `action` in a process of that user. It exits with 13 if the system refuses."""

    def act():
        os.setgroups(groups)
        os.setgid(uid)
        os.setuid(uid)
        try:
            action()
        except PermissionError:
            os._exit(13)

    process = multiprocessing.get_context("fork").Process(target=act)
    process.start()
    return process


def status_of(process):
    process.join()
    return process.exitcode


@pytest.fixture
def school(new_class):
    parent = Path(tempfile.mkdtemp())
    parent.chmod(0o755)
    room = new_class(parent)
    nnkit("class", "release", "ex3", cwd=room)
    yield room, Exchange(parent / "exchange/maths")
    shutil.rmtree(parent)


def send(exchange, uid, student, source):
    contents = {"ex3.py": source.encode(), SECRET: f"{uid}".encode() * 8}
    return as_user(
        uid,
        lambda: exchange.hand_in(Label(student=student), "ex3", contents, datetime.now(UTC)),
    )


def test_a_student_can_reach_nothing_of_the_others(school):
    room, exchange = school
    assert status_of(send(exchange, ANN, "ann", RIGHT)) == 0
    assert "share one account" not in nnkit("class", "collect", "ex3", cwd=room).text
    grade(room)
    nnkit("class", "return", "ex3", cwd=room)
    (theirs,) = exchange.inbound.iterdir()
    forbidden = [
        lambda: os.listdir(exchange.inbound),
        lambda: os.listdir(exchange.folder / "feedback"),
        lambda: (theirs / "ex3.py").write_text(""),
        lambda: theirs.rename(exchange.inbound / "gone"),
        lambda: exchange.folder.rename(exchange.folder.with_name("mine")),
        lambda: (exchange.outbound("ex3") / "ex3.nnkit").write_text(""),
        lambda: (room / ".nnkit/secret").read_text(),
        lambda: (room / "gradebook.db").read_bytes(),
    ]
    assert [status_of(as_user(EVE, action)) for action in forbidden] == [13] * len(forbidden)
    assert status_of(as_user(ANN, exchange.feedback(f"{ANN}" * 8, "ex3").read_bytes)) == 0


def test_handing_in_as_another_is_set_aside(school):
    room, exchange = school
    for uid, student, source in [(ANN, "ann", RIGHT), (EVE, "ann", ""), (EVE, "root", "")]:
        assert status_of(send(exchange, uid, student, source)) == 0
    assert nnkit("class", "collect", "ex3", cwd=room).text.count(f"the account {EVE}") == 2
    assert scores(grade(room)) == {"ann": 10}


def test_fifty_students_hand_in_at_once(school):
    room, exchange = school
    senders = [send(exchange, 62000 + i, f"s{i}", MEAN if i % 2 else RIGHT) for i in range(50)]
    assert set(map(status_of, senders)) == {0}
    nnkit("class", "collect", "ex3", cwd=room)
    assert scores(grade(room)) == {f"s{i}": 4 if i % 2 else 10 for i in range(50)}


def test_assistants_share_the_class_folder(school):
    room, _exchange = school
    nnkit("class", "init", room, "--assistants", "daemon", cwd=ROOT)
    hand_in(room, "a", RIGHT)
    nnkit("class", "collect", "ex3", cwd=room)
    grade(room)

    def open_all():
        for path in [room / ".nnkit/secret", room / "gradebook.db", *room.glob("feedback/*/*/*")]:
            path.open("r+b").close()

    assert status_of(as_user(ANN, open_all, [ASSISTANTS])) == 0
    assert status_of(as_user(EVE, (room / ".nnkit/secret").read_text)) == 13


def test_a_swapped_class_folder_is_noticed(school):
    room, exchange = school
    desk = hand_in(room, "a", RIGHT)
    os.chown(exchange.folder, EVE, EVE)
    for command in (["submit"], ["fetch", "ex3"]):
        assert "changed owner" in refused(*command, cwd=desk)
