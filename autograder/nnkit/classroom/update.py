"""The one way from the record to everything else. Every command and nbgrader step takes it."""

import contextlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from nnkit.classroom import database, migration
from nnkit.classroom.folder import Classroom
from nnkit.classroom.gradebook import Gradebook
from nnkit.classroom.intake import served, submitted
from nnkit.classroom.intake.edits import take_edits
from nnkit.classroom.outputs import entries, folders, notice, sending
from nnkit.classroom.record.journal import Record
from nnkit.classroom.release import differs_from_release, write_source
from nnkit.classroom.results import Progress, Results, Run
from nnkit.classroom.rules import holds
from nnkit.classroom.rules.people import Student
from nnkit.classroom.rules.standing import Standing, standings
from nnkit.classroom.state import State
from nnkit.course.model import Exercise
from nnkit.i18n import _


@dataclass
class Updated:
    standings: dict[Student, Standing]  # of every student
    moved: list[tuple[str, float, float]]  # a student, their total before, and now
    run: Run


def quietly(done: int, total: int) -> None:
    pass


@contextlib.contextmanager
def opened(folder: Path) -> Iterator[State]:
    """The class around this folder, locked, in today's format and with a sound gradebook."""
    with Classroom.around(folder).locked() as classroom:
        warnings: list[str] = []
        rebuilt = database.repair(classroom, warnings)
        migration.prepare(classroom)
        state = State(classroom, Record(classroom.record_path), warnings=warnings)
        warnings += classroom.course.news
        classroom.require_known_exercises()
        migration.finish(state)
        served.take(state)
        if rebuilt:
            for exercise in in_use(state):
                update(state, exercise)
        yield state


def in_use(state: State) -> list[Exercise]:
    with_work, due = state.with_work(), state.classroom.settings.due
    return [e for e in state.classroom.exercises() if e in with_work or e.id in due]


def catch_up(state: State, exercise: Exercise, skip_due_date: bool = False) -> None:
    """Take in what was done outside nnkit. A new decision must come after that."""
    if not state.classroom.owns(exercise.id):
        write_source(state.classroom, exercise)
    submitted.adopt(state, exercise)
    with database.transaction(state.classroom) as connection:
        take_edits(state, Gradebook(connection, exercise.id), skip_due_date)


def update(state: State, exercise: Exercise) -> Updated:
    """Without running any code: work that has no result yet is left waiting."""
    return grade(state, exercise, only=())


def grade(
    state: State,
    exercise: Exercise,
    only: Collection[str] | None = None,
    force: bool = False,
    progress: Progress = quietly,
) -> Updated:
    """`only` has the ids of the students whose code may be run."""
    classroom, name = state.classroom, exercise.id
    if not classroom.owns(name):
        write_source(classroom, exercise)
    submitted.adopt(state, exercise)
    counted = {s.id: past.graded for s, past in state.histories(name).items() if past.graded}
    results = Results(classroom, exercise)
    results.load(counted.values())
    wanted = [hand_in for id_, hand_in in counted.items() if only is None or id_ in only]
    run = results.run(wanted, force, progress)

    # The teacher may have typed in the formgrader all this while.
    with database.transaction(classroom) as connection:
        book = Gradebook(connection, name)
        contents = take_edits(state, book)
        state.add(state.people.new_ids())
        found = _standings(state, exercise, results, run)
        listed = entries.write(state, book, exercise, found, contents)
    moved = folders.write(state, name, found.values(), set(listed), results.version)
    sending.withdraw(classroom, found.values())
    notice.post(state)
    _warn(state, exercise, run)
    return Updated(found, moved, run)


def grade_all(
    state: State, exercises: list[Exercise], progress: Progress = quietly
) -> dict[str, dict[Student, Standing]]:
    """All with the same students, though what is found in one exercise may tell who is who."""
    if len(exercises) > 1:
        for exercise in exercises:
            catch_up(state, exercise)
    while True:
        people = state.people
        found = {e.id: grade(state, e, progress=progress).standings for e in exercises}
        if state.people is people or len(exercises) < 2:
            return found


def _standings(
    state: State, exercise: Exercise, results: Results, run: Run
) -> dict[Student, Standing]:
    people, dates, work = state.people, state.dates(exercise.id), state.histories(exercise.id)
    settings = state.classroom.settings
    found = standings(state.record, people, settings, exercise, dates, work, results.known)
    late_plugin = state.classroom.has_late_plugin
    holds.Holds(found, people, dates, late_plugin, exercise.checks_digest()).apply()
    for standing in found.values():
        if (
            standing.held
            and standing.hand_in
            and (fault := run.faults.get(standing.hand_in.answer))
        ):
            standing.held = _("not graded: {cause}").format(cause=fault)
    return found


def _warn(state: State, exercise: Exercise, run: Run) -> None:
    if differs_from_release(state.classroom, exercise):
        text = _("{name} has changed since students got it. Run: nnkit class release {name}")
        state.warnings.append(text.format(name=exercise.id))
    if not run.confined:
        state.warnings.append(_("Students' code ran unconfined, as class.toml allows."))
    text = _("{student} has an extension, but has handed nothing in yet: check the spelling.")
    state.warnings += [text.format(student=name) for name in state.dates(exercise.id).strangers]
