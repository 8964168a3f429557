"""Every mutant of each reference, where `course verify` tries a sample.

python benchmarks/mutate.py [EX...]

Each mutant meets its own function's visible checks alone, then its hidden graders alone.
One that passes either must be listed in equivalent_mutants.toml, with the reason why it is right.
"""

import argparse
import contextlib
import sys
from pathlib import Path

import msgspec

from nnkit.authoring.mutants import trials
from nnkit.course.model import Course, read_text
from nnkit.sandbox.launch import new_sandbox

EQUIVALENT = Path(__file__).with_name("equivalent_mutants.toml")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exercises", nargs="*", metavar="EX")
    course, unexplained = Course.installed(), 0
    equivalent = msgspec.toml.decode(read_text(EQUIVALENT))
    with contextlib.closing(new_sandbox()) as sandbox:
        for name in parser.parse_args().exercises or course.exercises:
            found, listed = (
                trials(course[name], sandbox, most=10**6),
                equivalent.get(course[name].id, {}),
            )
            alive = {mutant: sets for mutant, sets in found.items() if sets}
            real = [m for m in alive if m not in listed and m.partition(":")[0] not in listed]
            print(
                f"{name}: {len(found)} mutants, {len(found) - len(alive)} killed, "
                f"{len(alive) - len(real)} meet the contract, {len(real)} survive"
            )
            for mutant in real:
                print(f"  passes {' and '.join(alive[mutant])}: {mutant}")
            unexplained += len(real)
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
