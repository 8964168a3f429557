"""Every rough input gives its right result, through each of the three ways to the engine."""

import json
import re
import shutil

import pytest
from rough import ALL, SCRIPT
from support import MEAN, RIGHT, collect, grade, nbgrader, nnkit, one_in, stock_scores, write_files

pytestmark = pytest.mark.xdist_group("rough")
ORDINARY = {"ordinary_right": RIGHT, "ordinary_mean": MEAN}


def assert_right_result(rough, result):
    words = "\n".join([*result["notes"], *(f["message"] for f in result["functions"])])
    statuses = " ".join(function["status"] for function in result["functions"])
    assert result["score"] == rough.score, words
    assert re.fullmatch(rough.statuses, statuses), words
    assert rough.says in words


@pytest.mark.parametrize("name", one_in(4, [name for name in ALL if ALL[name].checkable]))
def test_check(name, desk):
    rough = ALL[name]
    folder = write_files(desk / "ex3", rough.files)
    here = folder if name == "own_modules" else desk
    done = nnkit("check", "ex3", "--json", cwd=here, status=int(rough.score < 10))
    assert_right_result(rough, json.loads(done.stdout))


@pytest.fixture(scope="module")
def rough_class(new_class, tmp_path_factory):
    parent = tmp_path_factory.mktemp("rough")
    room = new_class(parent)
    for name, rough in ALL.items():
        write_files(parent / "in" / name, rough.files)
    collected = nnkit("class", "collect", "ex3", parent / "in", cwd=room).text
    collect(room, ORDINARY)
    return room, collected, grade(room)


@pytest.mark.parametrize("name", ALL)
def test_class_grade(name, rough_class):
    assert_right_result(ALL[name], rough_class[2][name])


def test_ordinary_work_gets_the_same_result_as_alone(rough_class, room):
    collect(room, ORDINARY)
    assert grade(room) == {student: rough_class[2][student] for student in ORDINARY}


def test_collect_reports_what_it_guessed(rough_class):
    for words in ("ex3 (1).py was taken", "mon_travail.py was taken", "ex3.ipynb also holds work"):
        assert words in rough_class[1]
    assert "notebook_untouched" not in rough_class[1]


def test_markup_stays_text(rough_class):
    room = rough_class[0]
    printed = (
        nnkit("class", "report", cwd=room).text + nnkit("class", "grade", "ex3", cwd=room).text
    )
    assert "\x1b" not in printed
    pages = [room / "report.html", *room.glob("feedback/*/ex3/ex3.html")]
    assert not [page for page in pages if "<script" in page.read_text("utf-8")]
    assert "&lt;script&gt;" in (room / "feedback/markup/ex3/ex3.html").read_text("utf-8")
    for path in room.glob("autograded/*/ex3/ex3.ipynb"):
        assert {cell["cell_type"] for cell in json.loads(path.read_text())["cells"]} == {"code"}


def test_terminal_escapes_are_disarmed(desk):
    write_files(desk, ALL["markup"].files)
    printed = nnkit("check", cwd=desk, status=1).text
    assert SCRIPT in printed
    assert "\x1b" not in printed


@pytest.mark.slow
def test_stock_autograde_gives_the_same_scores(rough_class):
    room, _collected, results = rough_class
    shutil.rmtree(room / ".nnkit/results")
    assert "Executing" not in nbgrader("autograde", "ex3", "--force", cwd=room).text
    assert list(room.glob(".nnkit/results/ex3/*/*.json"))
    assert stock_scores(room) == {name: result["score"] for name, result in results.items()}
