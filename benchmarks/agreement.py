"""Do `check` and grading agree, on every back end and between versions of Python and numpy?

python benchmarks/agreement.py [--python OTHER]... [--every N]

The answers are the catalogues, the blind answers and tests/portability.toml. Each other Python
needs nnkit's dependencies. It prints each answer whose scores differ, and fails if there is one.
"""

import argparse
import contextlib
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
import numpy as np

from nnkit.authoring import variants
from nnkit.course.answer import Answer, code_cell
from nnkit.course.model import Course, Exercise, read_text
from nnkit.engine.engine import Engine
from nnkit.errors import GradingFault
from nnkit.sandbox.inline import InlineSandbox
from nnkit.sandbox.launch import SpawnedSandbox, new_sandbox

ROOT = Path(__file__).parents[1]
# A run's sandbox, and its secret if it grades.
RUNS = {
    "check": (new_sandbox, None),
    "grading": (lambda: new_sandbox(confined=True), "agreement"),
    "inline": (InlineSandbox, None),
    "spawned": (SpawnedSandbox, None),
}
Scores = dict[str, float | None]  # None: not graded


def answers(exercise: Exercise, every: int) -> Iterator[tuple[str, Answer]]:
    usual = [
        (f"{exercise.id}/{filename}:{variant.line}", variant.answer)
        for filename in ("right.py", "mistakes.py")
        for variant in variants.read(exercise, filename)
    ]
    for path in sorted(ROOT.glob("benchmarks/blind_answers/*.jsonl")):
        for row in map(json.loads, read_text(path).splitlines()):
            if row["exercise"] == exercise.id:
                usual.append((f"{path.stem}/{row['id']}", Answer.of(row["source"])))
    yield from usual[::every]
    for name, row in msgspec.toml.decode(read_text(ROOT / "tests/portability.toml")).items():
        if row["exercise"] == exercise.id:
            code = row["code"] if row.get("whole") else f"{exercise.reference}\n{row['code']}"
            notebook = Answer.parse(".ipynb", json.dumps({"cells": [code_cell(code)]}).encode())
            yield name, notebook if row.get("notebook") else Answer.of(code)


def scores(run: str, every: int) -> Scores:
    start, secret = RUNS[run]
    found: Scores = {}
    with contextlib.closing(start()) as sandbox:
        for exercise in Course(ROOT).exercises.values():
            named = dict(answers(exercise, every))
            for name, result in zip(
                named, Engine(exercise, sandbox, secret).mark_all(named.values())
            ):
                found[name] = None if isinstance(result, GradingFault) else result.score
    return found


def scores_on(python: str, run: str, every: int) -> tuple[str, Scores]:
    command = [python, __file__, "--only", run, "--every", str(every)]
    variables = {"PYTHONPATH": str(ROOT / "autograder"), "OPENBLAS_NUM_THREADS": "1"}
    return json.loads(subprocess.check_output(command, env=os.environ | variables))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", action="append", default=[], metavar="OTHER")
    parser.add_argument("--every", type=int, default=1, help="take one answer in N")
    parser.add_argument("--only", choices=RUNS, help="print one run's scores as JSON")
    options = parser.parse_args()
    if options.only:
        label = f"{options.only} on {sys.version.split()[0]} with numpy {np.__version__}"
        print(json.dumps([label, scores(options.only, options.every)]))
        return 0
    runs = [(sys.executable, run) for run in RUNS]
    runs += [(python, run) for python in options.python for run in ("check", "grading")]
    return report(dict(scores_on(python, run, options.every) for python, run in runs))


def report(found: dict[str, Scores]) -> int:
    """Hidden cases may take more from a wrong answer than the check did, so each has its own."""
    names, differing = next(iter(found.values())), 0
    for name in names:
        checks = {run[name] for label, run in found.items() if not label.startswith("grading")}
        grades = {run[name] for label, run in found.items() if label.startswith("grading")}
        if len(checks) > 1 or len(grades) > 1 or (checks == {10}) != (grades == {10}):
            differing += 1
            print(name, {label: run[name] for label, run in found.items()})
    print("\n".join(found), f"\n{len(names)} answers; scores differ for {differing}.")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main())
