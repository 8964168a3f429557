"""Stock nbgrader in an adopted course, beside an ordinary assignment, alone or mixed with nnkit."""

import json
import shutil
import sqlite3

import pytest
from support import (
    MEAN,
    RIGHT,
    ROOT,
    answered,
    grade,
    nbgrader,
    nnkit,
    refused,
    scores,
    stock_scores,
    table,
    write_files,
)


def ordinary_notebook():
    def cell(name, source, **marks):
        marks = {"grade": False, "solution": False, "locked": False, "grade_id": name} | marks
        metadata = {"nbgrader": {"schema_version": 3, **marks}}
        return dict(
            cell_type="code", source=source, metadata=metadata, outputs=[], execution_count=None
        )

    cells = [
        cell("answer", "### BEGIN SOLUTION\nx = 2\n### END SOLUTION", solution=True),
        cell("test", "assert x == 2", grade=True, points=3),
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return json.dumps(
        dict(cells=cells, metadata={"kernelspec": kernel}, nbformat=4, nbformat_minor=4)
    )


def configuration(parent):
    exchange = str(parent / "exchange")
    return f"c.CourseDirectory.course_id = 'ml101'\nc.Exchange.root = {exchange!r}\n"


@pytest.fixture
def adopted(tmp_path):
    """The teacher's own assignment has the name of one of nnkit's."""
    contents = {
        "nbgrader_config.py": configuration(tmp_path),
        "source/ex1/p.ipynb": ordinary_notebook(),
    }
    room = write_files(tmp_path / "old course", contents)
    assert (
        "keep these names: ex1" in nnkit("class", "init", room, "--course", ROOT, cwd=tmp_path).text
    )
    return room


def desk_of(room, student):
    cache = f"c.CourseDirectory.student_id = {student!r}\n"
    return write_files(
        room.parent / student, {"nbgrader_config.py": configuration(room.parent) + cache}
    )


def at(desk):
    """Each student has a Jupyter folder of their own, where nbgrader keeps their receipts."""
    return {"cwd": desk, "env": {"JUPYTER_DATA_DIR": str(desk / ".jupyter")}}


def cycle(room, stock):
    """Each step is done with nbgrader if it is in `stock`, and with nnkit if not."""
    if "release" in stock:
        nbgrader("generate_assignment", "ex3", cwd=room)
        nbgrader("release_assignment", "ex3", cwd=room)
    else:
        nnkit("class", "release", "ex3", cwd=room)
    ann, bob = desk_of(room, "ann"), desk_of(room, "bob")
    for desk in (ann, bob):
        nnkit("join", room.parent / "exchange", "--as", desk.name, **at(desk))
    if "fetch" in stock:
        nbgrader("fetch_assignment", "ex3", **at(ann))
    else:
        nnkit("fetch", "ex3", "--notebook", **at(ann))
    answered(ann / "ex3/ex3.ipynb", RIGHT)
    write_files(bob, {"ex3/ex3.py": MEAN})
    nbgrader("submit", "ex3", **at(ann)) if "submit" in stock else nnkit("submit", **at(ann))
    nnkit("submit", **at(bob))
    nbgrader("collect", "ex3", cwd=room) if "collect" in stock else nnkit(
        "class", "collect", "ex3", cwd=room
    )
    nbgrader("autograde", "ex3", cwd=room) if "grade" in stock else grade(room)
    if "return" in stock:
        nbgrader("generate_feedback", "ex3", "--force", cwd=room)
        nbgrader("release_feedback", "ex3", cwd=room)
    else:
        nnkit("class", "return", "ex3", cwd=room)
    for desk, total in [(ann, "10 / 10"), (bob, "4 / 10")]:
        nbgrader("fetch_feedback", "ex3", **at(desk)) if "feedback" in stock else nnkit(
            "feedback", **at(desk)
        )
        (page,) = desk.glob("ex3/feedback/*/*.html" if "feedback" in stock else "ex3/feedback.html")
        assert f'class="total">{total}<' in page.read_text()
    assert stock_scores(room) == scores(grade(room)) == {"ann": 10, "bob": 4}


STEPS = ["release", "fetch", "submit", "collect", "grade", "return", "feedback"]


@pytest.mark.parametrize(
    "stock",
    [[], STEPS[::2], pytest.param(STEPS[1::2], marks=pytest.mark.slow)],
    ids=["nnkit", "mixed", "mixed otherwise"],
)
def test_either_tool_can_do_any_step(adopted, stock):
    cycle(adopted, stock)


@pytest.mark.slow
def test_stock_alone_with_an_ordinary_assignment(adopted):
    cycle(adopted, STEPS)
    nbgrader("generate_assignment", "ex3", "--force", cwd=adopted)

    assert "ordinary nbgrader assignment" in refused("class", "release", "ex1", cwd=adopted)
    nbgrader("generate_assignment", "ex1", cwd=adopted)
    assert "x = 2" not in (adopted / "release/ex1/p.ipynb").read_text()
    nbgrader("release_assignment", "ex1", cwd=adopted)
    ann = desk_of(adopted, "ann")
    shutil.copytree(adopted / "source/ex1", ann / "ex1")
    nbgrader("submit", "ex1", **at(ann))
    for step in ("collect", "autograde", "generate_feedback"):
        nbgrader(step, "ex1", cwd=adopted)
    assert "Score: 3.0 / 3.0" in (adopted / "feedback/ann/ex1/p.html").read_text()
    assert stock_scores(adopted, "ex1") == {"ann": 3, "bob": 0}
    assert {row["max_score"] for row in table(adopted / "grades.csv")} == {"3.0", "10.0"}


def test_submit_after_a_stock_fetch_names_nbgraders_own(adopted):
    nnkit("class", "release", "ex3", cwd=adopted)
    ann = desk_of(adopted, "ann")
    nbgrader("fetch_assignment", "ex3", **at(ann))
    answered(ann / "ex3/ex3.ipynb", RIGHT)
    assert "nbgrader submit ex3" in nnkit("submit", **at(ann)).text


def test_generate_assignment_accepts_the_rows_that_nnkit_wrote(room):
    write_files(room / "submitted/a/ex3", {"ex3.py": MEAN})
    grade(room)
    nbgrader("generate_assignment", "ex3", "--force", cwd=room)
    assert "def loss(A, Y)" in (room / "release/ex3/ex3.ipynb").read_text()
    assert stock_scores(room) == scores(grade(room, "--force")) == {"a": 4}


def test_validate_runs_the_check_cells(desk):
    nnkit("fetch", "ex3", "--notebook", cwd=desk)
    answered(desk / "ex3/ex3.ipynb", MEAN)
    printed = nbgrader("validate", "ex3/ex3.ipynb", cwd=desk).text
    assert "FAILED ON 1 CELL" in printed
    assert "loss(A, Y) returned" in printed
    answered(desk / "ex3/ex3.ipynb", RIGHT)
    assert "Success" in nbgrader("validate", "ex3/ex3.ipynb", cwd=desk).text


def test_a_new_gradebook_is_the_one_that_nbgrader_would_make(room, tmp_path):
    from nbgrader.api import Gradebook

    def layout(path):
        connection = sqlite3.connect(path)
        tables = connection.execute(
            "SELECT sql FROM sqlite_master WHERE sql NOTNULL AND name != 'nnkit'"
        )
        version = connection.execute("SELECT * FROM alembic_version").fetchall()
        return {" ".join(sql.split()) for (sql,) in tables}, version

    Gradebook(f"sqlite:///{tmp_path / 'theirs.db'}").close()
    assert layout(room / "gradebook.db") == layout(tmp_path / "theirs.db")
