"""Students' drafts. The last one saved wins, and whatever it had not seen becomes a backup."""

import sqlite3
import time
from typing import Annotated, Any

import msgspec

from nnkit.course.answer import MAX_CODE_BYTES
from nnkit.server.limits import MOST_BACKUPS

Code = Annotated[str, msgspec.Meta(max_length=MAX_CODE_BYTES)]


class Checked(msgspec.Struct):
    score: float
    most: float
    passed: bool
    stale: bool


class Backup(msgspec.Struct):
    time: float  # in milliseconds, as a browser counts
    code: Code


class Draft(msgspec.Struct):
    code: Code
    revision: int  # the one that it builds on
    checked: Checked | None = None
    backups: Annotated[list[Backup], msgspec.Meta(max_length=MOST_BACKUPS)] = []


def load(database: sqlite3.Connection, account: str, exercise: str) -> Draft | None:
    query = "SELECT code, revision, checked FROM drafts WHERE account = ? AND exercise = ?"
    if not (row := database.execute(query, [account, exercise]).fetchone()):
        return None
    code, revision, checked = row
    query = "SELECT time, code FROM backups WHERE account = ? AND exercise = ?"
    backups = [Backup(*found) for found in database.execute(query, [account, exercise])]
    return Draft(code, revision, msgspec.json.decode(checked, type=Checked | None), backups)


def save(database: sqlite3.Connection, account: str, exercise: str, draft: Draft) -> dict[str, Any]:
    """Returns the new revision, and the other device's text if there was one."""
    query = "SELECT code, revision FROM drafts WHERE account = ? AND exercise = ?"
    code, revision = database.execute(query, [account, exercise]).fetchone() or (draft.code, 0)
    displaced = []
    if revision != draft.revision and code != draft.code:
        displaced.append(Backup(1000 * time.time(), code))
    _back_up(database, account, exercise, draft.backups + displaced)
    values = account, exercise, revision + 1, msgspec.json.encode(draft.checked), draft.code
    database.execute("REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", values)
    return {"revision": revision + 1, "displaced": displaced}


def _back_up(database: sqlite3.Connection, account: str, exercise: str, new: list[Backup]) -> None:
    if not new:
        return
    rows = [(account, exercise, backup.time, backup.code) for backup in new]
    database.executemany("REPLACE INTO backups VALUES (?, ?, ?, ?)", rows)
    # By order of arrival: a device's clock may be wrong.
    old = "SELECT rowid FROM backups WHERE account = ? AND exercise = ? ORDER BY rowid DESC"
    statement = f"DELETE FROM backups WHERE rowid IN ({old} LIMIT -1 OFFSET {MOST_BACKUPS})"
    database.execute(statement, [account, exercise])


def merge(database: sqlite3.Connection, gone: str, kept: str) -> None:
    """Where both have a draft, the one of `gone` becomes a backup."""
    query = "SELECT exercise FROM drafts WHERE account = ?"
    for (exercise,) in database.execute(query, [gone]).fetchall():
        theirs, ours = load(database, gone, exercise), load(database, kept, exercise)
        assert theirs
        if ours:
            ours.backups = [*theirs.backups, Backup(1000 * time.time(), theirs.code)]
        save(database, kept, exercise, ours or theirs)
