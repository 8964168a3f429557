"""The server's hold on its database. Writes that come together share one wait for the disk."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from nnkit.classroom import accounts

Change = Callable[[sqlite3.Connection], Any]


class Store:
    def __init__(self, path: Path) -> None:
        self.reading = accounts.connect(path)
        self._thread = ThreadPoolExecutor(1)
        self._writing = self._thread.submit(accounts.connect, path).result()
        self._waiting: list[tuple[Change, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def rows(self, query: str, *values: Any) -> list[Any]:
        return self.reading.execute(query, values).fetchall()

    async def execute(self, statement: str, *values: Any) -> None:
        await self.write(lambda database: database.execute(statement, values).rowcount)

    async def write[T](self, change: Callable[[sqlite3.Connection], T]) -> T:
        """Returns once the change is on the disk. One that raises leaves no trace."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            work = self._thread.submit(self._commit, [change for change, _done in batch])
            for (_change, done), outcome in zip(batch, await asyncio.wrap_future(work)):
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)

    def _commit(self, changes: list[Change]) -> list[Any]:
        try:
            self._writing.execute("BEGIN IMMEDIATE")
            outcomes = list(map(self._apply, changes))
            self._writing.execute("COMMIT")
        except sqlite3.Error as error:  # a full disk: none of them counts
            with contextlib.suppress(sqlite3.Error):
                self._writing.rollback()
            return [error] * len(changes)
        return outcomes

    def _apply(self, change: Change) -> Any:
        self._writing.execute("SAVEPOINT one")
        try:
            return change(self._writing)
        except sqlite3.Error:
            raise
        except Exception as error:
            self._writing.execute("ROLLBACK TO one")
            return error
