"""The course itself: its graders are fair, and its references give the published figures."""

import contextlib
import sys

import numpy as np
import pytest
from support import COURSE, ROOT, collect, grade, nnkit, one_in, run, scores

from nnkit.authoring.verify import faults
from nnkit.contract.cases import Cases
from nnkit.contract.compare import numbers_in
from nnkit.course import starter
from nnkit.course.answer import Answer
from nnkit.course.model import load_module
from nnkit.engine.engine import Engine
from nnkit.sandbox.launch import SpawnedSandbox

EXERCISES = list(COURSE.exercises)


def reference(name):
    return load_module(COURSE[name].private / "reference.py", COURSE[name].reference)


def table_of_visible_answers(name, otherwise):
    """An answer that has learnt the visible cases by heart."""
    lines = [
        "import numpy as np",
        "from numpy import array, int64",
        "def key(v):",
        "    return list(map(key, v)) if isinstance(v, (list, tuple)) else np.asarray(v).tolist()",
    ]
    for function in COURSE[name].functions:
        kinds = [kind for kind in Cases.of(COURSE[name].public).kinds if kind.function == function]
        pairs = [
            (c.arguments, c.expected) for k in kinds for c in k.cases if c.expected is not None
        ]
        with np.printoptions(precision=17, threshold=10**6, floatmode="unique", legacy="1.21"):
            lines += [f"{function}_table = {{str(key(a)): r for a, r in {pairs!r}}}"]
        lines += [
            f"def {function}(*a):",
            f"    return {function}_table.get(str(key(a)), {otherwise})",
        ]
    return "\n".join(lines)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_graders_hold_against_the_catalogue(name):
    assert faults(COURSE[name], secrets=1) == []


@pytest.mark.parametrize("name", one_in(11, EXERCISES))
def test_course_verify(name):
    assert f"{name}: verified" in nnkit("course", "verify", name, "--secrets", "2", cwd=ROOT).text


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.slow
def test_class_grade_gives_the_reference_all_and_the_skeleton_nothing(room, name):
    answers = {"reference": COURSE[name].reference, "skeleton": starter.script(COURSE[name])}
    collect(room, answers, name)
    most = 10 - sum(COURSE[name].outline.questions.values())
    assert scores(grade(room, exercise=name)) == {"reference": most, "skeleton": 0}


@pytest.mark.parametrize("name", ["ex1", "ex2", "ex3", "ex4", "ex5", "ex6"])
def test_a_table_of_the_visible_answers_scores_nothing(name, confined):
    answers = [Answer.of(table_of_visible_answers(name, otherwise)) for otherwise in (0, 1)]
    assert Engine(COURSE[name], confined).mark(answers[0]).score >= 7
    for secret in "abc":
        assert [r.score for r in Engine(COURSE[name], confined, secret).mark_all(answers)] == [
            0,
            0,
        ]


def test_nothing_of_a_hidden_case_comes_back(confined):
    leaking = table_of_visible_answers("ex3", "None").replace(
        "(*a):", "(*a):\n    assert str(key(a)) in loss_table, print('LEAK', a) or f'LEAK {a}'", 1
    )
    loss = Engine(COURSE["ex3"], confined, "s").mark(Answer.of(leaking)).functions[0]
    assert (loss.status, loss.hidden_only, loss.line) == ("crashed", True, None)
    assert "LEAK" not in repr(loss)


def test_a_function_that_fails_through_another_points_there(sandbox):
    source = COURSE["ex5"].reference.replace(">= threshold", "> threshold")
    result = Engine(COURSE["ex5"], sandbox).mark(Answer.of(source))
    assert [function.blames for function in result.functions] == [None, "predict", "predict"]
    assert "Start with predict" in result.functions[2].message


def test_the_sandbox_of_windows_and_macos():
    looping = COURSE["ex1"].reference + "\ndef sigmoid(z):\n    while True: pass"
    answers = [Answer.of(looping), Answer.of(COURSE["ex1"].reference)]
    with contextlib.closing(SpawnedSandbox()) as sandbox:
        stuck, right = Engine(COURSE["ex1"], sandbox, "s").mark_all(answers)
    assert (stuck.functions[0].status, right.score) == ("too_slow", 10)


def test_plain_pytest_runs_the_checks_and_the_graders(tmp_path):
    command = [sys.executable, "-m", "pytest", "-q", "exercises/ex3", COURSE["ex3"].grader]
    assert "14 passed" in run(*command, cwd=ROOT).text
    (tmp_path / "mine.py").write_text(COURSE["ex3"].reference.replace("np.sum", "np.mean"))
    printed = run(*command, f"--answer={tmp_path / 'mine.py'}", cwd=ROOT, status=1).text
    assert "8 failed, 6 passed" in printed
    assert "loss(A, Y) returned" in printed


@pytest.mark.parametrize("sizes", [[3, 1], [2, 4, 3], [2, 5, 3, 4, 1]])
def test_backprop_against_central_differences(sizes):
    ex7, rng = reference("ex7"), np.random.default_rng(0)
    weights = ex7.init_network(sizes, rng)[0]
    biases = [rng.standard_normal((1, n)) for n in sizes[1:]]
    X, Y = rng.standard_normal((6, sizes[0])), rng.integers(0, 2, (6, sizes[-1]))
    numerical = []
    for array in weights + biases:
        for index in np.ndindex(array.shape):
            losses = []
            for step in (1e-6, -2e-6):
                array[index] += step
                losses.append(ex7.loss(ex7.predict(X, weights, biases), Y))
            array[index] += 1e-6
            numerical.append((losses[0] - losses[1]) / 2e-6)
    gradients = ex7.backprop(weights, *ex7.forward(X, weights, biases), Y)
    np.testing.assert_allclose(numbers_in(gradients), numerical, atol=1e-6)


def test_the_worked_table():
    table = load_module(COURSE["ex5"].grader)
    history = reference("ex5").train(table.EVENINGS, table.TARGETS)
    assert history == [[0, 0, 0]] + [[0, 0, 1]] * 11


def test_the_corners_are_learnt_from_every_seed():
    ex7 = reference("ex7")
    X, Y = np.array([[1, 1], [-1, -1], [-1, 1], [1, -1]]), np.array([[1], [1], [0], [0]])
    for seed in range(20):
        weights, biases, _ = ex7.train(X, Y, [2, 4, 1], 1000, 0.1, np.random.default_rng(seed))
        assert reference("ex6").accuracy(ex7.predict(X, weights, biases), Y) == 1


def test_the_quadrants():
    ex6, ex7, rng = reference("ex6"), reference("ex7"), np.random.default_rng(0)
    X, Y, X_test, Y_test = ex6.split(*ex7.quadrants(1000, rng))
    weights, biases, _ = ex7.train(X, Y, [2, 4, 4, 2, 1], 10_000, 0.001, rng)
    assert ex6.accuracy(ex7.predict(X_test, weights, biases), Y_test) >= 0.95


def test_the_digits():
    checks = load_module(COURSE["ex8"].public / "checks.py")
    seen, unseen = checks.digits(), np.load(ROOT / "autograder/graders/digits_hidden.npz")
    public = {image.tobytes() for image in [*seen["images"], *seen["test_images"]]}
    assert not public & {image.tobytes() for image in unseen["images"]}
    network = reference("ex8").fit(seen["images"], seen["labels"], np.random.default_rng(0))
    assert checks.accuracy(network, unseen["images"], unseen["labels"]) >= 0.90


ODD_RESULTS = [
    "None", "'text'", "[]", "[[]]", "{}", "{1: 2}", "True", "float('nan')", "10**30",
    "[None, None]", "[[], [], []]", "a", "a[::-1]", "(a[:1], a[:1])", "np.empty((0, 3))",
    "np.ones((2, 2, 2))", "1j", "np.array([True, False])", "[np.inf] * 3", "np.array(['x'])",
    "iter(a)", "np.random.default_rng(0)", "[[1, [2]], 'a', {}]", "[np.ones(2), np.ones((2, 1))]",
    "np.ones((3, 2), np.uint8)", "[[[0.0] * 2] * 3] * 2",
]  # fmt: skip


@pytest.mark.parametrize("name", EXERCISES)
def test_any_result_at_all_gets_a_message_and_no_points(name, sandbox):
    exercise = COURSE[name]
    carried = "\n".join(earlier.reference for earlier in exercise.carried)
    answers = [
        "\n".join(
            [
                carried,
                "import numpy as np",
                *(f"def {f}(*a): return {odd}" for f in exercise.functions),
            ]
        )
        for odd in ODD_RESULTS
    ]
    for odd, result in zip(
        ODD_RESULTS, Engine(exercise, sandbox).mark_all(map(Answer.of, answers))
    ):
        assert result.score == 0, odd
        assert all(function.message for function in result.functions), odd
