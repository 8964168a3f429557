"""One class's folder in an nbgrader exchange, laid out as stock nbgrader expects."""

import contextlib
import hashlib
import os
import re
import secrets
import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from nnkit import files
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.lms.names import words

TIMESTAMP, SECRET, LABEL = "timestamp.txt", "submission_secret.txt", "handin.json"
_ZONES_WITH_SUMMER_TIME = (
    *("Europe/Paris", "Europe/London", "Europe/Lisbon", "Europe/Athens"),
    *("America/Halifax", "America/New_York", "America/Denver", "America/Los_Angeles"),
)


class Notice(files.Stored):
    """What the whole class may know."""

    timezone: str = "UTC"
    released: list[str] = []
    due: dict[str, datetime] = {}
    group_due: dict[str, dict[str, datetime]] = {}  # for each student's `tag`, where it differs
    exercises: list[str] = []  # all those of the class's course, in its order

    def due_for(self, student: str) -> dict[str, datetime]:
        return self.due | self.group_due.get(tag(student), {})


class Owner(files.Stored):
    """Which class folder posts here."""

    folder: str
    written: datetime
    copied: list[datetime] = []  # what `copied_at` knew by then


class Receipt(msgspec.Struct):
    exercise: str
    file: str
    time: datetime
    digest: str
    work: str = ""  # `Answer.work`


class Label(files.Stored):
    """Travels with a hand-in, whose folder's name can hold only the safe form of an id."""

    student: str = ""
    passed: list[str] = []  # the functions that the student's own check passed
    checks: str = ""  # and which version of the exercise's checks that was


def safe_id(original: str) -> str:
    """Safe in file names, globs, CSV files and nbgrader's pages, and still distinct."""
    original = unicodedata.normalize("NFC", original)
    longest = 49 if re.search(r"-[0-9a-f]{8}$", original) else 40  # one that is made below stays
    safe = re.sub(r"[^\w@. -]+", "_", original)[:longest].lstrip("@. -").rstrip(". ")
    reserved = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", safe, re.IGNORECASE)
    if safe == original and safe and not reserved:
        return safe
    digest = hashlib.sha256(original.encode(errors="replace")).hexdigest()[:8]
    return f"{safe[:40].replace('.', '_') or '_'}-{digest}"


def tag(student: str) -> str:
    """Stands for an id in a file that everybody can read."""
    return hashlib.sha256(repr(sorted(words(student))).encode()).hexdigest()[:16]


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S.%f UTC")


def read_timestamp(text: str, local: str = "UTC") -> datetime | None:
    """Any form that nbgrader writes or reads without doubt. With no zone, it is in UTC.

    An abbreviation such as CEST is tried in the `local` zone first.
    """
    if not (found := re.fullmatch(r"(.*\d)(?: ?([A-Z][\w/+-]*))?", text.strip())):
        return None
    try:
        moment = msgspec.convert(re.sub(r" (?=[+-]\d)", "", found[1]), datetime)
    except msgspec.ValidationError:
        return None
    if not 1971 < moment.year < 9000:
        return None
    return moment if moment.tzinfo else _in_zone(moment, found[2] or "UTC", local)


def _in_zone(clock: datetime, name: str, local: str) -> datetime | None:
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

    if name in ("UTC", "GMT", "Z"):
        return clock.replace(tzinfo=UTC)
    for key in (local, *_ZONES_WITH_SUMMER_TIME):
        for fold in (0, 1):
            if (moment := clock.replace(tzinfo=ZoneInfo(key), fold=fold)).tzname() == name:
                return moment.astimezone(UTC)
    with contextlib.suppress(ZoneInfoNotFoundError, ValueError, OSError):
        return clock.replace(tzinfo=ZoneInfo(name)).astimezone(UTC)
    return None


def compact(moment: datetime) -> str:
    """For names: Windows allows no colon in them."""
    return moment.astimezone(UTC).strftime("%Y%m%dT%H%M%S.%fZ")


def local_time(moment: datetime, zone: str) -> str:
    from zoneinfo import ZoneInfo

    return moment.astimezone(ZoneInfo(zone)).strftime("%Y-%m-%d %H:%M %Z")


@dataclass
class Exchange:
    folder: Path

    @classmethod
    def find(cls, folder: Path) -> Exchange:
        """From the class's folder, or from an exchange's root that holds one class only."""
        found = [p for p in [folder, *sorted(folder.glob("*"))] if os.path.isdir(p / "outbound")]
        if len(found) > 1 and found[0] != folder:
            message = _("{path} holds several classes. Name one of them: {names}.")
            raise UserError(message.format(path=folder, names=", ".join(map(str, found))))
        if not found:
            message = _("{path} is not a class's exchange folder. Ask your teacher for its path.")
            raise UserError(message.format(path=folder))
        return cls(found[0].resolve())

    @property
    def inbound(self) -> Path:
        return self.folder / "inbound"

    def outbound(self, exercise: str = "") -> Path:
        return self.folder / "outbound" / exercise

    def feedback(self, secret: str, exercise: str) -> Path:
        name = hashlib.md5((secret + exercise).encode(), usedforsecurity=False).hexdigest()
        return self.folder / "feedback" / f"{name}.html"

    @property
    def notice(self) -> Notice:
        return files.load_or_new(self.folder / "nnkit.json", Notice)

    def post(self, notice: Notice) -> None:
        files.save(self.folder / "nnkit.json", notice, mode=0o644)

    @property
    def owner_file(self) -> Path:
        return self.folder / "owner.json"

    def copied_at(self) -> list[datetime]:
        """Copying or restoring resets every change time, even where no student can reach."""
        known, witness = [], self.folder / "nnkit.json"
        if self.owner_file.exists():
            owner, witness = files.load(self.owner_file, Owner), self.owner_file
            known, written = owner.copied, owner.written.timestamp()
        elif witness.exists():
            written = witness.stat().st_mtime
        else:
            return []
        changed = witness.stat().st_ctime
        if changed - written < 1:
            return known
        return [*known, datetime.fromtimestamp(changed, UTC)]

    def create(self, group: int | None = None) -> None:
        """Sticky folders, so that nobody can move or replace what is not theirs."""
        if not self.folder.parent.exists():
            self.folder.parent.mkdir(parents=True)
            self.folder.parent.chmod(0o1777)
        modes = {"": 0o755, "outbound": 0o755, "inbound": 0o3733, "feedback": 0o711}
        for name, mode in modes.items():
            path = self.folder / name
            path.mkdir(exist_ok=True)
            if group is not None:
                os.chown(path, -1, group)
            path.chmod(mode if group is None else mode | 0o2070)

    def hand_in(
        self, label: Label, exercise: str, contents: dict[str, bytes], now: datetime
    ) -> None:
        """Built under a hidden name and then renamed, so that nobody collects half of it."""
        name = f"{safe_id(label.student)}+{exercise}+{compact(now)}+{secrets.token_urlsafe(9)}"
        draft = self.inbound / f".{secrets.token_hex(16)}"
        draft.mkdir()
        try:
            files.save(draft / LABEL, label, mode=0o644)
            for filename, data in contents.items():
                files.write(draft / filename, data, mode=0o644, durable=True)
            draft.chmod(0o755)
            draft.rename(self.inbound / name)
        except BaseException:
            import shutil

            shutil.rmtree(draft, ignore_errors=True)
            raise
