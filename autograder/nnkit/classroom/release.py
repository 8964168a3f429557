"""Handing an exercise out: as an nbgrader assignment, through the exchange."""

import contextlib
import zipfile
import zlib

import msgspec

from nnkit import files
from nnkit.classroom import added_cells
from nnkit.classroom.folder import Classroom
from nnkit.classroom.outputs import notice
from nnkit.course import bundle, starter
from nnkit.course.model import Exercise
from nnkit.i18n import speaking
lazy from nnkit.contract.cases import Cases


def write_source(classroom: Classroom, exercise: Exercise) -> dict[str, bytes]:
    """The cells that a teacher has added to the notebook stay, solutions and all."""
    folder, name = classroom.root / "source" / exercise.id, f"{exercise.id}.ipynb"
    with speaking(classroom.settings.language):
        fresh = starter.notebook_text(exercise)
    kept = added_cells.merged(fresh, folder / name)
    packed = files.zipped(bundle.entries(exercise))
    files.write(folder / bundle.filename(exercise.id), packed)
    files.write(folder / name, kept)
    return {bundle.filename(exercise.id): packed, name: kept.encode()}


def for_students(contents: dict[str, bytes]) -> dict[str, bytes]:
    return {
        name: added_cells.without_solutions(data) if name.endswith(".ipynb") else data
        for name, data in contents.items()
    }


def differs_from_release(classroom: Classroom, exercise: Exercise) -> bool:
    """Whether students who fetch from the exchange have another version than is graded."""
    path = classroom.exchange.outbound(exercise.id) / bundle.filename(exercise.id)
    if not path.is_file():
        return False
    now = bundle.entries(exercise)
    with contextlib.suppress(zipfile.BadZipFile, LookupError), zipfile.ZipFile(path) as released:
        outlines = [
            msgspec.toml.decode(files.decode(data))["exercises"][exercise.id]
            for data in (now.pop("course.toml"), released.read("course.toml"))
        ]
        sums = {entry.filename: entry.CRC for entry in released.infolist()}
        return outlines[0] != outlines[1] or any(
            sums.get(n) != zlib.crc32(d) for n, d in now.items()
        )
    return True


def release(classroom: Classroom, exercise: Exercise) -> None:
    Cases.require_fresh(exercise)
    contents, exchange = for_students(write_source(classroom, exercise)), classroom.exchange
    if not exchange.inbound.is_dir():
        exchange.create(classroom.group)
    notice.claim(classroom)
    files.replace_folder(classroom.root / "release" / exercise.id, contents, classroom.private)
    mode = 0o755 if classroom.group is None else 0o2775
    files.replace_folder(exchange.outbound(exercise.id), contents, exchange.folder, mode)


def take_back(classroom: Classroom, exercise: Exercise) -> None:
    if classroom.exchange.outbound(exercise.id).is_dir():
        notice.claim(classroom)
        files.remove_folder(classroom.exchange.outbound(exercise.id))
    files.remove_folder(classroom.root / "release" / exercise.id)
