import pytest
from support import COURSE, collect, edit, grade, nnkit, refused, scores, write_files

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


def exercise_of(course, reference, cases, checks=None):
    """Replaces the new exercise's function and its one kind of case."""
    nnkit("course", "new", "relu", "--only", "en", cwd=course)
    grader = (
        "from nnkit.graders import kind, numbers\n\n\n"
        "def double(x):\n    return 2 * x\n\n\n"
        '@kind("relu", en="any")\ndef test_any(student, rng, sizes):\n'
        f"    student.relu.matches_reference({cases} for n in sizes(2, 4))\n"
    )
    skeleton = reference.partition("\n")[0] + '\n    """Do it."""\n    raise NotImplementedError\n'
    files = {
        "solutions/relu/reference.py": reference,
        "solutions/relu/mistakes.py": "",
        "solutions/relu/right.py": "",
        "autograder/graders/test_relu.py": grader,
        "exercises/relu/skeleton.en.py": skeleton,
    }
    write_files(course, files | ({"exercises/relu/checks.py": checks} if checks else {}))


def test_an_argument_that_is_meant_to_change(own_course, desk):
    reference = "def relu(w, dw):\n    w -= 0.5 * dw\n"
    cases = "(numbers(rng, n), numbers(rng, n))"
    exercise_of(own_course, reference, cases, 'CHANGES = {"relu": ["w"]}')
    nnkit("course", "build", "relu", cwd=own_course)
    for source, status, words in [
        (reference, 0, "All passed"),
        (reference.replace("-=", "+="), 1, "line 2"),
        (reference.replace("w -=", "w = w -"), 1, "expected"),
        (reference + "    dw *= 0\n", 1, "It changes dw"),
    ]:
        (desk / "relu.py").write_text(source)
        said = nnkit("check", "relu.py", "--course", own_course, cwd=desk, status=status).text
        assert words in said


@pytest.mark.parametrize(
    ("given", "name"), [("lambda x: x", "function"), ("__import__('pathlib').Path()", "Path")]
)
def test_a_type_that_cannot_cross_is_refused_by_name(own_course, given, name):
    exercise_of(own_course, "def relu(f, x):\n    return x\n", f"({given}, n)")
    said = refused("course", "build", "relu", cwd=own_course)
    assert name in said and "What can cross" in said


def test_verify_shows_what_the_graders_miss(own_course):
    reference = "def relu(f, x):\n    return f(x) if x > 0 else x - 7\n"
    exercise_of(own_course, reference, "(double, n)")
    nnkit("course", "build", "relu", cwd=own_course)
    said = nnkit("course", "verify", "relu", cwd=own_course).text
    assert "Known mistakes tried: 0" in said and "x + 7" in said
    assert "nnkit class release relu" in said


def test_a_function_with_no_test(own_course):
    nnkit("course", "new", "relu", cwd=own_course)
    edit(own_course / "course.toml", "relu = 10", "relu = 5, leaky = 5")
    said = refused("course", "build", "relu", cwd=own_course)
    assert "leaky" in said and "out of date" not in said


def test_a_file_with_no_class_scores_nothing(room):
    collect(room, {"a": "x = 1", "b": COURSE["ex10"].reference}, "ex10")
    assert scores(grade(room, exercise="ex10")) == {"a": 0, "b": 10}
