"""Messages for a teacher's own exercises, which have no known mistakes: none may mislead."""

import pytest

from nnkit.course.answer import Answer
from nnkit.student.case import failing_call

REFERENCE = """import numpy as np

def is_rising(values):
    return all(a < b for a, b in zip(values, values[1:]))

def trend(values):
    return "up" if values[-1] > values[0] else "down"

def rms_step(w, g, state):
    mean = 0.9 * state["mean"] + 0.1 * g**2
    return w - 0.001 * g / np.sqrt(mean)

def pool(X):
    blocks = X.reshape(1, 2, 2, 2, 2, 2)
    return blocks.max(axis=(3, 5)), (X, 2, 2)

def initials(name):
    letters = [word[0].upper() for word in name.split()]
    return "".join(letters)

def lengths(name):
    return {len(word): word for word in name.split()}

def kelvins(values):
    zero = 273.15
    found = []
    for value in values:
        if value > -1:
            found.append(value + zero)
    return found
"""
GRADER = """from nnkit.graders import kind, numbers

def lists(rng, sizes):
    for i, n in enumerate(sizes(2, 5, more=2)):
        values = numbers(rng, n).tolist()
        yield (sorted(values) if i % 2 else values,)

@kind("is_rising", en="lists")
def test_rising(student, rng, sizes):
    student.is_rising.matches_reference(lists(rng, sizes))
    student.is_rising.matches_reference([([0.5],)])

@kind("trend", en="lists")
def test_trend(student, rng, sizes):
    student.trend.matches_reference(lists(rng, sizes))

@kind("rms_step", en="vectors")
def test_step(student, rng, sizes):
    student.rms_step.matches_reference(
        (numbers(rng, n), numbers(rng, n), {"mean": numbers(rng, n) ** 2, "shape": (n,)})
        for n in sizes(2, 5)
    )

@kind("pool", en="pictures")
def test_pool(student, rng, sizes):
    student.pool.matches_reference((numbers(rng, 1, 2, 4, 4),) for _ in sizes(1, 1))

NAMES = [("ada king",), ("Alan m Turing",), ("emmy Noether",)]

@kind("initials", en="names")
def test_initials(student, rng, sizes):
    student.initials.matches_reference(NAMES)

@kind("lengths", en="names")
def test_lengths(student, rng, sizes):
    student.lengths.matches_reference(NAMES)

@kind("kelvins", en="lists")
def test_kelvins(student, rng, sizes):
    student.kelvins.matches_reference(([0.5, -2.5, n, -0.25, -3, 2.5],) for n in sizes(2, 5))
"""


@pytest.fixture(scope="module")
def other(own_engine):
    functions = ["is_rising", "trend", "rms_step", "pool", "initials", "lengths", "kelvins"]
    return own_engine(REFERENCE, GRADER, functions)


@pytest.mark.parametrize(
    ("old", "new", "said", "not_said"),
    [
        ("return all(", "return not all(", "returned False; expected True", "number"),
        ("return all(", "all(", "It returns nothing", "number"),
        ("return all(a < b", "return [] and all(a < b", "expected True or False", "one number"),
        (
            "a < b for a, b in zip(values, values[1:])",
            "a == b for a, b in zip(values, values)",
            "It gives True in every case",
            "It gives 0",
        ),
        ('"up" if', '"down" if', "returned 'down'; expected 'up'", "decimals"),
        ('"down"', '"up"', "returned 'up'; expected 'down'", "decimals"),
        ("g**2", "abs(g)", "'mean': array(", "close|rounded|clipped|a dict"),
        ("5)), (X, 2, 2)", "5)),", "a tuple of 1 entry; expected a list of 2", "loop"),
        ('"".join(letters)', "list(letters)", "the right pieces, but in a list", "numbers|shape"),
        ("word[0].upper()", "word[0].lower()", "apart from capitals", "index"),
        ('"".join(', '" ".join(', "apart from its spaces", "loop"),
        ("{len(word):", "{len(word) + 9:", "has the key 12,", "a dict|shape"),
        ("word in name.split()}", "word in name.split()[1:]}", "lacks the key 3.", "a dict|shape"),
        ("value > -1", "value > 0", "some are missing", "loop"),
        ("value > -1", "value > -9", "others that should not be there", "loop"),
    ],
)
def test_nothing_misleads(other, old, new, said, not_said):
    source = REFERENCE.replace(old, new)
    graded = other.mark(Answer.of(source)).first_to_fix
    checked = other.mark(Answer.of(source), locate=lambda result: result.functions).first_to_fix
    for message in (graded.message, checked.message):
        assert said in message
        assert not [word for word in not_said.split("|") if word in message]
    assert checked.line is None or new in source.split("\n")[checked.line - 1]


def located(other, old, new):
    answer = Answer.of(REFERENCE.replace(old, new))
    return other.mark(answer, locate=lambda result: result.functions).first_to_fix


def test_a_constant_is_found_however_it_is_mistyped(other):
    message = located(other, "273.15", "272.85").message
    assert "zero = 272.85" in message and "Look at this constant" in message
    assert "273.15" not in message


def test_an_unusual_repair_shows_the_value_and_asks_nothing(other):
    message = located(other, "word[0].upper()", "word.upper()").message
    assert "letters, after this line, is ['ADA', 'KING']" in message and "?" not in message


def test_a_return_is_not_blamed_for_what_a_loop_has_added(other):
    first = located(other, "in values:", "in [*values, max(values) ** 2]:")
    assert "return found" not in first.message


def test_a_special_case_that_is_missing_has_no_line(other):
    code = "def is_rising(values):\n    steps = {a < b for a, b in zip(values, values[1:])}\n"
    code += "    return len(steps) * sum(steps) * 7 == 7"
    answer = Answer.of(f"{REFERENCE}\n{code}")
    first = other.mark(answer, locate=lambda result: result.functions).first_to_fix
    assert first.line is None and "one special case" in first.message


@pytest.mark.parametrize(("old", "new"), [("g**2", "abs(g)"), (".max(", ".min(")])
def test_a_call_with_large_or_nested_arguments_can_be_run(other, old, new, tmp_path):
    code = failing_call(other, Answer.of(REFERENCE.replace(old, new)), tmp_path)
    printed = []
    names = {"print": printed.append}
    exec(f"{REFERENCE}\n{code}", names)
    comments = "\n".join(line[2:] for line in code.split("\n") if line.startswith("# "))
    expected = eval(comments.removeprefix("expected: "), names)
    assert (printed[0][0] == expected[0]).all()
