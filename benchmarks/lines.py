"""How often `check` points at the right line, on answers whose faulty lines were marked first.

python benchmarks/lines.py [--show]

With --show, each message is printed beside the true fault, to be judged.
"""

import argparse
import collections
import contextlib
import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from nnkit.authoring.build import build
from nnkit.course.answer import Answer
from nnkit.course.model import Course
from nnkit.engine.engine import Engine
from nnkit.result import FunctionResult, Result
from nnkit.sandbox.launch import new_sandbox

HERE = Path(__file__).parent / "marked_answers"


def located(engine: Engine, source: str) -> tuple[FunctionResult, float]:
    """The first function to fix, and the seconds from the verdict to its line."""
    verdicts: list[float] = []

    def first_to_fix(result: Result) -> list[FunctionResult | None]:
        verdicts.append(time.perf_counter())
        return [result.first_to_fix]

    result = engine.mark(Answer.of(source), locate=first_to_fix)
    seconds = time.perf_counter() - verdicts[0]
    without = engine.mark(Answer.of(source))
    assert [(f.status, f.score) for f in result.functions] == [
        (f.status, f.score) for f in without.functions
    ]
    assert result.first_to_fix
    return result.first_to_fix, seconds


def outcome(answer: dict[str, Any], first: FunctionResult) -> str:
    if first.line is None:
        return "no line"
    return "right line" if any(first.line in fault for fault in answer["lines"]) else "wrong line"


def measure(course: Course, path: Path, show: bool) -> None:
    answers = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    tally: dict[int, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    times = []
    with contextlib.closing(new_sandbox()) as sandbox:
        engines = {name: Engine(exercise, sandbox) for name, exercise in course.exercises.items()}
        for answer in answers:
            first, seconds = located(engines[answer["exercise"]], answer["source"])
            times.append(seconds)
            tally[len(answer["lines"])][outcome(answer, first)] += 1
            if show:
                print(f"\n== {answer['id']}: {outcome(answer, first)}; marked {answer['lines']}")
                print(f"fault: {answer['fault']}\n{first.message}")
    for faults, counts in sorted(tally.items()):
        print(f"{path.stem}, {faults} fault(s), {counts.total()} answers: {dict(counts)}")
    print(f"{path.stem}: median {statistics.median(times):.2f} s, longest {max(times):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true")
    show = parser.parse_args().show
    measure(Course.installed(), HERE / "course.jsonl", show)
    with tempfile.TemporaryDirectory() as folder:
        other = Course(shutil.copytree(HERE / "other_subjects", Path(folder, "course")))
        for exercise in other.exercises.values():
            build(exercise)
        measure(other, HERE / "other_subjects.jsonl", show)


if __name__ == "__main__":
    main()
