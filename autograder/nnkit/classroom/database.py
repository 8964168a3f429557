"""The file gradebook.db: making it, mending it, and changing it all at once."""

import contextlib
import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from nnkit.classroom.folder import Classroom
from nnkit.errors import GradingFault
from nnkit.exchange import compact
from nnkit.i18n import _

PATIENCE = 5  # seconds


def _path(classroom: Classroom) -> Path:
    return classroom.root / classroom.settings.gradebook


def _create(path: Path) -> None:
    schema = Path(__file__).with_name("gradebook.sql").read_text()
    draft = path.with_name(f".{path.name}.part")
    draft.unlink(missing_ok=True)
    with contextlib.closing(sqlite3.connect(draft)) as connection:
        connection.executescript(f"BEGIN; {schema} COMMIT;")
    path.with_name(f"{path.name}-journal").unlink(missing_ok=True)  # it was the old file's
    draft.replace(path)


def repair(classroom: Classroom, warnings: list[str]) -> bool:
    """Start a new gradebook if it is lost or damaged, and say whether that was so."""
    path = _path(classroom)
    with _explained(path):
        if path.exists() and path.stat().st_size:
            if not (damage := _damage(path)):
                return False
            warnings.append(_set_aside(classroom, damage))
        _create(path)
    return True


def _damage(path: Path) -> str:
    with contextlib.closing(sqlite3.connect(path, timeout=PATIENCE)) as connection:
        try:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.OperationalError:
            raise  # locked, or out of reach: nothing is wrong with the file
        except sqlite3.DatabaseError as error:
            return str(error)
    return "" if verdict == "ok" else " ".join(verdict.split())[:80]


def _set_aside(classroom: Classroom, damage: str) -> str:
    path = _path(classroom)
    if any(classroom.is_taken(folder.name) for folder in classroom.root.glob("source/*")):
        message = _(
            "{path} is damaged ({cause}), and holds your other assignments' marks. Restore it "
            "from a backup, or move it away: nnkit will then rebuild its own part."
        )
        raise GradingFault(message.format(path=path, cause=damage))
    aside = path.with_name(f"{path.name}.damaged-{compact(datetime.now(UTC))}")
    path.replace(aside)
    text = _(
        "{path} was damaged ({cause}), so it was rebuilt. Only what was typed in the formgrader "
        "since the last command is missing. The old file is {aside}."
    )
    return text.format(path=path.name, cause=damage, aside=aside.name)


@contextlib.contextmanager
def transaction(classroom: Classroom) -> Iterator[sqlite3.Connection]:
    """All of the changes are made, or none."""
    path = _path(classroom)
    with _explained(path):
        connection = sqlite3.connect(path, timeout=PATIENCE)
        with contextlib.closing(connection), connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if "locked" in str(error):
            message = _(
                "{path} is locked by another program ({cause}). "
                "Close it there, then run the command again."
            )
        else:
            message = _("{path} could not be updated ({cause}). No mark was changed.")
        raise GradingFault(message.format(path=path, cause=error)) from None
