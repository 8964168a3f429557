"""Stock nbgrader's commands and the formgrader's buttons, for nnkit's exercises.

A class's nbgrader_config.py calls `configure`. Each step then goes through the record, so that
none can use a stale mark. Other assignments pass through untouched.
"""

import contextlib
import fnmatch
import functools
import logging
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import nbformat
from nbgrader.api import Gradebook
from nbgrader.apps.exportapp import ExportApp
from nbgrader.converters import Autograde, GenerateAssignment, GenerateFeedback, NbGraderException
from nbgrader.exchange.default import (
    ExchangeCollect,
    ExchangeReleaseAssignment,
    ExchangeReleaseFeedback,
)
from nbgrader.preprocessors import ClearSolutions, NbGraderPreprocessor
from traitlets import import_item
from traitlets.config import LazyConfigValue

from nnkit.classroom import decisions, update
from nnkit.classroom.folder import Classroom
from nnkit.classroom.intake import collect
from nnkit.classroom.outputs import notice, sending
from nnkit.classroom.release import for_students, write_source
from nnkit.classroom.rules.standing import Standing
from nnkit.classroom.state import State
from nnkit.course import bundle
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import _

Step = Callable[..., Any]

_classes: dict[Path, Path] = {}  # each class folder, by its gradebook


def configure(config: Any, config_file: str) -> None:
    root = Path(config_file).parent.resolve()
    config.CourseDirectory.root = str(root)
    try:
        classroom = Classroom(root)
    except UserError:  # nbgrader would go on without this file; each step will give the error
        return
    settings = classroom.settings
    _classes[(root / settings.gradebook).resolve()] = root
    config.CourseDirectory.course_id = settings.id
    config.CourseDirectory.db_url = f"sqlite:///{root / settings.gradebook}"
    config.CourseDirectory.groupshared = bool(settings.assistants)
    config.Exchange.root = str(classroom.exchange.folder.parent)
    default = GenerateAssignment.class_traits()["preprocessors"].default()
    steps = config.GenerateAssignment.get("preprocessors", default)
    steps = steps.get_value(default) if isinstance(steps, LazyConfigValue) else steps
    config.GenerateAssignment.preprocessors = [
        type("NnkitSource", (_Source,), {"root": root}),
        *(_unless_clearing(root, step) for step in steps),
    ]


def _owned(root: Path, pattern: str) -> list[str]:
    """The assignments that are nnkit's, among those that a command names."""
    names = (
        path.stem
        for path in root.glob(f"source/*/{bundle.filename('*')}")
        if path.stem == path.parent.name
    )
    return sorted(fnmatch.filter(names, pattern)) if (root / "class.toml").exists() else []


def _unless_clearing(root: Path, step: Any) -> Any:
    """nnkit's notebooks have no solutions to clear, and their skeletons must stay."""
    base = import_item(step) if isinstance(step, str) else step

    def call(self: Any, notebook: Any, resources: Any) -> Any:
        if _owned(root, resources["nbgrader"]["assignment"]):
            return notebook, resources
        return base.__call__(self, notebook, resources)

    is_clearing = issubclass(base, ClearSolutions)
    return type(base.__name__, (base,), {"__call__": call}) if is_clearing else base


class _Source(NbGraderPreprocessor):
    """`generate_assignment` starts from the course as it is now."""

    root: Path

    def preprocess(self, notebook: Any, resources: Any) -> Any:
        if not _owned(self.root, name := resources["nbgrader"]["assignment"]):
            return notebook, resources
        with update.opened(self.root) as state:
            exercise = state.classroom.exercise(name)
            update.update(state, exercise)  # before nbgrader changes the maxima
            contents = for_students(write_source(state.classroom, exercise))
        released = self.root / "release" / name / bundle.filename(name)
        released.parent.mkdir(parents=True, exist_ok=True)
        released.write_bytes(contents[released.name])
        return nbformat.reads(contents[f"{name}.ipynb"].decode(), 4), resources


def _around(owner: type, method: str) -> Callable[[Step], None]:
    """Wrap one of nbgrader's methods. Its settings can be overruled, and reach too few steps."""

    def install(wrapper: Step) -> None:
        original = getattr(owner, method)

        @functools.wraps(original)
        def wrapped(self: Any, *arguments: Any, **options: Any) -> Any:
            return wrapper(
                self, functools.partial(original, self, *arguments, **options), *arguments
            )

        setattr(owner, method, wrapped)

    return install


@contextlib.contextmanager
def _ours(app: Any, pattern: str = "") -> Iterator[list[tuple[State, Exercise]]]:
    """The class and each exercise that this step is about. An error stops the step in its way."""
    root = Path(app.coursedir.root)
    if not (names := _owned(root, pattern or app.coursedir.assignment_id)):
        yield []
        return
    try:
        with update.opened(root) as state:
            yield [(state, state.classroom.exercise(name)) for name in names]
            for warning in dict.fromkeys(state.warnings):
                app.log.warning("%s", _printable(warning))
    except (UserError, OSError) as error:
        text = _printable(str(error))
        if hasattr(app, "fail"):
            app.fail(text)
        app.log.error("%s", text)
        raise NbGraderException(text) from None


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


def _wanted(directory: Any, student: str) -> bool:
    excluded = student in directory.student_id_exclude.split(",")
    return fnmatch.fnmatchcase(student, directory.student_id or "*") and not excluded


def _graded(app: Any, state: State, exercise: Exercise, force: bool = False) -> list[Standing]:
    """Up to date, for the students that the step names."""
    update.catch_up(state, exercise)
    only = {student.id for student in state.people.all if _wanted(app.coursedir, student.id)}
    standings = update.grade(state, exercise, only, force).standings.values()
    return [standing for standing in standings if standing.exists and standing.student.id in only]


def _refuse_if_held(standings: list[Standing]) -> None:
    held = [f"{s.exercise.id}, {s.student.label}: {s.held}" for s in standings if s.held]
    if held:
        raise UserError("\n".join([_("Marks held back:"), *held]))


@_around(Autograde, "start")
def _autograde(app: Any, start: Step) -> None:
    with _ours(app) as exercises:
        for state, exercise in exercises:
            standings = _graded(app, state, exercise, app.force)
            for standing in standings:
                result = standing.held or f"{standing.points:g}/{standing.most:g}"
                app.log.info("%s, %s: %s", exercise.id, standing.student.id, _printable(result))
            _refuse_if_held([standing for standing in standings if standing.waiting])
    start()


@_around(GenerateFeedback, "start")
def _generate_feedback(app: Any, start: Step) -> None:
    with _ours(app) as exercises:
        for state, exercise in exercises:
            _refuse_if_held(_graded(app, state, exercise))
    start()


def _skip_ours(app: Any, init_destination: Step, assignment: str, student: str) -> bool:
    return not _owned(Path(app.coursedir.root), assignment) and init_destination()


_around(Autograde, "init_destination")(_skip_ours)
_around(GenerateFeedback, "init_destination")(_skip_ours)


@_around(ExportApp, "init_plugin")
def _export(app: Any, init_plugin: Step) -> None:
    """Its table gives 0 for a missing mark, so one that is held back stops it."""
    init_plugin()
    names = [str(name) for name in app.plugin_inst.assignment]
    students = [str(student) for student in app.plugin_inst.student]
    with _ours(app, "*") as exercises:
        if not exercises:
            return
        state = exercises[0][0]
        used = [e for e in update.in_use(state) if not names or e.id in names]
        found = (
            s for standings in update.grade_all(state, used).values() for s in standings.values()
        )
        _refuse_if_held([s for s in found if not students or s.student.id in students])


@_around(ExchangeReleaseFeedback, "start")
def _release_feedback(app: Any, start: Step) -> None:
    with _ours(app) as exercises:
        for state, exercise in exercises:
            standings = _graded(app, state, exercise)
            sent = sending.through_exchange(state.classroom, standings)
            text = _("Pages sent through the exchange: {count}. Students run: nnkit feedback")
            app.log.info("%s", text.format(count=len(sent)))
            _refuse_if_held(standings)
            if others := sorted({s.student.id for s in standings} - {s.student.id for s in sent}):
                message = _(
                    "These did not hand in through the exchange, so nothing reached them: {names}. "
                    "Run: nnkit class return {name}"
                )
                raise UserError(message.format(names=", ".join(others), name=exercise.id))
    if not exercises:
        start()


@_around(ExchangeReleaseAssignment, "start")
def _release(app: Any, start: Step) -> None:
    with _ours(app) as exercises:
        for state, _exercise in exercises:
            if problem := notice.rival(state.classroom):
                raise UserError(problem)
        start()
        for state, exercise in exercises:
            update.update(state, exercise)


@_around(ExchangeCollect, "start")
def _collect(app: Any, start: Step) -> None:
    with _ours(app) as exercises:
        for state, exercise in exercises:
            _collect_one(app, state, exercise)
    if not exercises:
        start()


def _collect_one(app: Any, state: State, exercise: Exercise) -> None:
    update.catch_up(state, exercise)
    histories = state.histories(exercise.id).items()
    have_work = {
        who.name for student, past in histories if past.counted for who in student.mentions
    }
    pattern = app.coursedir.student_id or "*"
    parcels = [
        parcel
        for parcel in collect.from_exchange(state, exercise)
        if fnmatch.fnmatchcase(parcel.origin.partition("+")[0], pattern)
        and (app.update or app.before_duedate or parcel.sender.name not in have_work)
    ]
    outcome = collect.take(state, exercise, parcels)
    if app.before_duedate:
        decisions.drop_late_work(state, exercise)
    update.update(state, exercise)
    for student in [*outcome.new, *outcome.replaced]:
        app.log.info("Collecting submission: %s %s", student, exercise.id)
    state.warnings += map(": ".join, outcome.remarks)


@_around(Gradebook, "update_or_create_assignment")
def _set_due_date(book: Any, update_assignment: Step, name: str = "") -> Any:
    """So that students are told of a date as soon as it is set."""
    assignment = update_assignment()
    root = _classes.get(Path(book.engine.url.database or "").resolve())
    if root and _owned(root, assignment.name):
        try:
            with update.opened(root) as state:
                update.update(state, state.classroom.exercise(assignment.name))
        except UserError as error:  # the date is saved, and the next command will say this again
            logging.getLogger(__name__).warning("%s", error)
    return assignment
