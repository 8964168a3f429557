"""What was put into submitted/ by hand or by `nbgrader zip_collect`, or was corrected there."""

import contextlib
import shutil
from collections.abc import Container
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from nnkit import files
from nnkit.classroom import kept
from nnkit.classroom.intake.collect import Keeper, date_by_stamp
from nnkit.classroom.intake.parcels import Parcel, in_folder
from nnkit.classroom.record.facts import HandIn, Who
from nnkit.classroom.rules.standing import by_student
from nnkit.classroom.state import State
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise
from nnkit.exchange import SECRET, TIMESTAMP, compact, read_timestamp
from nnkit.lms.names import Sender

BASELINE = "nnkit.json"


class FolderBaseline(files.Stored):
    """What nnkit wrote in this folder. An older copy of it agrees with its own, and is no edit."""

    who: Who
    work: str
    notebook: str  # a digest of its bytes
    time: datetime | None


def holds_only_our_files(folder: Path) -> bool:
    ours = {f"{folder.name}.ipynb", TIMESTAMP, SECRET, BASELINE}
    return {path.name for path in folder.iterdir()} <= ours


def adopt(state: State, exercise: Exercise) -> None:
    classroom, people, keeper = state.classroom, state.people, Keeper(state, exercise)
    collected = by_student(people, state.record.of(HandIn, exercise.id))
    sent = {(h.who, h.work): h for h in state.record.of(HandIn, exercise.id)}
    found, strays = [], []
    for name in classroom.students_in("submitted", exercise.id):
        folder = classroom.folder("submitted", name, exercise.id)
        known = {h.work: h for student in people.with_id(name) for h in collected[student]}
        if (baseline := _baseline_in(folder)) and (baseline.who, baseline.work) in sent:
            found += _correction(state, keeper, folder, baseline, sent[baseline.who, baseline.work])
        elif known and _is_a_remnant(folder, known):
            files.remove_folder(folder)
        else:
            parcel = Parcel(Sender("folder", name), in_folder(folder))
            date_by_stamp(state, parcel)
            stray = keeper.keep(parcel, Who("folder", name, exercise.id), name)
            if parcel.items and stray.work not in known and not (stray.problem and known):
                found.append(stray)
            strays.append(folder)
    state.add(found)
    for folder in strays:
        set_aside(state, folder)


def _is_a_remnant(folder: Path, known: Container[str]) -> bool:
    """Whether it is one of nnkit's folders that has lost its baseline, and holds nothing new."""
    notebook = folder / f"{folder.name}.ipynb"
    if not holds_only_our_files(folder):
        return False
    return not notebook.is_file() or Answer.read(notebook).work in known


def _baseline_in(folder: Path) -> FolderBaseline | None:
    with contextlib.suppress(FileNotFoundError, msgspec.MsgspecError):
        return msgspec.json.decode((folder / BASELINE).read_bytes(), type=FolderBaseline)
    return None


def _correction(
    state: State, keeper: Keeper, folder: Path, baseline: FolderBaseline, original: HandIn
) -> list[HandIn]:
    """An emptied or broken file is damage, and is written again. Any other change is meant."""
    notebook, stamp = folder / f"{folder.name}.ipynb", folder / TIMESTAMP
    if not notebook.is_file():
        return []
    time = read_timestamp(stamp.read_text("latin-1")) if stamp.is_file() else None
    moved = time is not None and time != baseline.time
    data = notebook.read_bytes()
    if kept.digest(data) == baseline.notebook and not moved:
        return []
    answer = Answer.parse(notebook.name, data)
    if not any(map(str.strip, answer.cells)):
        return []
    earlier = [h for h in state.record.of(HandIn, original.exercise) if h.corrects == baseline.work]
    if answer.work == baseline.work and not moved and not earlier:
        return []  # only opened and saved
    items = [item for item in in_folder(folder) if item.path == notebook.name]
    parcel = Parcel(Sender("folder", folder.parent.name), items, time=time if moved else None)
    correction = keeper.keep(parcel, original.who, folder.parent.name)
    correction = msgspec.structs.replace(correction, corrects=baseline.work)
    own = [hand_in for hand_in in earlier if hand_in.who == original.who]
    return [] if own[-1:] == [correction] else [correction]


def set_aside(state: State, folder: Path) -> None:
    """Move a folder of submitted/ to handins/, with whatever else the teacher had put in it."""
    target = state.classroom.folder("handins", folder.parent.name, folder.name)
    target.mkdir(parents=True, exist_ok=True)
    shutil.move(folder, target / f"found-{compact(datetime.now(UTC))}")
