"""The line at fault: each kind of slip, then what lies off the tidy path."""

import json
from pathlib import Path

import pytest
from support import COURSE, examples, marked_part, notebook_of

from nnkit.contract.cases import Cases
from nnkit.course.answer import Answer
from nnkit.course.model import Course
from nnkit.engine.engine import Engine
from nnkit.locate import search
from nnkit.locate.edit import Slip
from nnkit.sandbox.inline import InlineSandbox

SLIPS = examples(Path(__file__).with_name("slips.toml"))


@pytest.fixture
def located(engine, monkeypatch):
    """The first function to fix, and the finding. An error in the search is not kept quiet."""
    find, found = search.find, []
    monkeypatch.setattr(search, "find", lambda evidence: found.append(find(evidence)) or found[-1])

    def locate(name, answer):
        if isinstance(answer, str):
            answer = Answer.of(f"{COURSE[name].reference}\n{answer}")
        only = [function for function in COURSE[name].functions if function != "fit"]  # it is slow
        first = engine(name).mark(answer, only, lambda result: [result.first_to_fix]).first_to_fix
        plain = engine(name).mark(answer, only).first_to_fix
        assert (first.score, first.status, first.mistake) == (
            plain.score,
            plain.status,
            plain.mistake,
        )
        first_line = answer.locate(first.line)[2] if first.line and not answer.numbers else None
        return first, first_line, found.pop()

    return locate


@pytest.mark.parametrize("slip", [Slip[name] for name in SLIPS], ids=SLIPS)
def test_a_kind_of_slip(slip, located):
    row = SLIPS[slip.name]
    first, line, finding = located(row["exercise"].id, row["answer"])
    assert row["at"] in line and line.strip()[:40] in first.message
    assert finding.edit.slip is slip
    assert row.get("marked", marked_part(first.message)) == marked_part(first.message)
    assert row.get("shows", "") in first.message
    assert row.get("fix", "\0") not in first.message


def test_a_known_mistake_keeps_its_message(located):
    first, _, _ = located("ex3", COURSE["ex3"].reference.replace("np.sum", "np.mean"))
    assert "did you average instead of summing?" in first.message
    assert marked_part(first.message).startswith("np.mean(")


def test_two_faults_show_one_with_its_values(located):
    code = COURSE["ex4"].reference.replace(
        "activations[i].T @ delta", "activations[i].T @ delta / len(Y)"
    )
    first, line, _ = located("ex4", code.replace("axis=0, keepdims=True", "axis=0"))
    assert "d_weights[0] is" in first.message and "d_weights.insert" in line
    assert "more than one fault" in first.message and "d_biases" not in first.message


def test_where_nothing_decides_it_says_less(located):
    code = "def loss_gradient(A, Y):\n    top = Y - A\n    bottom = A * (1 - A)\n"
    code += "    return top / bottom"
    first, _, _ = located("ex3", code)
    assert first.line is None and first.message.count("  line ") == 3
    assert "any one of these lines would mend it" in first.message


def test_without_a_repair_it_shows_the_few_lines_that_are_left(located):
    code = "def total(x, w):\n    t = 0\n    for i in range(len(w)):\n        if x[i] == 1:\n"
    code += "            t = t + w[i]\n    return t\n\ndef predict(x, w, threshold=1):\n"
    code += "    if total(x, w) < threshold:\n        return 0\n    else:\n        return 1"
    first, _, _ = located("ex5", code)
    assert first.line is None and "probably in one of these lines" in first.message
    assert "if x[i] == 1" in first.message and "t = 0" not in first.message


def test_a_changed_argument_is_not_shown_with_another_faults_values(located):
    code = "def loss_gradient(A, Y):\n    A -= Y\n    return A"
    first, line, _ = located("ex3", code)
    assert "changes what it is given" in first.message and "expected" not in first.message
    assert "A -= Y" in line


def test_a_crash_is_traced_to_an_earlier_line(located):
    code = "def forward(X, weights, biases):\n    zs, activations = [], [X]\n"
    code += "    for i in range(len(weights) + 1):\n"
    code += "        zs.append(activations[i] @ weights[i] + biases[i])\n"
    code += "        activations.append(sigmoid(zs[i]))\n    return zs, activations"
    first, line, _ = located("ex2", code)
    assert "IndexError" in first.message and "zs.append" in first.message
    assert "for i in range" in line


def test_in_a_notebook(located):
    cells = (
        "import numpy as np\nEDGE = 0.6",
        ("markdown", "Now:"),
        "#\ndef classify(A):\n    return 1 * (A > EDGE)",
    )
    first, _, finding = located("ex6", Answer.parse(".ipynb", notebook_of(*cells).encode()))
    assert "cell 1, line 2:  EDGE = 0.6" in first.message and first.line == 2


def test_in_a_function_from_an_earlier_exercise(located):
    code = COURSE["ex7"].reference.replace("- learning_rate * d", "- 0 * d")
    first, line, _ = located("ex7", code)
    assert "your gradient_step from ex4" in first.message and "W - 0 * dW" in line


def test_no_line_is_named_without_evidence(located):
    code = (
        "def weighted_sum(x, w):\n    a = len(x) * 7.3\n    b = max(w) ** 3\n    return a % 2 + b"
    )
    first, _, finding = located("ex0", code)
    assert first.line is None and finding is None


def test_edits_that_would_never_end_are_cut_short(located):
    code = "def weighted_sum(x, w):\n    i, total, seen = 0, 2, []\n    while i < len(x):\n"
    code += "        seen.append(x[i])\n        total *= 3\n        i += 1\n"
    code += "    return total + np.array(seen).sum()"
    first, _, _ = located("ex0", "import numpy as np\n" + code)
    assert first.status == "wrong"


def test_the_search_is_bounded_by_a_count(located, monkeypatch):
    monkeypatch.setattr("nnkit.locate.lab.BUDGET", 2000)
    first, _, _ = located("ex4", SLIPS["FORMULA"]["answer"])
    assert first.line is None and first.status == "wrong"


def test_a_damaged_file_of_values_costs_no_verdict(own_course):
    (own_course / "exercises/ex4/values.json").write_text("{")
    engine = Engine(Course(own_course)["ex4"], InlineSandbox())
    assert engine.mark(SLIPS["FORMULA"]["answer"], locate=lambda r: r.functions).score == 4


@pytest.mark.parametrize("name", COURSE.exercises)
def test_the_stored_values_hold_no_code_and_no_answer(name):
    def texts(tree):
        if isinstance(tree, dict | list):
            return {
                t
                for part in (tree.values() if isinstance(tree, dict) else tree)
                for t in texts(part)
            }
        return {tree} if isinstance(tree, str) and not tree.isdigit() else set()  # a dict's key

    stored = json.loads((COURSE[name].public / "values.json").read_text())["kinds"]
    assert stored and texts(stored) <= {"<f8", "<i8", "|b1"}
    kinds = Cases.of(COURSE[name].public).kinds
    assert not stored.keys() & {kind.name for kind in kinds if not kind.cases[0].arguments}


@pytest.mark.parametrize(
    ("name", "code", "at"),
    [
        pytest.param(
            "ex0",
            "def weighted_sum(x, w):\n    end = len(x) - 1\n"
            "    return sum(x[i] * w[i] for i in range(end))",
            "end = ",
            id="a later line could undo it",
        ),
        pytest.param(
            "ex9",
            "def relative_error(a, b):\n    size = np.maximum(1e-8, abs(a + b))\n"
            "    return np.max(abs(a - b) / size)",
            "size = ",
            id="one call for two terms",
        ),
        pytest.param(
            "ex10",
            "class Momentum:\n    speeds = {}\n    def __init__(self, learning_rate, beta):\n"
            "        self.rate, self.beta = learning_rate, beta\n"
            "    def step(self, parameters, gradients):\n"
            "        for i, gradient in enumerate(gradients):\n"
            "            self.speeds[i] = self.beta * self.speeds.get(i, 0) + gradient\n"
            "            parameters[i] -= self.rate * self.speeds[i]",
            "speeds = {}",
            id="an attribute of the class",
        ),
        pytest.param(
            "ex0",
            "def xor_weights():\n    either = [1, 1]\n    both = [0.5, 0.5]\n"
            "    output = [1, 1]\n    return [either, both, output]",
            "output = ",
            id="a function without parameters",
        ),
        pytest.param(
            "ex0",
            "def going_out_weights():\n    return [0.5, 0.5, 0.5]",
            "return",
            id="the only line",
        ),
        pytest.param(
            "ex4",
            "def gradient_step(weights, biases, d_weights, d_biases, learning_rate):\n"
            "    ws, bs = [], []\n    for i in range(len(weights)):\n"
            "        step_w = learning_rate * d_weights[i]\n        step_b = d_biases[i]\n"
            "        ws.append(weights[i] - step_w)\n        bs.append(biases[i] - step_b)\n"
            "    return ws, bs",
            "step_b = ",
            id="unlike its twin",
        ),
    ],
)
def test_the_line_where_the_fault_starts(name, code, at, located):
    _, line, _ = located(name, code)
    assert at in line


def test_odd_edits_that_come_nearer_name_no_line(located):
    code = "def weighted_sum(x, w):\n    s, i = 1, 0\n    while i < len(x) - 1:\n"
    code += "        s = s + w[i] * x[i]\n        i = i + 1\n    return s"
    _, line, _ = located("ex0", code)
    assert "s = s +" not in (line or "")
