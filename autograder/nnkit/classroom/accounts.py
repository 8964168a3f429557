""".nnkit/server.db: the class server's accounts, and all that students have sent to it.

A hand-in is safe here before its receipt is given. Any command then takes it into the record.
"""

import contextlib
import secrets
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from nnkit import files
from nnkit.classroom.folder import Classroom
from nnkit.classroom.record.facts import Enrolled, Who
from nnkit.errors import UserError
from nnkit.i18n import _

FORMAT = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS accounts (
    id TEXT PRIMARY KEY, token TEXT NOT NULL UNIQUE, name TEXT NOT NULL, same BLOB,
    new_name TEXT NOT NULL DEFAULT '', removed INTEGER NOT NULL DEFAULT 0,
    merged_into TEXT NOT NULL DEFAULT '');
CREATE TABLE IF NOT EXISTS hand_ins (
    id INTEGER PRIMARY KEY, account TEXT, exercise TEXT, time REAL, file TEXT, digest TEXT,
    passed TEXT, checks TEXT, size INTEGER, data BLOB);
CREATE INDEX IF NOT EXISTS hand_ins_by_account ON hand_ins (account, exercise);
CREATE TABLE IF NOT EXISTS drafts (
    account TEXT, exercise TEXT, revision INTEGER, checked BLOB, code TEXT,
    PRIMARY KEY (account, exercise));
CREATE TABLE IF NOT EXISTS backups (
    account TEXT, exercise TEXT, time REAL, code TEXT, UNIQUE (account, exercise, code));
CREATE TABLE IF NOT EXISTS checks (
    exercise TEXT, account TEXT, time REAL, stuck_on TEXT, since REAL, tries INTEGER,
    functions BLOB, messages BLOB, code TEXT, PRIMARY KEY (exercise, account));
CREATE TABLE IF NOT EXISTS calls (account TEXT PRIMARY KEY, exercise TEXT, time REAL, text TEXT);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@dataclass
class Account:
    id: str
    token: str  # the secret of the personal link
    name: str  # as it was first given
    same: bytes | None  # the `Who` that was invited, in JSON
    new_name: str
    removed: bool
    merged_into: str

    @property
    def who(self) -> Who:
        return Who("server", self.name, number=self.id)

    @property
    def label(self) -> str:
        return self.new_name or self.name

    @property
    def fact(self) -> Enrolled:
        same = msgspec.json.decode(self.same, type=Who) if self.same else None
        return Enrolled(self.who, same, self.new_name, bool(self.removed))


def path_in(classroom: Classroom) -> Path:
    return classroom.private / "server.db"


def connect(path: Path) -> sqlite3.Connection:
    """With no implicit transaction. A commit returns only once it is on the disk."""
    database = sqlite3.connect(path, timeout=30, isolation_level=None)
    try:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        files.require_known_format(path, version, FORMAT)
        database.execute("PRAGMA synchronous = FULL")
        if not version:
            database.execute("PRAGMA journal_mode = WAL")
            database.executescript(_SCHEMA)
    except sqlite3.DatabaseError as error:
        database.close()
        message = _("{path} cannot be opened ({cause}). Free some space, or restore it.")
        raise UserError(message.format(path=path, cause=error)) from None
    return database


@contextlib.contextmanager
def opened(classroom: Classroom) -> Iterator[sqlite3.Connection]:
    with contextlib.closing(connect(path_in(classroom))) as database:
        yield database


def all_in(database: sqlite3.Connection) -> list[Account]:
    return [Account(*row) for row in database.execute("SELECT * FROM accounts ORDER BY rowid")]


def find(database: sqlite3.Connection, account_id: str) -> Account | None:
    row = database.execute("SELECT * FROM accounts WHERE id = ?", [account_id]).fetchone()
    return Account(*row) if row else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def create(database: sqlite3.Connection, name: str, same: Who | None = None) -> Account:
    invited = msgspec.json.encode(same) if same else None
    values = secrets.token_hex(6), new_token(), name, invited
    database.execute("INSERT INTO accounts (id, token, name, same) VALUES (?, ?, ?, ?)", values)
    return Account(*values, "", False, "")


def setting(database: sqlite3.Connection, name: str) -> str:
    row = database.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
    return row[0] if row else ""


def change(database: sqlite3.Connection, name: str, value: str) -> None:
    database.execute("REPLACE INTO settings VALUES (?, ?)", [name, value])
