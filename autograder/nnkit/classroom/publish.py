"""`class export` and `class report`: bring the marks up to date, then write them out."""

from pathlib import Path

from nnkit.classroom.intake import listings
from nnkit.classroom.outputs import fill
from nnkit.classroom.outputs.report import Picture, Report
from nnkit.classroom.outputs.table import TERM, Export, Standings, table
from nnkit.classroom.outputs.targets import targets
from nnkit.classroom.record.facts import HandIn, Listing, Who
from nnkit.classroom.results import Progress
from nnkit.classroom.rules import holds, term
from nnkit.classroom.rules.people import People, Student
from nnkit.classroom.rules.person import is_anonymous
from nnkit.classroom.state import State
from nnkit.classroom.update import grade_all
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import _, labelled, speaking
from nnkit.lms import roster
from nnkit.lms.sheet import Sheet


def _chosen(state: State, name: str | None) -> tuple[list[Exercise], bool]:
    """The exercises to write, and whether the term mark goes with them."""
    has_weights = any(state.classroom.settings.term.weights.values())
    if name == TERM and name not in state.classroom.course.exercises:
        if not has_weights:
            raise UserError(_("A term mark needs weights, under [term] in class.toml."))
        return [], True
    return state.chosen(name), has_weights and not name


def _up_to_date(
    state: State, exercises: list[Exercise], with_term: bool, progress: Progress
) -> tuple[Standings, dict[Student, term.TermMark]]:
    classroom = state.classroom
    weighted = [classroom.exercise(name) for name in classroom.settings.term.weights if with_term]
    standings = grade_all(state, list(dict.fromkeys([*exercises, *weighted])), progress)
    terms = (
        term.term_marks(classroom.settings, state.people, standings, state.now) if with_term else {}
    )
    return {exercise.id: standings[exercise.id] for exercise in exercises}, terms


def _with_remarks(export: Export, standings: Standings) -> Export:
    for name, of_exercise in standings.items():
        for student, standing in of_exercise.items():
            remarks = holds.remarks(standing) if standing.total is not None else []
            export.remarks += [(student.label, labelled(name, remark)) for remark in remarks]
    return export


def report(state: State, name: str | None, progress: Progress) -> Report:
    """In the class's language, like the messages that it quotes."""
    classroom, settings, with_work = state.classroom, state.classroom.settings, state.with_work()
    candidates = [classroom.exercise(name)] if name else classroom.exercises()
    exercises = [e for e in candidates if e in with_work or _is_overdue(state, e)]
    exercises = exercises or state.chosen(name)  # which says that there is nothing
    with_term = not name and any(settings.term.weights.values())
    with speaking(settings.language):
        standings, terms = _up_to_date(state, exercises, with_term, progress)
    return Report(settings, [Picture(e, standings[e.id], state.now) for e in exercises], terms)


def _is_overdue(state: State, exercise: Exercise) -> bool:
    dates = state.dates(exercise.id)
    return any(due and due < state.now for due in [dates.due, *dates.of_groups.values()])


def plain(state: State, name: str | None, suffix: str, progress: Progress) -> Export:
    standings, terms = _up_to_date(state, *_chosen(state, name), progress)
    return _with_remarks(table(state, standings, terms, suffix), standings)


def into(
    state: State,
    name: str | None,
    path: Path,
    title: str | None,
    replace: bool,
    suffix: str,
    progress: Progress,
) -> Export:
    sheet, export = roster.read_people(path), Export()
    exercises, with_term = _chosen(state, name)
    columns = targets(sheet, exercises, with_term, title)
    exercises = [exercise for exercise in exercises if exercise.id in columns]
    _learn_from(state, sheet, next(iter(columns)))
    standings, terms = _up_to_date(state, exercises, with_term and TERM in columns, progress)
    for target, column in columns.items():
        if target in standings:
            marks = fill.of_exercise(standings[target])
            most = state.classroom.course[target].max_score
        else:
            marks, most = fill.of_term(terms), term.DEFAULT_MAX
        fill.Filling(state, target, column, most, replace, export).run(marks)
    if roster.is_worksheet(sheet) and sheet.separator != ",":
        text = _("Like yours, it is not separated by commas: tell Moodle so when you upload it.")
        export.filled.append(text)
    # A point is the one decimal mark that every LMS reads. A list with ; is opened in French.
    export.for_an_lms = roster.is_worksheet(sheet) or roster.is_gradebook(sheet)
    decimal = "," if sheet.separator == ";" and not export.for_an_lms else "."
    export.data = sheet.to_bytes(suffix, bare=export.for_an_lms, decimal=decimal)
    return _with_remarks(export, standings)


def _learn_from(state: State, sheet: Sheet, exercise: str) -> None:
    """An LMS's file tells who is who, and when they handed in. A wrong one must leave no trace."""
    rows = listings.in_sheet(sheet, exercise)
    senders = list({hand_in.who for hand_in in state.record.of(HandIn, exercise)})
    if roster.is_gradebook(sheet) and senders and all(map(is_anonymous, senders)):
        message = _(
            "Canvas forbids importing marks while grading is anonymous. Turn that off, "
            "then download and collect the submissions again."
        )
        raise UserError(message)
    if not set(rows) <= set(state.record.all(Listing)):
        _require_anyone(state, sheet, rows, senders, exercise)
        state.learn(rows)


def _require_anyone(
    state: State, sheet: Sheet, rows: list[Listing], senders: list[Who], exercise: str
) -> None:
    if not senders:
        return
    if roster.is_worksheet(sheet) and all(who.source == "moodle" for who in senders):
        listings.require_anyone(rows, senders, sheet.path)
        return
    people = People(state.record, state.roster, listings=rows)
    listed = {student for row in rows for student in people.of(row.who)}
    students = [student for who in senders for student in people.of(who)]
    if not any(listed.intersection([student, *student.maybe]) for student in students):
        message = _("{path} lists nobody who handed in {name}. Is it this assignment's file?")
        raise UserError(message.format(path=sheet.path, name=exercise))
