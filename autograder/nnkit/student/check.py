"""Checking an answer, and remembering the result for the commands that run no code."""

import contextlib
import functools
import hashlib
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from nnkit import files
from nnkit.course.answer import Answer
from nnkit.errors import UserError
from nnkit.result import Result
from nnkit.student import STATE
from nnkit.student.workspace import AnswerFile, Workspace

if TYPE_CHECKING:
    from nnkit.engine.engine import Locator
    from nnkit.sandbox.interface import Sandbox

WATCH_SECONDS, SETTLE_SECONDS = 0.008, 0.002


class LastCheck(files.Stored):
    digest: str
    result: Result
    checks: str = ""  # `Exercise.checks_digest`


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.sha256(file.read(100_000_000)).hexdigest()


def last_result(workspace: Workspace, file: AnswerFile) -> Result | None:
    """The last check's result, unless the file has changed since."""
    with contextlib.suppress(OSError, UserError):
        last = files.load(_record(workspace, file), LastCheck)
        if last.digest == digest(file.path) and last.checks in ("", file.exercise.checks_digest()):
            return last.result
    return None


def _record(workspace: Workspace, file: AnswerFile) -> Path:
    return workspace.root / ".nnkit" / "checks" / f"{file.exercise.id}.json"


class Checker:
    def __init__(
        self, workspace: Workspace, file: AnswerFile, sandbox: Sandbox, locate: Locator | None
    ) -> None:
        from nnkit.engine.engine import Engine, no_line

        self.workspace, self.file = workspace, file
        self.last_read = ""  # the digest of the file that the next result is for
        self._mark = functools.partial(
            Engine(file.exercise, sandbox).mark, locate=locate or no_line
        )

    def check(self) -> Result:
        return self._result(self._read())

    def watch(self, show: Callable[[Result], None]) -> None:
        """Show a result now, and another each time that the file is saved."""
        for answer in self._saves():
            show(self._result(answer))

    def _read(self) -> Answer:
        self.last_read = digest(self.file.path)
        return Answer.read(self.file.path)

    def _result(self, answer: Answer) -> Result:
        result = self._mark(answer)
        if self.workspace.is_served:
            from nnkit.student.served import report_in_the_background

            with contextlib.suppress(OSError):
                report_in_the_background(self.workspace, answer, result)
        if (self.workspace.root / STATE).exists():
            last = LastCheck(self.last_read, result, self.file.exercise.checks_digest())
            with contextlib.suppress(OSError):  # a full disk must not hide the verdict
                files.save(_record(self.workspace, self.file), last)
        return result

    def _saves(self) -> Iterator[Answer]:
        """By polling, since a school's network drive sends no events."""
        seen = self._version()
        yield self._read()
        while True:
            with contextlib.suppress(FileNotFoundError, PermissionError):  # in the midst of a save
                if (now := self._version()) != seen:
                    time.sleep(SETTLE_SECONDS)  # an editor empties the file before it writes
                    if now == self._version():
                        answer, seen = self._read(), now
                        yield answer
            time.sleep(WATCH_SECONDS)

    def _version(self) -> tuple[int, int]:
        status = self.file.path.stat()
        return status.st_mtime_ns, status.st_size


def check(workspace: Workspace, file: AnswerFile, locate: Locator | None = None) -> Result:
    from nnkit.sandbox.launch import new_sandbox

    with contextlib.closing(new_sandbox()) as sandbox:
        return Checker(workspace, file, sandbox, locate).check()
