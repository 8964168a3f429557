"""submitted/, autograded/ and feedback/, written from the standings."""

import contextlib
import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

import msgspec

from nnkit import files
from nnkit.classroom import kept
from nnkit.classroom.folder import Classroom
from nnkit.classroom.intake.submitted import (
    BASELINE,
    FolderBaseline,
    holds_only_our_files,
    set_aside,
)
from nnkit.classroom.outputs import feedback, formgrader
from nnkit.classroom.rules.standing import Standing
from nnkit.classroom.state import State
from nnkit.course.answer import Answer
from nnkit.exchange import SECRET, TIMESTAMP, timestamp


class Written(msgspec.Struct, array_like=True):
    """Spares writing a student's files again. If it is lost, that only costs time."""

    source: str  # a digest of what they were written from
    state: str  # and of their sizes and dates
    total: float | None  # the last that was known


def write(
    state: State, exercise: str, standings: Iterable[Standing], listed: set[Standing], version: str
) -> list[tuple[str, float, float]]:
    """`listed` are those in the gradebook. Returns the totals that moved, each with its student."""
    classroom = state.classroom
    path = classroom.private / "written" / f"{exercise}.json"
    before, after, moved = _load(path), {}, []
    common = msgspec.json.encode([version, classroom.settings.late, classroom.settings.marks])
    existing = {standing.student.id: standing for standing in standings if standing.exists}
    for student, standing in existing.items():
        source, old = _source(standing, standing in listed, common), before.get(student)
        found = _state_of(classroom, student, exercise)
        if not old or (old.source, old.state) != (source, found):
            _write_one(state, standing, standing in listed)
            found = _state_of(classroom, student, exercise)
        last = old.total if old else None
        if last is not None and standing.total not in (None, last):
            moved.append((standing.student.label, last, standing.points))
        after[student] = Written(source, found, last if standing.held else standing.total)
    for step in ("submitted", "autograded", "feedback"):
        for student in set(classroom.students_in(step, exercise)) - existing.keys():
            _remove(state, step, student, exercise)
    if after != before:
        files.write(path, msgspec.json.encode(after))
    return moved


def page_path(classroom: Classroom, student: str, exercise: str) -> Path:
    return classroom.folder("feedback", student, exercise) / f"{exercise}.html"


def _load(path: Path) -> dict[str, Written]:
    with contextlib.suppress(FileNotFoundError, msgspec.MsgspecError):
        return msgspec.json.decode(path.read_bytes(), type=dict[str, Written])
    return {}


def _source(standing: Standing, listed: bool, common: bytes) -> str:
    past, student = standing.history, standing.student
    parts = [
        student.name,
        past.work,
        past.graded,
        past.time,
        past.said_late,
        standing.marked,
        standing.due,
        standing.settings.timezone,
        standing.result,
        bool(standing.held),
        listed,
    ]
    return hashlib.sha256(common + msgspec.json.encode(parts)).hexdigest()[:16]


def _state_of(classroom: Classroom, student: str, exercise: str) -> str:
    """Paths as plain text: this runs for every student, at every command."""
    names = {
        "submitted": [f"{exercise}.ipynb", TIMESTAMP, BASELINE],
        "autograded": [f"{exercise}.ipynb"],
        "feedback": [f"{exercise}.html"],
    }
    found = []
    for step, filenames in names.items():
        for name in filenames:
            with contextlib.suppress(FileNotFoundError):
                status = os.stat(f"{classroom.root}/{step}/{student}/{exercise}/{name}")
                found.append((step, name, status.st_size, status.st_mtime_ns))
    return hashlib.sha256(repr(found).encode()).hexdigest()[:16]


def _write_one(state: State, standing: Standing, listed: bool) -> None:
    classroom, student, exercise = state.classroom, standing.student.id, standing.exercise.id
    answer = kept.kept_answer(classroom, standing.hand_in) if standing.hand_in else None
    if answer:
        _write_submitted(classroom.folder("submitted", student, exercise), standing, answer)
    elif not standing.hand_in:
        _remove(state, "submitted", student, exercise)
    if listed:
        path = classroom.folder("autograded", student, exercise) / f"{exercise}.ipynb"
        files.write(path, json.dumps(formgrader.notebook_for(standing, answer or Answer())))
    else:
        _remove(state, "autograded", student, exercise)
    if standing.held:
        _remove(state, "feedback", student, exercise)
    else:
        page = feedback.page(standing, answer or Answer())
        files.write(page_path(classroom, student, exercise), page)


def _write_submitted(folder: Path, standing: Standing, answer: Answer) -> None:
    notebook, time = json.dumps(answer.to_notebook()).encode(), standing.history.time
    # Removed first and written last, or a kill in between would look like a correction.
    (folder / BASELINE).unlink(missing_ok=True)
    files.write(folder / f"{folder.name}.ipynb", notebook)
    if time:
        files.write(folder / TIMESTAMP, timestamp(time))
    else:
        (folder / TIMESTAMP).unlink(missing_ok=True)
    assert standing.history.counted
    original = standing.history.counted.hand_in
    baseline = FolderBaseline(original.who, original.work, kept.digest(notebook), time)
    files.write(folder / BASELINE, msgspec.json.encode(baseline))


def _remove(state: State, step: str, student: str, exercise: str) -> None:
    """All but what the teacher has put there."""
    folder = state.classroom.folder(step, student, exercise)
    if not folder.is_dir():
        return
    if step == "feedback":
        for name in (f"{exercise}.html", TIMESTAMP, SECRET):
            (folder / name).unlink(missing_ok=True)
    elif step == "autograded" or holds_only_our_files(folder):
        files.remove_folder(folder)
    else:
        set_aside(state, folder)
    for emptied in (folder, folder.parent):
        with contextlib.suppress(OSError):
            emptied.rmdir()
