"""A teacher's own course, and what happens when it, or the clone beneath it, changes."""

import json
import shutil

import pytest
from support import (
    MEAN,
    RIGHT,
    collect,
    edit,
    filled,
    grade,
    hand_in,
    moodle,
    nbgrader,
    nnkit,
    refused,
    run,
    scores,
    take,
    worksheet,
    write_files,
)

GIT = "git", "-c", "user.name=a", "-c", "user.email=a@example.org"
NEW_KIND = """

@kind("loss", en="no example", fr="aucun exemple")
def test_no_example(student):
    student.loss.matches_reference([(np.zeros((0, 1)), np.zeros((0, 1)))])
"""
NEEDS_AN_EXAMPLE = "\n_loss = loss\ndef loss(A, Y):\n    A[0]\n    return _loss(A, Y)\n"


@pytest.fixture
def mine(own_course, tmp_path):
    nnkit("course", "init", tmp_path / "mine", cwd=own_course)
    return tmp_path / "mine"


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def copy_in(name, clone, mine):
    return write_files(mine, {name: (clone / name).read_bytes()}) / name


@pytest.mark.slow
def test_an_upgrade_of_the_clone_never_conflicts(own_course, tmp_path, desk):
    upstream, clone, mine = own_course, tmp_path / "clone", tmp_path / "mine"
    for words in (["init"], ["add", "."], ["commit", "-m", "first"], ["clone", ".", clone]):
        run(*GIT, *words, cwd=upstream)
    nnkit("course", "init", mine, cwd=clone)
    append(mine / "course.toml", "[exercises.ex3]\npoints = { loss = 2, loss_gradient = 8 }\n")
    append(copy_in("exercises/ex3/lesson.en.md", clone, mine), "\nBring your calculator.\n")
    nnkit("class", "init", tmp_path / "class", cwd=mine)
    room = tmp_path / "class"
    take(room, moodle({"Ann_1": MEAN}), worksheet((1, "Ann", "", "-")))
    assert filled(room) == ["16"]

    append(upstream / "exercises/ex3/lesson.en.md", "\nNew words.\n")
    append(upstream / "autograder/graders/test_ex3.py", NEW_KIND)
    edit(upstream / "course.toml", "loss = 6,", "loss = 7,")
    nnkit("course", "build", "ex3", cwd=upstream)
    run(*GIT, "commit", "-am", "second", cwd=upstream)
    assert not run(*GIT, "status", "--porcelain", "--", ":!*__pycache__*", cwd=clone).text
    run(*GIT, "pull", cwd=clone)

    said = nnkit("class", "grade", "ex3", cwd=room).text
    assert "ex3 has changed in the clone" in said and "ex3 was rebuilt" in said
    assert "Your own exercises/ex3/lesson.en.md stays in use" in said
    assert "in the clone" not in nnkit("class", "grade", "ex3", cwd=room).text
    assert "no example" in json.dumps(grade(room))
    nnkit("fetch", "ex3", "--course", mine, cwd=desk)
    assert "Bring your calculator" in next((desk / "ex3").glob("*.html")).read_text("utf-8")


def test_a_dropped_exercise_is_never_suggested(mine, new_class, tmp_path, desk):
    edit(mine / "course.toml", "drop = []", 'drop = ["ex6", "ex8"]')
    edit(mine / "course.toml", "order = []", 'order = ["ex3"]')
    said = nnkit("status", "--course", mine, cwd=desk).text
    said += nnkit("fetch", "ex7", "--course", mine, cwd=desk).text
    assert "ex6" not in said and said.index("ex3") < said.index("ex0")

    nnkit("class", "init", tmp_path / "maths", "--exchange", tmp_path / "exchange", cwd=mine)
    nnkit("class", "release", "ex7", cwd=tmp_path / "maths")
    (other := tmp_path / "other").mkdir()
    nnkit("join", tmp_path / "exchange", "--as", "a", cwd=other)
    assert "ex6" not in nnkit("status", cwd=other).text + nnkit("fetch", "ex7", cwd=other).text


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("drop = []", 'drop = ["ex66"]', "ex66, which is not an exercise"),
        ("drop = []", 'drop = ["ex4"]', "uses students' work from ex4"),
        ("order = []", "[exercises.ex33]\npoints = { a = 1 }", "[exercises.ex33]"),
        ("drop = []", "dorp = []", "dorp"),
        ('base = "', 'base = "nowhere/', "Correct `base`"),
    ],
)
def test_a_slip_in_its_settings_is_named(mine, old, new, words):
    edit(mine / "course.toml", old, new)
    assert words in refused("course", "verify", "ex3", cwd=mine)


def test_init_never_overwrites(mine, own_course):
    assert "is a course already" in refused("course", "init", mine, cwd=own_course)


def test_a_new_exercise_lives_in_it_and_is_packed(mine, own_course):
    nnkit("course", "new", "relu", cwd=mine)
    assert (mine / "solutions/relu").is_dir() and not (own_course / "solutions/relu").exists()
    said = nnkit("course", "verify", "relu", cwd=mine).text
    assert "relu: verified" in said and "nnkit class release relu" in said
    shutil.rmtree(mine / ".built")
    nnkit("course", "pack", "relu", "ex3", cwd=mine)
    assert (mine / "nnkit-students.zip").is_file()


def test_a_change_reaches_the_exchange_at_the_next_check(new_class, own_course, tmp_path, desk):
    room = new_class(tmp_path, own_course)
    nnkit("class", "release", "ex3", cwd=room)
    nnkit("join", tmp_path / "exchange", "--as", "a", cwd=desk)
    nnkit("fetch", "ex3", cwd=desk)
    (desk / "ex3/ex3.py").write_text(RIGHT + NEEDS_AN_EXAMPLE)
    nnkit("check", cwd=desk)

    append(own_course / "autograder/graders/test_ex3.py", NEW_KIND)
    nnkit("course", "build", "ex3", cwd=own_course)
    hand_in(room, "b", RIGHT)
    nnkit("class", "collect", "ex3", cwd=room)
    assert "has changed since students got it" in nnkit("class", "grade", "ex3", cwd=room).text
    nnkit("class", "release", "ex3", cwd=room)
    assert "IndexError" in nnkit("check", cwd=desk, status=1).text
    assert (desk / "ex3/ex3.py").read_text() == RIGHT + NEEDS_AN_EXAMPLE


def test_with_an_lms_the_teacher_learns_what_a_change_cost(new_class, own_course, tmp_path, desk):
    room = new_class(tmp_path, own_course)
    nnkit("fetch", "ex3", "--course", own_course, cwd=desk)
    old = (desk / "ex3/ex3.py").read_text() + RIGHT
    append(own_course / "autograder/graders/test_ex3.py", NEW_KIND)
    nnkit("course", "build", "ex3", cwd=own_course)
    nnkit("reset", "ex3", "--course", own_course, cwd=desk)
    new = (desk / "ex3/ex3.py").read_text() + RIGHT
    collect(room, {"a": old + NEEDS_AN_EXAMPLE, "b": old, "c": new + NEEDS_AN_EXAMPLE})
    results = grade(room)
    lost = round(10 - results["a"]["score"], 2)
    assert lost and scores(results, "lost_to_changes") == {"a": lost, "b": 0, "c": None}
    assert "older version" in nnkit("class", "grade", "ex3", cwd=room).text


def test_a_cell_added_by_hand_stays_and_its_solution_does_not_leave(room):
    nnkit("class", "release", "ex3", cwd=room)
    path = room / "source/ex3/ex3.ipynb"
    notebook = json.loads(path.read_text("utf-8"))
    marks = {"grade": False, "solution": True, "locked": False, "task": False}
    notebook["cells"].append(
        {
            "cell_type": "code",
            "source": "# Plot it\n### BEGIN SOLUTION\nsecret = 1\n### END SOLUTION",
            "metadata": {"nbgrader": marks | {"grade_id": "drawing", "schema_version": 3}},
            "outputs": [],
            "execution_count": None,
        }
    )
    path.write_text(json.dumps(notebook), "utf-8")
    nnkit("class", "release", "ex3", cwd=room)
    nbgrader("generate_assignment", "ex3", "--force", cwd=room)
    assert path.read_text("utf-8").count("secret = 1") == 1
    for folder in (room / "release", room.parent / "exchange"):
        released = next(folder.rglob("ex3.ipynb")).read_text("utf-8")
        assert "Plot it" in released and "secret" not in released


def test_a_folder_remembers_the_course_that_it_fetched_from(mine, desk):
    nnkit("course", "new", "relu", cwd=mine)
    (mine / "exercises/relu/hints.toml").unlink()
    assert "verified" in nnkit("course", "verify", "relu", cwd=mine).text
    nnkit("fetch", "relu", "--course", mine, cwd=desk)
    assert "There is no hint for relu" in nnkit("hint", cwd=desk).text
