import pytest
from support import edit, grade, nnkit, refused, scores

RELU = "import numpy as np\n\n\ndef relu(z):\n    return np.maximum(z, 0)\n"


@pytest.mark.parametrize("only", [[], ["--only", "fr"]])
def test_a_new_exercise_verifies_at_once(own_course, only):
    nnkit("course", "new", "relu", *only, cwd=own_course)
    assert "relu: verified" in nnkit("course", "verify", "relu", cwd=own_course).text
    assert (own_course / "exercises/relu/lesson.en.md").exists() != bool(only)
    assert "already an exercise" in refused("course", "new", "relu", cwd=own_course)


def test_a_teachers_own_exercise_reaches_students(new_class, own_course, tmp_path, desk):
    room = new_class(tmp_path, own_course)
    nnkit("course", "new", "relu", cwd=own_course)
    (own_course / "solutions/relu/reference.py").write_text(RELU)
    edit(own_course / "solutions/relu/right.py", "-z, z", "0, z")
    assert "nnkit course build" in refused("class", "release", "relu", cwd=room)
    nnkit("course", "build", "relu", cwd=own_course)
    nnkit("class", "release", "relu", cwd=room)

    nnkit("join", tmp_path / "exchange", "--as", "a", cwd=desk)
    assert "Next: nnkit fetch relu" in nnkit("status", cwd=desk).text
    nnkit("fetch", "relu", cwd=desk)
    (desk / "relu/relu.py").write_text(RELU)
    assert "All passed" in nnkit("check", cwd=desk).text
    nnkit("submit", cwd=desk)
    nnkit("class", "collect", "relu", cwd=room)
    assert scores(grade(room, exercise="relu")) == {"a": 10}


@pytest.mark.parametrize(
    ("path", "old", "new", "words"),
    [
        ("solutions/relu/right.py", "-z, z", "0, z", "with_where loses points"),
        ("solutions/relu/mistakes.py", "return -z", "return abs(z)", "passes the check"),
        ("solutions/relu/mistakes.py", "# fr:", "#", "has no text in fr"),
        ("autograder/graders/test_relu.py", ', fr="un vecteur"', "", "has no text in fr"),
        ("exercises/relu/skeleton.en.py", "raise NotImplementedError", "return z", "not started"),
        ("solutions/relu/reference.py", "np.abs(z)", "1", "A constant answer"),
    ],
)
def test_verify_finds_faults(own_course, path, old, new, words):
    nnkit("course", "new", "relu", cwd=own_course)
    edit(own_course / path, old, new)
    nnkit("course", "build", "relu", cwd=own_course)
    assert (
        words in nnkit("course", "verify", "relu", "--secrets", "1", cwd=own_course, status=1).text
    )


@pytest.mark.parametrize(
    "cases",
    [
        ['(numbers(rng, n), "text")', "(numbers(rng, n), None)"],
        ["(numbers(rng, n), numbers(rng, n))", "(numbers(rng, n),)"],
    ],
    ids=["not numbers", "not always given"],
)
def test_a_wrong_answer_is_explained_whatever_the_arguments(own_course, desk, cases):
    nnkit("course", "new", "relu", cwd=own_course)
    for path in ("autograder/graders/test_relu.py", "solutions/relu/reference.py"):
        text = (own_course / path).read_text().replace("(z):", "(z, option=None):")
        text = text.replace("(numbers(rng, n),)", cases[0])
        (own_course / path).write_text(text.replace("(numbers(rng, n, 3),)", cases[1]))
    (own_course / "solutions/relu/mistakes.py").unlink()
    nnkit("course", "build", "relu", cwd=own_course)
    (desk / "relu.py").write_text("def relu(z, option=None):\n    return z**3 + z / 7")
    printed = nnkit("check", "relu.py", "--course", own_course, cwd=desk, status=1).text
    assert "expected array(" in printed


def test_a_known_mistake_as_an_edit(own_course, desk):
    nnkit("course", "new", "relu", "--only", "en", cwd=own_course)
    path = own_course / "solutions/relu/mistakes.py"
    path.write_text("# %% squared\n# en: Is it squared?\n# - np.abs(z)\n# + z**2")
    nnkit("course", "build", "relu", cwd=own_course)
    (desk / "relu.py").write_text("def relu(z):\n    return z * z")
    printed = nnkit("check", "relu.py", "--course", own_course, cwd=desk, status=1).text
    assert "Is it squared?" in printed and "line 2" in printed
    for old, count in [("np.fabs(z)", 0), ("z)", 2)]:
        path.write_text(f"\n# %% squared\n# - {old}\n# + z**2")
        said = refused("course", "build", "relu", cwd=own_course)
        assert "mistakes.py:2" in said and f"has it {count} times" in said
