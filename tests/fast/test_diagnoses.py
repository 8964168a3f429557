"""Each general diagnosis has an answer that gets it, so none can be removed unnoticed."""

import functools
from pathlib import Path

import pytest
from support import COURSE, blind_answers, examples, notebook_of

from nnkit.authoring import variants
from nnkit.course.answer import Answer
from nnkit.explain.topics import topics

WRITTEN = examples(Path(__file__).with_name("diagnoses.toml"))
BLIND = {
    "broadcast_to_square": "subtle/ex6-w10",
    "fails_on_negatives": "subtle/ex5-w03",
    "fails_on_repeats": "subtle/ex6-w19",
    "fails_on_transposed": "subtle/ex1-w19",
    "float32": "subtle/ex1-w20",
    "not_finite": "subtle/ex1-w04",
    "shifted": "subtle/ex6-w21",
    "shuffled": "subtle/ex4-w08",
    "too_short": "subtle/ex5-w16",
    "wrong_far_from_zero": "subtle/ex1-w11",
    "wrong_for_negatives": "subtle/ex1-w15",
}
GENERAL = {name for names in topics().values() for name in names.split()}
NEED_A_PROCESS = {"process_died", "too_many_threads"}  # see test_rough_input.py
NEED_ANOTHER_PYTHON = {"not_portable"}  # see test_one_verdict.py


@functools.cache
def all_examples():
    found = {}
    for exercise in reversed(COURSE.exercises.values()):
        listed = variants.read(exercise, "mistakes.py")
        own = {variant.name for variant in listed if variant.text}
        found |= {v.name: (exercise.id, v.answer) for v in listed if v.name not in own}
    blind = {row["id"]: (row["exercise"], Answer.of(row["source"])) for row in blind_answers()}
    found |= {mistake: blind[name] for mistake, name in BLIND.items()}
    found |= {name: (row["exercise"].id, row["answer"]) for name, row in WRITTEN.items()}
    in_text = notebook_of(("markdown", "def sigmoid(z):\n    return z"), "import numpy")
    return found | {"markdown_cell": ("ex1", Answer.parse(".ipynb", in_text.encode()))}


@pytest.mark.parametrize("mistake", sorted(GENERAL - NEED_A_PROCESS - NEED_ANOTHER_PYTHON))
def test_a_general_diagnosis(mistake, engine):
    name, answer = all_examples()[mistake]
    first = engine(name).mark(answer).first_to_fix
    assert first.mistake == mistake, first.message
