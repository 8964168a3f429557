"""Marking many answers on every core, each worker with its own confined sandbox."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from pathlib import Path

from nnkit.classroom.confinement import confined_sandbox
from nnkit.classroom.folder import Classroom
from nnkit.classroom.kept import kept_answer
from nnkit.classroom.record.facts import HandIn
from nnkit.course.model import Exercise
from nnkit.errors import GradingFault
from nnkit.i18n import _, language, speaking
from nnkit.result import Result
from nnkit.sandbox.launch import NoConfinement, new_sandbox
lazy from nnkit.engine.engine import Engine

LARGEST_CHUNK = 25  # answers that a worker takes at once

Outcomes = dict[str, Result | GradingFault]  # by the digest of the answer


class Worker:
    """An engine whose confinement has just been proved, or that the teacher has let do without."""

    def __init__(self, classroom: Classroom, exercise: Exercise) -> None:
        self.classroom, self.exercise = classroom, exercise
        self.confined = True
        try:
            self.sandbox = confined_sandbox(classroom, exercise)
        except NoConfinement as cause:
            if not classroom.settings.allow_unconfined:
                message = _(
                    "Students' code cannot be confined here ({cause}), so nothing was graded. "
                    "To run it with your own rights, set allow_unconfined = true in class.toml."
                )
                raise GradingFault(message.format(cause=cause)) from None
            self.confined, self.sandbox = False, new_sandbox()
        self.engine = Engine(exercise, self.sandbox, classroom.secret)

    def mark(self, hand_ins: list[HandIn]) -> Outcomes:
        outcomes: Outcomes = {}
        answers = {}
        for hand_in in hand_ins:
            if answer := kept_answer(self.classroom, hand_in):
                answers[hand_in.answer] = answer
            else:
                message = _("handins/{path} is lost or changed. Collect that work again.")
                outcomes[hand_in.answer] = GradingFault(message.format(path=hand_in.kept))
        with speaking(self.classroom.settings.language):
            return outcomes | dict(zip(answers, self.engine.mark_all(answers.values())))


_worker: Worker | None = None


def become_a_worker() -> None:
    """Ctrl+C is left to the parent, with which this process ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _mark(root: Path, exercise: str, code: str, hand_ins: list[HandIn]) -> tuple[Outcomes, bool]:
    global _worker
    with speaking(code):
        if _worker is None:
            classroom = Classroom(root)
            _worker = Worker(classroom, classroom.course[exercise])
        return _worker.mark(hand_ins), _worker.confined


def mark_in_parallel(
    classroom: Classroom, exercise: Exercise, hand_ins: list[HandIn]
) -> Generator[tuple[Outcomes, bool]]:
    """Outcomes as they come, each lot with whether it was confined."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    workers = min(cores, len(hand_ins), 60)
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with ProcessPoolExecutor(workers, context, become_a_worker) as pool:
        try:
            arguments = classroom.root, exercise.id, language()
            chunks = {pool.submit(_mark, *arguments, c): c for c in _chunks(hand_ins, workers)}
            for future in as_completed(chunks):
                try:
                    yield future.result()
                except BrokenExecutor:
                    fault = GradingFault(_("A grading process was killed."))
                    yield {hand_in.answer: fault for hand_in in chunks[future]}, True
        except BaseException:
            for process in multiprocessing.active_children():
                process.kill()
            raise


def _chunks(hand_ins: list[HandIn], workers: int) -> Iterator[list[HandIn]]:
    """Smaller and smaller, so that the workers finish together."""
    start = 0
    while start < len(hand_ins):
        smallest = min(3, len(hand_ins) // workers)
        size = max(smallest, min(LARGEST_CHUNK, (len(hand_ins) - start) // (2 * workers)))
        yield hand_ins[start : start + size]
        start += size
