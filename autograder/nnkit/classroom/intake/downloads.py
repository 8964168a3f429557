"""A zip or a folder of the whole class's work, sorted into a parcel for each sender."""

import contextlib
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from nnkit.classroom.intake.layout import senders_of
from nnkit.classroom.intake.parcels import Item, Parcel, in_folder, in_zip, is_clutter, tidy
from nnkit.classroom.rules.people import People
from nnkit.course.answer import suffix_of
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import _

MAX_ZIP_BYTES = 4_000_000_000
MAX_ZIP_ENTRIES = 200_000
A_CLASS = 100  # so many subfolders are not one student's


@contextlib.contextmanager
def from_path(
    path: Path, exercise: Exercise, people: People, warnings: list[str]
) -> Iterator[list[Parcel]]:
    with _items(path) as items:
        senders = senders_of([item.path.split("/") for item in items], exercise, people)
        if items and not any(senders):
            message = _(
                "{name} names no student. Name each file after its student, "
                "or put each student's files in a folder of their own."
            )
            raise UserError(message.format(name=items[0].path))
        parcels: dict[tuple[str, ...], Parcel] = {}
        for item, found in zip(items, senders):
            if not found:
                text = _("{name} could not be matched with a student.")
                warnings.append(text.format(name=item.path))
                continue
            sender, inside = found
            parcel = parcels.setdefault((sender.source, sender.name, sender.number), Parcel(sender))
            if inside or item.cut:
                parcel.items.append(replace(item, path=inside))
        yield list(parcels.values())


@contextlib.contextmanager
def _items(path: Path) -> Iterator[list[Item]]:
    if path.is_dir():
        yield list(_folder_items(path))
        return
    if not path.exists():
        raise UserError(_("There is no file or folder {path}. Check its name.").format(path=path))
    if suffix_of(path.name):  # one student's, that came after the others
        beside = in_folder(path.parent, deep=False, limit=MAX_ZIP_ENTRIES)
        yield [item for item in beside if item.path == tidy(path.name)]
        return
    if path.stat().st_size > MAX_ZIP_BYTES:
        raise _too_large(path)
    try:
        archive = zipfile.ZipFile(path)
    except zipfile.BadZipFile, ValueError, NotImplementedError:
        message = _("{path} is not a whole zip file. Download it again.")
        raise UserError(message.format(path=path)) from None
    with archive:
        if len(archive.infolist()) > MAX_ZIP_ENTRIES:
            raise _too_large(path)
        yield in_zip(archive)


def _too_large(path: Path) -> UserError:
    message = _("{path} is past the limit of 4 GB or 200,000 files. Download it in parts.")
    return UserError(message.format(path=path))


def _folder_items(root: Path) -> Iterator[Item]:
    """Each subfolder has its own limit, so that one student's files cannot crowd out another's."""
    loose = in_folder(root, deep=False, limit=MAX_ZIP_ENTRIES)
    if any(item.cut for item in loose):
        raise _too_large(root)
    yield from loose
    for child in _subfolders(root):
        items = in_folder(child) or [Item("", 0, 0, bytes)]  # an empty folder is reported too
        if items[-1].cut and len(_subfolders(child)) > A_CLASS:
            items = list(_folder_items(child))
        yield from (replace(item, path=f"{tidy(child.name)}/{item.path}") for item in items)


def _subfolders(folder: Path) -> list[Path]:
    children = (child for child in folder.iterdir() if child.is_dir() and not child.is_symlink())
    return sorted(c for c in children if not (is_clutter(c.name) or c.name.startswith("__")))
