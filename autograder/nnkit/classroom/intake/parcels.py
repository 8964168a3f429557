"""What one student handed in, in a folder or a zip, and the answer among it."""

import collections
import contextlib
import functools
import io
import itertools
import os
import stat
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from nnkit.course.answer import MAX_CODE_BYTES, MAX_FILE_BYTES, Answer, suffix_of, too_large
from nnkit.course.choose import Candidate, choose, could_be_meant, is_named_for, written
from nnkit.course.model import Exercise
from nnkit.exchange import Label
from nnkit.i18n import _
from nnkit.lms import names
from nnkit.lms.names import Sender

MAX_ENTRIES = 20_000  # for one student, a virtual environment included
MAX_DEPTH = 10
MAX_ZIPS, MAX_NESTED_ZIPS = 3, 2
MAX_OPENED = 500
MAX_CANDIDATES = 20  # files that name one of the exercise's functions
_CLUTTER = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "venv", "backups"}


class Unreadable(Exception):
    """One student's file cannot be taken. The text says why."""


@dataclass
class Item:
    path: str
    size: int
    saved: float
    read: Callable[[], bytes]
    changed: float = 0  # the file system's own record, which nobody can set back
    cut: bool = False  # not a file: it stands for those that were past a limit

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


@dataclass
class Parcel:
    sender: Sender
    items: list[Item] = field(default_factory=list)
    origin: str = ""  # its folder in the exchange
    time: datetime | None = None
    stamp: datetime | None = None
    label: Label = field(default_factory=Label)
    owner: int | None = None  # the account that sent it, where that proves anything
    notes: list[str] = field(default_factory=list)

    def text(self, name: str) -> str:
        """One of the small files that travel with the work."""
        for item in self.items:
            if item.path == name and item.size < 1000:
                with contextlib.suppress(Unreadable):
                    return item.read().decode(errors="replace")
        return ""


@dataclass
class Opened:
    answer: Answer
    file: str = ""
    saved: float = 0
    originals: dict[str, bytes] = field(default_factory=dict)  # the answer's first
    notes: list[str] = field(default_factory=list)
    rivals: list[str] = field(default_factory=list)  # other files that could as well be the answer


def is_clutter(part: str) -> bool:
    """Someone with one name may have "." for a first name, which hides nothing."""
    if not part.startswith("."):
        return part in _CLUTTER
    moodles = "_assignsubmission_" in part and names.parse([part])
    return not (part in (".", "..") or part.startswith(". ") or moodles)


def in_folder(
    folder: Path, owner: int | None = None, deep: bool = True, limit: int = MAX_ENTRIES
) -> list[Item]:
    """Regular files only, and no link is followed. With an owner, that user's files only."""
    items, pending = [], collections.deque([(str(folder), "", changed_at(folder.lstat()))])
    seen, too_deep = 0, False
    while pending and seen <= limit:
        directory, prefix, changed = pending.popleft()
        with (
            contextlib.suppress(PermissionError, FileNotFoundError),
            os.scandir(directory) as entries,
        ):
            for entry in itertools.islice(entries, limit + 1 - seen):
                seen += 1
                status = os.lstat(entry.path)
                path, latest = prefix + tidy(entry.name), max(changed, changed_at(status))
                if is_clutter(entry.name) or owner not in (None, status.st_uid):
                    continue
                if stat.S_ISREG(status.st_mode):
                    read = functools.partial(_read_file, entry.path, status)
                    items.append(Item(path, status.st_size, status.st_mtime, read, latest))
                elif stat.S_ISDIR(status.st_mode) and deep and not _is_venv(entry.path):
                    if path.count("/") < MAX_DEPTH:
                        pending.append((entry.path, f"{path}/", latest))
                    else:
                        too_deep = True
    items.sort(key=lambda item: item.path)
    return [*items, Item("", 0, 0, bytes, cut=True)] if seen > limit or too_deep else items


def changed_at(status: os.stat_result) -> float:
    """On Windows, st_ctime is when a file was made, and overwriting it moves st_mtime alone."""
    return max(status.st_ctime, status.st_mtime)


def moment_of(seconds: float) -> datetime:
    """A file's date can be set to anything."""
    return datetime.fromtimestamp(min(max(0, seconds), 2**32), UTC)


def _is_venv(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, "pyvenv.cfg"))


def _read_file(path: str, listed: os.stat_result) -> bytes:
    """Its owner may still be at work: it must be the very file that was listed, unchanged."""
    flags = sum(getattr(os, name, 0) for name in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))
    try:
        with open(os.open(path, flags), "rb") as file:
            data = (
                file.read(listed.st_size)
                if os.path.samestat(os.fstat(file.fileno()), listed)
                else None
            )
        now = os.lstat(path)
    except OSError as error:
        raise Unreadable(error.strerror) from None
    if data is None or now.st_ctime_ns != listed.st_ctime_ns:
        raise Unreadable(_("it changed while it was being read"))
    return data


def in_zip(archive: zipfile.ZipFile) -> list[Item]:
    """Entries are only ever read, so a name such as ../x leads nowhere."""
    items = []
    for entry in archive.infolist():
        name = entry.filename
        if not entry.flag_bits & 0x800:  # macOS and PHP write UTF-8 without saying so
            with contextlib.suppress(UnicodeError):
                name = name.encode("cp437").decode()
        parts = tidy(name).replace("\\", "/").split("/")
        if (
            parts[-1]
            and not any(map(is_clutter, parts))
            and not stat.S_ISLNK(entry.external_attr >> 16)
        ):
            path = "/".join(part for part in parts if part not in ("", "."))
            saved = time.mktime((*entry.date_time, 0, 0, -1))
            items.append(
                Item(path, entry.file_size, saved, functools.partial(_read_entry, archive, entry))
            )
    return items


def _read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    try:
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable(_("its compression is unusual"))  # and could not be stopped at a size
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError) as error:
        raise Unreadable(str(error)[:100]) from None


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def _unzipped(items: list[Item], problems: list[str], depth: int = 0) -> Iterator[Item]:
    archives = [item for item in items if item.name.lower().endswith(".zip")]
    room = MAX_ZIPS if depth < MAX_NESTED_ZIPS else 0
    yield from (item for item in items if not item.cut)
    if any(item.cut for item in items):
        problems.append(_("Not all was read: the limit is 20,000 files, in folders 10 deep."))
    if archives[room:]:
        text = _("{name} was not opened: the limit is 3 zips side by side, and 2 deep.")
        problems.append(text.format(name=archives[room].name))
    for item in archives[:room]:
        try:
            data = _read(item)
            if data.count(b"PK\1\2") > MAX_ENTRIES:  # counted before they are all parsed
                raise Unreadable(_("it holds more than 20,000 files"))
            inner = in_zip(zipfile.ZipFile(io.BytesIO(data)))
        except (Unreadable, zipfile.BadZipFile, ValueError, NotImplementedError, OSError) as error:
            problems.append(_cannot_read(item, error))
            continue
        for found in inner:
            found.path = f"{item.path}/{found.path}"
        yield from _unzipped(inner, problems, depth + 1)


def _read(item: Item) -> bytes:
    if item.size > MAX_FILE_BYTES:
        raise Unreadable
    return item.read()


def _cannot_read(item: Item, error: Exception) -> str:
    if item.size > MAX_FILE_BYTES:
        return too_large(item.name)
    return _("{name} could not be read: {cause}.").format(name=item.name, cause=error)


def _candidates(
    exercise: Exercise, items: list[Item], problems: list[str]
) -> Iterator[tuple[Candidate, bytes | None]]:
    """The likeliest file, and each other one that names a function or cannot be read."""

    def likelihood(item: Item) -> tuple[bool, bool, int]:
        unnamed = exercise.id.lower() not in item.name.lower()
        return not suffix_of(item.name), unnamed, item.path.count("/")

    possible = [i for i in items if suffix_of(i.name) or _may_be_code(i)]
    if len(possible) > MAX_OPENED:
        problems.append(_("Not all was read: the limit is 500 files that could be the answer."))
    room = 2 * MAX_FILE_BYTES
    for position, item in enumerate(sorted(possible, key=likelihood)[:MAX_OPENED]):
        try:
            data = _read(item)
        except Unreadable as error:
            yield Candidate(item.path, Answer(problem=_cannot_read(item, error))), None
            continue
        letters = data.replace(b"\0", b"")  # enough to search UTF-16 too
        named = any(name.encode() in letters for name in exercise.functions)
        is_code = suffix_of(item.name) or (named and b"def " in letters)
        if is_code and (named or position == 0):
            yield Candidate(item.path, Answer.parse(item.name, data), item.saved), data
        if (room := room - len(data)) <= 0:
            return


def _may_be_code(item: Item) -> bool:
    return Path(item.name).suffix.lower() in ("", ".txt", ".pyw") and item.size <= MAX_CODE_BYTES


def open_parcel(exercise: Exercise, parcel: Parcel) -> Opened:
    problems: list[str] = []
    found = _candidates(exercise, list(_unzipped(parcel.items, problems)), problems)
    read = list(itertools.islice(found, MAX_CANDIDATES))
    candidates = [candidate for candidate, _data in read]
    originals = {candidate.name: data for candidate, data in read if data is not None}
    if not candidates:
        seen = ", ".join(item.name for item in parcel.items[:5]) or "-"
        nothing = _("No Python file or notebook was handed in (found: {names}).").format(names=seen)
        saved = max((item.saved for item in parcel.items), default=0)
        return Opened(Answer(problem=" ".join(problems) or nothing), saved=saved)
    best, rivals = choose(exercise, candidates)
    kept = {c.name: originals[c.name] for c in [best, *rivals] if c.name in originals}
    opened = Opened(best.answer, best.name, best.saved, kept, problems)
    opened.rivals = [rival.name for rival in rivals if could_be_meant(exercise, rival, best)]
    named_after_sender = parcel.sender.source == "file"
    if not (is_named_for(exercise, best.name) or named_after_sender) or "/" in best.name:
        opened.notes.append(_("{name} was taken as the answer").format(name=best.name))
    if rivals:
        text = _("{others} also holds work; {name} counts, as the most complete or the last saved")
        opened.notes.append(text.format(others=", ".join(c.name for c in rivals), name=best.name))
    if not best.answer.problem and not _mentions(exercise, best.answer):
        opened.notes.append(
            _("{name} holds none of this exercise's functions").format(name=best.name)
        )
    return opened


def _mentions(exercise: Exercise, answer: Answer) -> bool:
    code = "\n".join(answer.cells)
    return all(name in code for name in exercise.functions) or written(exercise, answer) > 0
