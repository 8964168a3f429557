"""Grade answers that were written without sight of the graders, and count the outcomes.

python benchmarks/blind.py ANSWERS.jsonl [--show]

With --show, each wrong answer's message is printed beside its true fault, to be judged.
"""

import argparse
import collections
import contextlib
import json
from pathlib import Path

from nnkit.course.answer import Answer
from nnkit.course.model import Course
from nnkit.engine.engine import Engine
from nnkit.result import Result
from nnkit.sandbox.launch import new_sandbox


def outcomes(answer: dict[str, str], checked: Result, graded: Result) -> dict[str, bool]:
    if answer["right"]:
        return {"right answers with full marks": checked.passed and graded.passed}
    first = checked.first_to_fix
    return {
        "wrong answers that lose points": not graded.passed,
        "wrong answers that fail the check": not checked.passed,
        "function at fault reported first": bool(first and first.name == answer["function"]),
        "given a specific cause": bool(first and first.mistake),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    answers = [json.loads(line) for line in options.answers.read_text("utf-8").splitlines()]
    tally = collections.defaultdict(list)
    with contextlib.closing(new_sandbox()) as sandbox:
        for exercise in Course.installed().exercises.values():
            ours = [answer for answer in answers if answer["exercise"] == exercise.id]
            code = [Answer.of(answer["source"]) for answer in ours]
            runs = [map(Engine(exercise, sandbox, secret).mark, code) for secret in (None, "blind")]
            for answer, checked, graded in zip(ours, *runs):
                found = outcomes(answer, checked, graded)
                for name, held in found.items():
                    tally[name].append(held)
                missed = [name for name, held in found.items() if not held]
                if missed or (options.show and not answer["right"]):
                    first = checked.first_to_fix or graded.first_to_fix
                    print(f"{answer['id']} {'NOT: ' + ', '.join(missed) if missed else ''}")
                    print(f"  fault: {answer['fault']}")
                    if first:
                        print(f"  [{first.mistake}] {first.message}".replace("\n", "\n    "))
    for name, held in tally.items():
        print(f"{name}: {sum(held)} of {len(held)}")


if __name__ == "__main__":
    main()
