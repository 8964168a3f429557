"""Which hand-in counts, and from when."""

import itertools
import os
import re
import shutil
import subprocess
import time
from datetime import UTC, datetime, timedelta

import pytest
from support import (
    COURSE,
    MEAN,
    RIGHT,
    collect,
    collect_at,
    edit,
    fill,
    filled,
    grade,
    hand_in,
    late_policy,
    march,
    marks,
    moodle,
    nbgrader,
    nnkit,
    notebook_of,
    scores,
    stock_scores,
    take,
    wait_for,
    worksheet,
    write_files,
    zip_of,
)

from nnkit.course.starter import script


def from_moodle(room, source, day, *options):
    sheet = worksheet((1, "Ann Roy", "ann@example.org", march(day)))
    return take(room, moodle({"Ann Roy_1": source}), sheet, *options)


def due_now(room):
    due = datetime.now(UTC) + timedelta(seconds=1)
    late_policy(room, due.isoformat(timespec="seconds"))
    wait_for(lambda: datetime.now(UTC) > due)


@pytest.mark.parametrize("order", [(0, 1), (1, 0), (1, 0, 1, 0)])
def test_downloads_in_any_order(room, order):
    late_policy(room, "2027-03-13")
    for source, day in ([(MEAN, 10), (RIGHT, 14)][position] for position in order):
        from_moodle(room, source, day, "--worksheet", "sheet.csv")
    assert marks(room) == {"Ann Roy": "9"}


@pytest.mark.parametrize("days", [(10, 12), (12, 10)])
def test_an_old_worksheet_and_the_right_one(room, days):
    late_policy(room)
    for day in days:
        from_moodle(room, RIGHT, day, "--worksheet", "sheet.csv")
    assert marks(room) == {"Ann Roy": "8"}


def test_a_corrected_time_zone(room):
    late_policy(room, "2027-03-10 21:00 UTC")
    from_moodle(room, RIGHT, 10, "--worksheet", "sheet.csv")
    assert marks(room) == {"Ann Roy": "10"}
    edit(room / "class.toml", "Europe/Paris", "America/Toronto")
    assert marks(room) == {"Ann Roy": "9"}


def test_a_worksheet_given_only_to_export(room):
    late_policy(room)
    from_moodle(room, RIGHT, 12)
    assert filled(room) == ["16"]
    assert marks(room) == {"Ann Roy": "8"}


def test_a_worksheet_that_is_newer_than_the_zip(room):
    from_moodle(room, MEAN, 10, "--worksheet", "sheet.csv")
    (room / "sheet.csv").write_text(worksheet((1, "Ann Roy", "ann@example.org", march(14))))
    assert "Moodle has a hand-in of 2027-03-14 21:05" in fill(room, status=2)
    assert marks(room, status=2) == {"Ann Roy": ""}
    from_moodle(room, RIGHT, 14, "--worksheet", "sheet.csv")
    assert filled(room) == ["20"]


def test_the_same_code_on_moodle_counts_from_its_first_time(room):
    late_policy(room)
    from_moodle(room, RIGHT.replace("\n", "\r\n"), 14, "--worksheet", "sheet.csv")
    from_moodle(room, RIGHT, 10, "--worksheet", "sheet.csv")
    assert marks(room) == {"Ann Roy": "10"}


def test_going_back_to_timely_code_on_moodle(room):
    late_policy(room)
    for source, day in [(RIGHT, 9), (MEAN, 12), (RIGHT, 14)]:
        from_moodle(room, source, day, "--worksheet", "sheet.csv")
    assert marks(room) == {"Ann Roy": "10"}


def test_undated_work_in_any_order_and_how_to_choose(new_class, tmp_path):
    folders = [write_files(tmp_path / str(n), {"a/ex3.py": s}) for n, s in enumerate([RIGHT, MEAN])]
    os.utime(folders[0] / "a/ex3.py", (1e9, 1e9))
    for number, order in enumerate(itertools.permutations(folders)):
        room = new_class(tmp_path / f"class{number}")
        printed = [nnkit("class", "collect", "ex3", folder, cwd=room).text for folder in order]
        assert marks(room) == {"a": "4"}
        command = re.search(r"nothing tells which hand-in is newer.* nnkit (.*)", printed[1])[1]
        for _again in range(2):
            nnkit(*command.split(), cwd=room)
            assert marks(room) == {"a": "10"}


def test_a_fuller_draft_does_not_silently_beat_the_newer_file(room, tmp_path):
    partial = RIGHT[: RIGHT.index("def loss_gradient")]
    files = {"a/ex3.py": partial, "a/draft.py": MEAN, "b/ex3.py": MEAN, "b/draft.py": partial}
    folder = write_files(tmp_path / "in", files | {"c/ex3.py": partial, "c/draft.py": RIGHT})
    for draft in folder.glob("*/draft.py"):
        os.utime(draft, (1e9, 1e9))
    nnkit("class", "collect", "ex3", folder, cwd=room)
    assert marks(room, status=2) == {"a": "", "b": "4", "c": "10"}
    held = grade(room, status=None)["a"]["held"]
    kept = re.search(r"ex3.py could be their answer, and not draft.py.* in (\S+)\.", held)[1]
    assert "6/10" in nnkit("check", f"{kept}/ex3.py", cwd=room, status=1).text
    nnkit("class", "mark", "ex3", "a", "--clear", cwd=room)
    nnkit("class", "collect", "ex3", folder, cwd=room)
    assert marks(room)["a"] == "4"


def test_two_hand_ins_of_one_date_are_not_told_apart_by_chance(room, tmp_path):
    for number, source in enumerate([MEAN, RIGHT.replace("-np.sum", "np.sum") + "x = 1"]):
        folder = write_files(tmp_path / str(number), {"a/ex3.py": source})
        os.utime(folder / "a/ex3.py", (1e9, 1e9))
        nnkit("class", "collect", "ex3", folder, cwd=room)
    held = grade(room, status=None)["a"]["held"]
    nnkit(*re.search(r"bear the same date.* nnkit (.*)", held)[1].split(), cwd=room)
    assert marks(room) == {"a": "4"}


def test_canvas_numbers_its_uploads(room):
    for name, source in [("roy_7_902_ex3-1.py", RIGHT), ("roy_7_901_ex3.py", MEAN)]:
        assert "nothing tells" not in take(room, {name: source}, "")
    assert marks(room) == {"roy": "10"}


@pytest.mark.parametrize("flags", ["-a", "-r"])
def test_a_copied_exchange(room, flags):
    nnkit("class", "release", "ex3", cwd=room)
    for source, student in itertools.product([MEAN, RIGHT], "abc"):
        hand_in(room, student, source)
    due_now(room)
    exchange = room.parent / "exchange"
    exchange.rename(room.parent / "old")
    subprocess.run(["cp", flags, room.parent / "old", exchange], check=True)
    nnkit("class", "collect", "ex3", cwd=room)
    assert marks(room) == dict.fromkeys("abc", "10")


def test_the_same_code_after_the_due_date_and_other_code(room):
    nnkit("class", "release", "ex3", cwd=room)
    desk = room.parent / "desk"
    notebook = write_files(desk, {"ex3/ex3.ipynb": notebook_of(MEAN, "# kit.submit()")}) / "ex3"
    nnkit("join", room.parent / "exchange", "--as", "a", cwd=desk)
    nnkit("submit", cwd=desk)
    due_now(room)
    write_files(notebook, {"ex3.ipynb": notebook_of(MEAN, "kit.submit()", "", run_again=True)})
    assert "changed since" not in nnkit("status", cwd=desk).text
    printed = nnkit("submit", cwd=desk).text
    assert "counts from then" in printed
    assert "late" not in printed

    write_files(notebook, {"ex3.ipynb": notebook_of(RIGHT)})
    assert "nnkit submit ex3 --late" in nnkit("submit", cwd=desk, status=2).text
    nnkit("class", "collect", "ex3", cwd=room)
    assert marks(room) == {"a": "4"}
    assert "it is late" in nnkit("submit", "--late", cwd=desk).text
    nnkit("class", "collect", "ex3", cwd=room)
    assert marks(room) == {"a": "9"}
    nbgrader("collect", "ex3", "--before-duedate", cwd=room)
    assert marks(room) == {"a": "4"}


def test_a_file_overwritten_where_only_its_modification_time_moves(room):
    """As on Windows, where the change time is that of the file's creation."""
    late_policy(room, (datetime.now(UTC) + timedelta(hours=1)).isoformat())
    hand_in(room, "a", RIGHT)
    (path,) = room.parent.glob("exchange/maths/inbound/*/ex3.py")
    os.utime(path, (time.time() + 7200,) * 2)
    nnkit("class", "collect", "ex3", cwd=room)
    assert marks(room) == {"a": "9"}


def test_submitted_and_pages_are_rebuilt(room):
    collect(room, dict.fromkeys("abcde", RIGHT))
    grade(room)
    paths = [*room.glob("submitted/*/ex3/ex3.ipynb"), *room.glob("feedback/*/ex3/ex3.html")]
    before = {path: path.read_bytes() for path in paths}
    (room / "submitted/a/ex3/ex3.ipynb").write_text("")
    (room / "submitted/b/ex3/ex3.ipynb").unlink()
    (room / "submitted/c/ex3/ex3.ipynb").write_text('{"cells": [{"cell_ty')
    shutil.rmtree(room / "submitted/d")
    (room / "feedback/e/ex3/ex3.html").write_text("oops")
    nbgrader("autograde", "ex3", "--force", cwd=room)
    assert {path: path.read_bytes() for path in paths} == before
    assert marks(room) == dict.fromkeys("abcde", "10")


def test_a_correction_in_submitted_counts_but_an_old_copy_of_it_does_not(room):
    late_policy(room)
    collect_at(room, {"a": "2027-03-11 10:00:00 UTC"}, MEAN)
    backup = shutil.copytree(room / "submitted", room.parent / "backup")
    edit(room / "submitted/a/ex3/ex3.ipynb", "np.mean", "np.sum")
    assert marks(room) == {"a": "9"}
    (room / "submitted/a/ex3/timestamp.txt").write_text("2027-03-09 10:00:00 UTC")
    assert marks(room) == {"a": "10"}
    shutil.copytree(backup, room / "submitted", dirs_exist_ok=True)
    assert marks(room) == {"a": "10"}


def test_lost_work_is_not_a_zero(room):
    collect(room, {"a": RIGHT})
    shutil.rmtree(room / "handins/a")
    assert "is lost or changed" in nnkit("class", "grade", "ex3", cwd=room, status=2).text
    collect(room, {"a": RIGHT})
    assert marks(room) == {"a": "10"}


def test_a_dropped_hand_in_is_gone_everywhere(room):
    nnkit("class", "release", "ex3", cwd=room)
    desk = hand_in(room, "stray", RIGHT)
    hand_in(room, "a", MEAN)
    nnkit("class", "collect", "ex3", cwd=room)
    nnkit("class", "return", "ex3", cwd=room)
    nnkit("class", "drop", "ex3", "stray", cwd=room)
    assert "stays dropped" in nnkit("class", "collect", "ex3", cwd=room).text
    nbgrader("generate_feedback", "ex3", "--force", cwd=room)
    assert stock_scores(room) == {"a": 4}
    assert marks(room) == {"a": "4"}
    assert [path.parent.name for path in room.glob("*/stray")] == ["handins"]
    assert "no feedback yet" in nnkit("feedback", cwd=desk).text
    nnkit("class", "drop", "ex3", "stray", "--undo", cwd=room)
    assert marks(room) == {"a": "4", "stray": "10"}


def test_dropping_the_newest_brings_back_the_one_before(room):
    collect_at(room, {"a": "2027-03-01 10:00:00 UTC"}, RIGHT)
    collect_at(room, {"a": "2027-03-02 10:00:00 UTC"}, MEAN)
    for _again in range(2):
        assert re.search(r"counts\n.*dropped", nnkit("class", "drop", "ex3", "a", cwd=room).text)
        assert marks(room) == {"a": "10"}


def test_limits_are_named(room, tmp_path):
    crowded = write_files(tmp_path / "in/crowded", {"work/ex3.py": RIGHT})
    for number in range(20_001):
        (crowded / f"{number}.png").touch()
    nested = zip_of({"b.zip": zip_of({"c.zip": zip_of({"ex3.py": RIGHT})})})
    write_files(tmp_path / "in", {"nested/a.zip": nested, "fine/ex3.py": RIGHT})
    printed = nnkit("class", "collect", "ex3", tmp_path / "in", cwd=room).text
    assert re.search(r"crowded .*the limit is 20,000 files", printed)
    assert re.search(r"nested .*c.zip was not opened.* 2 deep", printed)
    assert grade(room)["fine"]["score"] == 10
    assert "20,000 files" in (room / "feedback/crowded/ex3/ex3.html").read_text()


def test_what_a_later_skeleton_gives_is_no_answer(room, desk):
    skeleton = script(COURSE["ex4"])
    collect(room, {"a": skeleton, "b": skeleton + COURSE["ex1"].reference}, "ex1")
    assert scores(grade(room, exercise="ex1")) == {"a": 0, "b": 10}
    (desk / "ex1.py").write_text(skeleton)
    assert "the file of ex4" in nnkit("check", "ex1", cwd=desk, status=1).text
