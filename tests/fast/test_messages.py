"""Every blind answer's whole message. NNKIT_SNAPSHOTS=write records new wording, for review."""

import os
import textwrap
from pathlib import Path

import numpy as np
import pytest
from support import blind_answers, exercises_but

from nnkit.course.answer import Answer

RECORDED_WITH = "2.6."  # numpy


def transcript(name, result):
    lines = [f"== {name}: {result.score:g}/{result.max_score:g}", *result.notes]
    for function in result.functions:
        if not function.passed:
            lines.append(f"{function.name}: {function.verdict} [{function.mistake or ''}]")
            lines.append(textwrap.indent(function.message, "    "))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", exercises_but("ex7", "ex8"))
def test_blind_answers(name, engine):
    rows = [row for row in blind_answers() if row["exercise"] == name]
    results = engine(name).mark_all(Answer.of(row["source"]) for row in rows)
    assert [result.passed for result in results] == [row["right"] for row in rows]
    if not np.__version__.startswith(RECORDED_WITH):
        pytest.skip("messages quote numpy's errors, whose words depend on its version")
    text = "\n".join(transcript(row["id"], result) for row, result in zip(rows, results))
    snapshot = Path(__file__).with_name("snapshots") / f"{name}.txt"
    if os.environ.get("NNKIT_SNAPSHOTS") == "write":
        snapshot.write_text(text, "utf-8")
    assert text == snapshot.read_text("utf-8")
