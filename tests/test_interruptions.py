"""Kills, full disks and broken graders: never a student's 0, and a rerun finishes the job."""

import contextlib
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import time

import psutil
import pytest
from support import (
    MEAN,
    RIGHT,
    collect,
    edit,
    grade,
    hand_in,
    nbgrader,
    nnkit,
    scores,
    stock_scores,
    wait_for,
    write_files,
)

SLOW = RIGHT + "\ndef loss_gradient(A, Y):\n    import time\n    time.sleep(100)\n"
CLASS = {f"s{i}/ex3.py": f"# {i}\n{MEAN if i % 2 else RIGHT}" for i in range(16)}


def start(*arguments, cwd):
    command = [sys.executable, "-m", "nnkit", *map(str, arguments)]
    return psutil.Popen(
        command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )


def kill_and_see_it_all_end(process, how=signal.SIGKILL):
    with contextlib.suppress(psutil.NoSuchProcess):
        family = process.children(recursive=True)
        process.send_signal(how)
        wait_for(lambda: not any(map(alive, family)))
    process.communicate()


def alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def state(room):
    query = """SELECT student_id, timestamp, c.name, auto_score, manual_score, needs_manual_grade
               FROM grade g JOIN base_cell c ON c.id = g.cell_id
               JOIN submitted_notebook n ON n.id = g.notebook_id
               JOIN submitted_assignment s ON s.id = n.assignment_id ORDER BY 1, 3"""
    with contextlib.closing(sqlite3.connect(room / "gradebook.db")) as connection:
        pages = {path.parts[-3]: path.read_text() for path in room.glob("feedback/*/ex3/*.html")}
        return connection.execute(query).fetchall(), pages


@pytest.mark.slow
def test_twenty_kills_end_in_the_same_gradebook(room, tmp_path):
    steps = [
        ("class", "collect", "ex3", write_files(tmp_path / "in", CLASS)),
        ("class", "grade", "ex3"),
    ]
    calm, lengths = shutil.copytree(room, tmp_path / "calm"), []
    for step in steps:
        began = time.monotonic()
        nnkit(*step, cwd=calm)
        lengths.append(time.monotonic() - began)
    assert len(state(calm)[0]) == 2 * len(CLASS)
    chance = random.Random(0)
    for turn in range(10):
        troubled = shutil.copytree(room, tmp_path / f"troubled-{turn}")
        for step, length in zip(steps, lengths):
            process = start(*step, cwd=troubled)
            time.sleep(chance.uniform(0.3, 1) * length)
            kill_and_see_it_all_end(process)
            nnkit(*step, cwd=troubled)
        assert state(troubled) == state(calm)


def sleeping_answer(process):
    """The process that runs the student's code, once it has been asleep for a moment."""

    def find():
        for child in process.children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                if "sandbox.server" in " ".join(child.parent().cmdline()):
                    time.sleep(0.4)
                    if alive(child) and child.status() == psutil.STATUS_SLEEPING:
                        return child
        return None

    return wait_for(find)


@pytest.mark.parametrize("generations", [0, 1, 2], ids=["answer", "server", "worker"])
def test_a_killed_process_is_not_a_zero(room, generations):
    collect(room, {"a": SLOW})
    process = start("class", "grade", "ex3", cwd=room)
    victim = sleeping_answer(process)
    [victim, *victim.parents()][generations].kill()
    assert "a was not graded" in process.communicate()[1]
    assert process.returncode == 2
    assert state(room) == ([], {})
    assert scores(grade(room)) == {"a": 6}


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_a_check(desk, how):
    (desk / "ex3.py").write_text(SLOW)
    process = start("check", cwd=desk)
    answer = sleeping_answer(process)
    kill_and_see_it_all_end(process, how)
    assert not alive(answer)


@pytest.mark.parametrize("fault", ["1 / 0", "assert False"])
def test_a_broken_grader_is_not_a_zero(new_class, own_course, tmp_path, fault):
    room = new_class(tmp_path, own_course)
    collect(room, {"a": RIGHT})
    line = "    student.loss.matches_reference("
    edit(own_course / "autograder/graders/test_ex3.py", line, f"    {fault}\n{line}")
    assert "test_loss_several_examples" in nnkit("class", "grade", "ex3", cwd=room, status=2).text
    nbgrader("autograde", "ex3", cwd=room, status=1)
    assert state(room) == ([], {})


def test_two_graders_at_once(room, tmp_path):
    nnkit("class", "collect", "ex3", write_files(tmp_path / "in", CLASS), cwd=room)
    graders = [start("class", "grade", "ex3", "--force", cwd=room) for _ in range(2)]
    nbgrader("autograde", "ex3", "--student", "s1", "--force", cwd=room)
    assert [grader.wait() for grader in graders] == [0, 0]
    assert stock_scores(room) == {f"s{i}": 4 if i % 2 else 10 for i in range(16)}


def with_room_for(size):
    """To a command, this is a disk that fills up in the middle of a file."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def test_a_full_disk_loses_no_work(room):
    nnkit("class", "release", "ex3", cwd=room)
    desk = hand_in(room, "a", MEAN + "#" * 3000)
    nnkit("fetch", "ex3", cwd=desk)
    before = {path: path.read_bytes() for path in desk.glob("ex*/**/*") if path.is_file()}
    for command in (["reset"], ["submit"], ["fetch", "ex4"]):
        assert "too large" in nnkit(*command, cwd=desk, status=2, **with_room_for(1000)).text
    assert {path: path.read_bytes() for path in desk.glob("ex*/**/*") if path.is_file()} == before
    assert len(list((room.parent / "exchange/maths/inbound").iterdir())) == 1

    nnkit("class", "collect", "ex3", cwd=room, status=2, **with_room_for(1000))
    nnkit("class", "collect", "ex3", cwd=room)
    for size in (1000, 10_000):  # the result does not fit; then the gradebook does not
        nnkit("class", "grade", "ex3", cwd=room, status=2, **with_room_for(size))
        assert state(room) == ([], {})
    assert scores(grade(room)) == {"a": 4}
