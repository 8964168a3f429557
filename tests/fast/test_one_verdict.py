"""`check` and grading agree, on code that not every Python and numpy would take."""

import math

import pytest
from support import COURSE, ROOT, examples

from nnkit.course.answer import Answer
from nnkit.errors import GradingFault

PORTABILITY = examples(ROOT / "tests/portability.toml")


@pytest.mark.parametrize("name", PORTABILITY)
def test_check_and_grading_agree(name, engine):
    row = PORTABILITY[name]
    checked = engine(row["exercise"].id).mark(row["answer"])
    graded = engine(row["exercise"].id, "secret").mark(row["answer"])
    assert checked.score == graded.score == row["score"]
    if "mistake" in row:
        assert checked.first_to_fix.mistake == row["mistake"]


def notes(engine, code):
    result = engine("ex1").mark(Answer.of(f"{code}\n{COURSE['ex1'].reference}"))
    assert result.passed
    return result.notes


def test_one_missing_package_is_one_note(engine):
    (note,) = notes(engine, "import pandas\ntable = pandas.read_csv('a')\nX = table.values\nX.T")
    assert "pandas" in note


def test_a_note_names_the_statement_that_failed(engine):
    (note,) = notes(engine, "def read(name):\n    return open(name).read()\n\ntext = read('a')")
    assert "line 4" in note.lower()


def test_plotting_is_not_blamed(engine):
    assert notes(engine, "import matplotlib.pyplot as plt\n_, (a, b, c) = plt.subplots(1, 3)") == []


def test_the_global_generators_are_seeded(engine):
    code = "import random, numpy\ndef sigmoid(z):\n    return numpy.random.rand() + random.random()"
    first, second = engine("ex1").mark_all([Answer.of(code)] * 2)
    assert first.functions[0].message == second.functions[0].message


def test_what_only_the_teachers_python_lacks_is_not_graded(engine, monkeypatch):
    monkeypatch.delattr(math, "fsum")
    code = "import math\ndef predict(x, w, threshold=1):\n"
    code += "    return int(math.fsum(a * b for a, b in zip(x, w)) >= threshold)"
    answer = Answer.of(f"{COURSE['ex5'].reference}\n{code}")
    assert engine("ex5").mark(answer).first_to_fix.mistake == "not_portable"
    with pytest.raises(GradingFault, match="predict fails on this version"):
        engine("ex5", "secret").mark(answer)
