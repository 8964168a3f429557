"""Runs the commands' own code for the server, in a process apart.

That code waits for the class's lock, and grades for seconds on end. Students must wait for neither,
so they are answered from an `Outlook`, which is made again whenever the class changes.
"""

import asyncio
import contextlib
import multiprocessing
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path
from typing import Any

from nnkit.classroom import update
from nnkit.classroom.workers import become_a_worker
from nnkit.errors import UserError
from nnkit.i18n import _, language, speaking
from nnkit.server import outlook, tasks
from nnkit.server.outlook import Outlook

PAUSE = 0.5  # seconds between two looks at the class's files


class Office:
    outlook: Outlook

    def __init__(self, root: Path) -> None:
        self.root = root
        self.to_grade: set[str] = set()
        self.is_behind = False  # the accounts have changed since the outlook was made
        self.problem = ""  # why the class cannot be read or graded just now
        self._pool = self._new_pool()
        self._stamp: object = None
        self._site = ""

    async def run[T](self, task: Callable[..., T], *given: Any) -> T:
        """`task` takes the open class, then what is given."""
        arguments = self.root, language(), self._site, task, given
        try:
            work = self._pool.submit(_in_the_class, *arguments)
        except BrokenExecutor:  # the helper was killed while it was idle
            self._pool = self._new_pool()
            work = self._pool.submit(_in_the_class, *arguments)
        try:
            result, fresh, self._stamp = await asyncio.wrap_future(work)
        except BrokenExecutor:
            self._pool = self._new_pool()
            raise UserError(_("A grading process was killed.")) from None
        fresh.site = fresh.site or self.outlook.site
        self.outlook, self._site = fresh, fresh.site_version
        return result

    async def watch(self) -> None:
        """Follows what commands do meanwhile, and grades hand-ins as they arrive."""
        while True:
            await asyncio.sleep(PAUSE)
            stamp = outlook.stamp(self.outlook.watched)
            if self.to_grade or self.is_behind or stamp != self._stamp:
                names, self.to_grade, self.is_behind = sorted(self.to_grade), set(), False
                try:
                    await self.run(tasks.grade_arrivals, names)
                    self.problem = ""
                except (UserError, OSError, sqlite3.Error) as error:
                    self.problem = str(error)
                    self.to_grade.update(names)
                    await asyncio.sleep(10 * PAUSE)

    def close(self) -> None:
        for process in multiprocessing.active_children():  # any command can be interrupted
            process.kill()
        self._pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start)


def _start() -> None:
    become_a_worker()
    with contextlib.suppress(AttributeError):  # Windows has no such thing
        os.nice(5)


def _in_the_class(
    root: Path, code: str, site: str, task: Callable[..., Any], given: tuple[Any, ...]
) -> tuple[Any, Outlook, object]:
    with speaking(code), update.opened(root) as state:
        result = task(state, *given)
        found = outlook.of(state, site)
        return result, found, outlook.stamp(found.watched)
