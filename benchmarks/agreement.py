"""Do `check` and grading agree, on every back end?

python benchmarks/agreement.py [--every N] [RUN]...

The answers are the catalogues, the blind answers and tests/portability.toml. It prints each answer
whose scores differ, and fails if there is one.
"""

import argparse
import contextlib
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from nnkit.authoring import variants
from nnkit.course.answer import Answer
from nnkit.engine.engine import Engine
from nnkit.errors import GradingFault
from nnkit.sandbox.inline import InlineSandbox
from nnkit.sandbox.launch import SpawnedSandbox, new_sandbox
from nnkit.wasm.sandbox import WasmSandbox

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support import COURSE, ROOT, blind_answers, examples

CHECKING = {"check": new_sandbox, "inline": InlineSandbox, "spawned": SpawnedSandbox}
GRADING = {"grading": lambda: new_sandbox(confined=True), "wasm": WasmSandbox}
RUNS = CHECKING | GRADING

Scores = dict[str, float | None]  # None: not graded


def answers(name: str, every: int) -> Iterator[tuple[str, Answer]]:
    usual = [
        (f"{name}/{filename}:{variant.line}", variant.answer)
        for filename in ("right.py", "mistakes.py")
        for variant in variants.read(COURSE[name], filename)
    ]
    usual += [(r["id"], Answer.of(r["source"])) for r in blind_answers() if r["exercise"] == name]
    yield from usual[::every]
    for title, row in examples(ROOT / "tests/portability.toml").items():
        if row["exercise"].id == name:
            yield title, row["answer"]


def scores(run: str, name: str, every: int) -> Scores:
    named = dict(answers(name, every))
    with contextlib.closing(RUNS[run]()) as sandbox:
        engine = Engine(COURSE[name], sandbox, "agreement" if run in GRADING else None)
        results = engine.mark_all(named.values())
    found = (None if isinstance(result, GradingFault) else result.score for result in results)
    return dict(zip(named, found))


def differs(found: Scores) -> bool:
    """Hidden cases may take more from a wrong answer than the check did, so each has its own."""
    checks, grades = ({found[run] for run in runs if run in found} for runs in (CHECKING, GRADING))
    is_a_surprise = checks and grades and (checks == {10}) != (grades == {10})
    return len(checks) > 1 or len(grades) > 1 or bool(is_a_surprise)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", choices=RUNS, metavar="RUN", help=", ".join(RUNS))
    parser.add_argument("--every", type=int, default=1, help="take one answer in N")
    options = parser.parse_args()
    runs, count, differing = options.runs or list(RUNS), 0, 0
    with ProcessPoolExecutor() as pool:
        started = [
            {run: pool.submit(scores, run, name, options.every) for run in runs}
            for name in COURSE.exercises
        ]
        for futures in started:
            for title in futures[runs[0]].result():
                found = {run: future.result()[title] for run, future in futures.items()}
                count += 1
                if differs(found):
                    differing += 1
                    print(title, found, flush=True)
    print(f"{count} answers, in {', '.join(runs)}; scores differ for {differing}.")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main())
