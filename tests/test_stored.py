"""What users stored with each released format opens whole. Never edit the folders in stored/.

Where one has a marks.csv, that is the table that its own release exported.
"""

import shutil
import sys

import pytest
from support import (
    ROOT,
    edit,
    grade,
    marks,
    nnkit,
    refused,
    run,
    scores,
    set_by_hand,
    stock_scores,
    table,
)

STORED = ROOT / "tests/stored"
TOTALS = {
    "format-1": {"ann": 10, "Zoé Martin": 8.1},
    "format-1-term": {"ann": 10, "Zoé Martin": 8.1, "ben": 9, "cleo": 10, "typo": 10},
    "format-2": {"ann": 10, "Zoé Martin": 8.1, "ben": 9, "cleo": 10, "typo": 10},
}


def copy_of(name, parent):
    """The copy is told where the course and the exchange now are, as after a move."""
    folder = shutil.copytree(STORED / name, parent / name)
    edit(folder / "maths/class.toml", '"../course"', f'"{ROOT}"')
    state = folder / "desk/.nnkit/workspace.json"
    edit(state, "/srv/exchange", str(folder / "exchange"))
    edit(state, '"owner": 0', f'"owner": {folder.stat().st_uid}')
    return folder


@pytest.fixture(params=sorted(path.name for path in STORED.iterdir()))
def school(request, tmp_path):
    return copy_of(request.param, tmp_path)


def assert_same_table(school):
    nnkit("class", "export", "-o", "term.csv", cwd=school / "maths")
    before = [row for row in table(school / "marks.csv") if row["student"] != "stray"]  # dropped
    assert table(school / "maths/term.csv") == before


def test_a_class_folder(school):
    room, totals = school / "maths", TOTALS[school.name]
    assert marks(room, "comments")["Zoé Martin"] == "ex3 loss: Nearly there"
    assert "unchanged: 1" in nnkit("class", "collect", "ex3", cwd=room).text
    assert scores(grade(room, "--force"), "total") == totals
    assert {s: n for s, n in stock_scores(room).items() if n} == pytest.approx(totals)
    if (school / "marks.csv").exists():
        assert_same_table(school)


def test_a_workspace(school):
    desk = school / "desk"
    assert "handed in 2027" in nnkit("status", cwd=desk).text
    assert "All passed" in nnkit("check", cwd=desk).text
    assert "feedback.html" in nnkit("feedback", cwd=desk).text


def test_a_newer_format_is_refused(tmp_path):
    room = copy_of("format-2", tmp_path) / "maths"
    edit(room / ".nnkit/record.jsonl", '"format":2', '"format":99')
    assert "newer nnkit" in refused("class", "report", cwd=room)
    edit(room / "class.toml", "format = 2", "format = 99")
    assert "class.toml comes from a newer nnkit" in refused("class", "report", cwd=room)


def test_a_backup_from_before_the_migration_is_no_edit(tmp_path):
    room = copy_of("format-1-term", tmp_path) / "maths"
    backup = (room / "gradebook.db").read_bytes()
    grade(room)
    set_by_hand(room, "Zoé Martin", "loss", 6)
    nnkit("class", "release", "ex3", "--due", "2027-01-14", cwd=room)
    after = marks(room)
    assert after["Zoé Martin"] == "8"
    (room / "gradebook.db").write_bytes(backup)
    assert marks(room) == after


KILLED_AT_A_WRITE = """
import os, sys
from pathlib import Path
from nnkit.classroom import update

left = int(sys.argv[1])

def count(event, arguments):
    global left
    writes = event == "open" and ("w" in str(arguments[1]) or "+" in str(arguments[1]))
    if writes or event in ("os.rename", "os.remove", "sqlite3.connect"):
        if (left := left - 1) == 0:
            os._exit(9)

sys.addaudithook(count)
with update.opened(Path.cwd()):
    pass
"""


def test_the_migration_survives_a_kill_at_any_step(tmp_path):
    for step in range(1, 200, 3):
        school = copy_of("format-1-term", tmp_path / str(step))
        if step > 1:  # the same secret gives the same results
            shutil.copytree(
                tmp_path / "results", school / "maths/.nnkit/results", dirs_exist_ok=True
            )
        killed = run(
            sys.executable, "-c", KILLED_AT_A_WRITE, step, cwd=school / "maths", status=None
        )
        assert killed.returncode in (0, 9), killed.text
        assert_same_table(school)
        shutil.copytree(school / "maths/.nnkit/results", tmp_path / "results", dirs_exist_ok=True)
        if killed.returncode == 0:
            break
    assert 20 < step < 190
