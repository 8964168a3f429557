"""The engine's results, each stored under a digest of all that it depends on."""

import contextlib
import functools
import hashlib
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

import msgspec

import nnkit
from nnkit import files
from nnkit.classroom.folder import Classroom
from nnkit.classroom.record.facts import HandIn
from nnkit.course.model import Exercise
from nnkit.errors import GradingFault
from nnkit.result import Result
lazy from nnkit.classroom.workers import mark_in_parallel

Progress = Callable[[int, int], None]


@functools.cache
def code_digest() -> str:
    """Of nnkit's own code and wording, and of the Python and the numpy that run answers."""
    package, numpy = Path(nnkit.__file__).parent, find_spec("numpy")
    assert numpy and numpy.origin
    suffixes = ".py", ".json", ".mo", ".html"
    paths = sorted(path for path in package.rglob("*") if path.suffix in suffixes)
    digest = hashlib.sha256(repr(sys.version_info[:2]).encode())
    for path in [*paths, Path(numpy.origin).with_name("version.py")]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


@dataclass
class Run:
    """What became of the answers that had to be run."""

    count: int = 0
    faults: dict[str, str] = field(default_factory=dict)  # by the digest of the answer
    confined: bool = True


class Results:
    def __init__(self, classroom: Classroom, exercise: Exercise) -> None:
        self.classroom, self.exercise = classroom, exercise
        settings = classroom.settings
        parts = code_digest(), exercise.grading_digest(), settings.language, settings.sandbox
        self.version = hashlib.sha256(repr([*parts, classroom.secret]).encode()).hexdigest()[:16]
        self.folder = classroom.private / "results" / exercise.id / self.version
        self.known: dict[str, Result] = {}

    def load(self, hand_ins: Iterable[HandIn]) -> None:
        decoder = msgspec.json.Decoder(Result)
        for answer in {hand_in.answer for hand_in in hand_ins} - self.known.keys():
            with contextlib.suppress(FileNotFoundError, msgspec.MsgspecError):
                self.known[answer] = decoder.decode((self.folder / f"{answer}.json").read_bytes())

    def run(self, hand_ins: Iterable[HandIn], force: bool, progress: Progress) -> Run:
        """Run each distinct answer that has no result yet, or with `force`, each one."""
        pending = {h.answer: h for h in hand_ins if force or h.answer not in self.known}
        run = Run()
        if not pending:
            return run
        lots = mark_in_parallel(self.classroom, self.exercise, list(pending.values()))
        with contextlib.closing(lots):
            for outcomes, confined in lots:
                run.confined &= confined
                for answer, outcome in outcomes.items():
                    if isinstance(outcome, GradingFault):
                        run.faults[answer] = str(outcome)
                    else:  # stored at once, so that an interrupted run is not wasted
                        files.write(self.folder / f"{answer}.json", msgspec.json.encode(outcome))
                        self.known[answer] = outcome
                run.count += len(outcomes)
                progress(run.count, len(pending))
        return run
