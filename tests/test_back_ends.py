"""One verdict, wherever an answer runs, and whatever the student's own check said."""

import contextlib
import json
from datetime import UTC, datetime

import pytest
from support import COURSE, MEAN, RIGHT, ROOT, edit, examples, marks, nnkit

from nnkit.course.answer import Answer
from nnkit.course.model import Course
from nnkit.engine.engine import Engine
from nnkit.errors import GradingFault
from nnkit.exchange import Exchange, Label
from nnkit.sandbox.inline import InlineSandbox
from nnkit.sandbox.launch import SpawnedSandbox

PORTABILITY = examples(ROOT / "tests/portability.toml")


@pytest.fixture(scope="module")
def spawned():
    with contextlib.closing(SpawnedSandbox()) as started:
        yield started


@pytest.mark.parametrize("back_end", ["confined", pytest.param("spawned", marks=pytest.mark.slow)])
def test_a_process_gives_the_scores_of_the_fast_tier(back_end, request):
    sandbox = request.getfixturevalue(back_end)
    for name, row in PORTABILITY.items():
        assert Engine(row["exercise"], sandbox, "s").mark(row["answer"]).score == row["score"], name


def test_a_new_python_seeds_the_global_generators(spawned):
    code = "import random, numpy\ndef sigmoid(z):\n    return numpy.random.rand() + random.random()"
    first, second = Engine(COURSE["ex1"], spawned).mark_all([Answer.of(code)] * 2)
    assert first == second


def test_grading_has_a_margin_for_top_level_code(confined):
    slow = "import time\nend = time.process_time() + 0.33\n"
    slow += "for _ in range(1):\n    while time.process_time() < end: pass\n    CLIP = 1e-12\n"
    slow += RIGHT.replace("1e-12", "CLIP")
    assert Engine(COURSE["ex3"], confined, "s").mark(Answer.of(slow)).passed


def test_a_mark_is_held_back_if_the_students_own_check_may_have_passed(room):
    nnkit("class", "release", "ex3", cwd=room)
    recent, checks = RIGHT.replace("np.sum", "np.product or np.sum"), COURSE["ex3"].checks_digest()
    sent = [
        (Label("passed", ["loss", "loss_gradient"], checks), MEAN),
        (Label("failed", ["loss_gradient"], checks), recent),
        (Label("old-kit"), recent),
        (Label("old-kit-wrong"), MEAN),
    ]
    exchange = Exchange(room.parent / "exchange/maths")
    for label, source in sent:
        exchange.hand_in(label, "ex3", {"ex3.py": source.encode()}, datetime.now(UTC))
    nnkit("class", "collect", "ex3", cwd=room)
    assert marks(room, status=2) == {
        "passed": "",
        "failed": "4",
        "old-kit": "",
        "old-kit-wrong": "4",
    }
    nnkit("class", "mark", "ex3", "passed", "10", cwd=room)
    assert marks(room, status=2)["passed"] == "10"


GRADER = """
{imports}
from nnkit.graders import kind

@kind("relu", en="types", fr="types")
def test_types(student, rng):
    values = [(1, 2), [1, 2], (), [()], ([3],), {{"a": (1,)}}, {{1, 2}}, range(2), b"a", None, 1]
    student.relu.matches_reference((value,) for value in [*values, (int(rng.integers(99)),)])
"""


@pytest.mark.parametrize("imports", ["", "import pytest"], ids=["plain", "in pytest"])
def test_arguments_keep_their_types(imports, own_course, desk):
    nnkit("course", "new", "relu", cwd=own_course)
    (own_course / "autograder/graders/test_relu.py").write_text(GRADER.format(imports=imports))
    for name in ("mistakes.py", "right.py"):
        (own_course / "solutions/relu" / name).unlink()
    right = "def relu(z):\n    return [len(repr(z)), int(z == ()), int(type(z) is tuple)]\n"
    (own_course / "solutions/relu/reference.py").write_text(right)
    nnkit("course", "build", "relu", cwd=own_course)
    assert "verified" in nnkit("course", "verify", "relu", "--secrets", "1", cwd=own_course).text
    for source, score in [(right, 10), (right.replace("z == ()", "z == []"), 0)]:
        (desk / "relu.py").write_text(source)
        done = nnkit("check", "relu.py", "--json", "--course", own_course, cwd=desk, status=None)
        assert json.loads(done.stdout)["score"] == score


@pytest.mark.parametrize("argument, kept", [("np.float64(n)", True), ("[(n, 1)]", False)])
def test_cases_that_0_1_0_stored(argument, kept, own_course, sandbox):
    """It stored a tuple as a list, which would show students another type than grading gives."""
    nnkit("course", "new", "relu", cwd=own_course)
    grader = own_course / "autograder/graders/test_relu.py"
    edit(grader, "(numbers(rng, n),)", f"({argument},)")
    grader.write_text("import numpy as np\n" + grader.read_text())
    for name in ("mistakes.py", "right.py"):
        (own_course / "solutions/relu" / name).unlink()
    nnkit("course", "build", "relu", cwd=own_course)
    stored = own_course / "exercises/relu/cases.json"
    content = json.loads(stored.read_text())
    del content["exact"]
    stored.write_text(json.dumps(content))
    exercise = Course(own_course)["relu"]
    with contextlib.nullcontext() if kept else pytest.raises(GradingFault, match="course build"):
        assert Engine(exercise, sandbox, "s").mark(Answer.of(exercise.reference)).passed


@pytest.mark.slow
def test_every_back_end_finds_the_same_line(sandbox, spawned):
    slips = examples(ROOT / "tests/fast/slips.toml")
    for name in ("ORDER", "FORMULA", "PLACE", "KEPT"):
        engines = [Engine(slips[name]["exercise"], s) for s in (sandbox, spawned, InlineSandbox())]
        told = [e.mark(slips[name]["answer"], locate=lambda r: r.functions) for e in engines]
        assert told[0].first_to_fix.line and told[0] == told[1] == told[2]


@pytest.mark.parametrize("slow_from", [2, 3])
def test_running_out_of_time_is_not_taken_for_chance(sandbox, slow_from):
    """The diagnosis loads the answer twice more, and this one gets slow at either."""
    code = "import random\nrandom.Random.loads = getattr(random.Random, 'loads', 0) + 1\n"
    code += f"def sigmoid(z):\n    while random.Random.loads >= {slow_from}: pass\n"
    code += "    return z * 0 + 7 + random.Random.loads"
    first = Engine(COURSE["ex1"], sandbox).mark(Answer.of(code)).first_to_fix
    assert first.mistake not in ("random", "memory")
