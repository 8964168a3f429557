"""The standings, as nbgrader's gradebook holds them."""

import re
from collections.abc import Mapping
from datetime import datetime

from nnkit.classroom.gradebook import EPOCH, Baseline, Cell, Contents, Entry, Gradebook, Names
from nnkit.classroom.rules.people import Student
from nnkit.classroom.rules.standing import Standing
from nnkit.classroom.state import State
from nnkit.course.model import Exercise


def write(
    state: State,
    book: Gradebook,
    exercise: Exercise,
    standings: Mapping[Student, Standing],
    before: Contents,
) -> list[Standing]:
    """Returns those that the formgrader now lists."""
    baseline, due = book.baseline or Baseline(), state.dates(exercise.id).due
    book.define(state.classroom.settings.id, exercise.parts, baseline.functions)
    added_by_hand = before.maxima.keys() - {*baseline.functions, *exercise.parts}
    # New work gets its rows once it is graded. Empty ones would pass for a 0.
    listed = [
        standing
        for student, standing in standings.items()
        if standing.exists and (standing.result or standing.marked or student.id in before.entries)
    ]
    entries = {s.student.id: _entry(s, added_by_hand, due) for s in listed}
    book.write(due, entries, before)
    book.name_students({s.id: _names(s) for s in state.people.all if s.active})
    contents = book.read()
    shown = {s.student.id: (s.who, s.history.work) for s in listed}
    functions = list(exercise.parts)
    if contents != baseline.contents or shown != baseline.shown or functions != baseline.functions:
        book.baseline = Baseline(contents, shown, functions, state.record.length)
    return listed


def _entry(standing: Standing, added_by_hand: set[str], class_due: datetime | None) -> Entry:
    cells = {}
    for part in standing.parts:
        by_hand = part.manual is not None or bool(part.extra)
        look = (standing.stale and by_hand) or (part.automatic is None and part.manual is None)
        cells[part.name] = Cell(part.automatic, part.manual, part.extra, look, part.comment)
    typed = standing.marked.by_function if standing.marked else {}
    for name in sorted(added_by_hand):
        manual = typed.get(name)
        cells[name] = (
            Cell(None, manual.points, manual.extra, False, manual.comment) if manual else Cell()
        )
    return Entry(
        # A time that is not the hand-in's makes the formgrader offer its Autograde button.
        time=EPOCH if standing.waiting else standing.history.time,
        extension=(standing.due - class_due).total_seconds() if standing.due and class_due else 0,
        # Extra credit past the maximum goes in here too, so that nbgrader's total is ours.
        penalty=round(max(0, standing.earned - standing.points), 2),
        flagged=bool(standing.marked and standing.marked.flagged),
        cells=cells,
    )


def _names(student: Student) -> Names:
    """With no comma or quote, since `nbgrader export` quotes nothing."""
    name, first = (_plain(text) for text in (student.name, student.first_name))
    if not first and "," in student.name:  # as Canvas writes them
        last, _comma, first = map(_plain, student.name.partition(","))
    elif first:
        last = name.removeprefix(first).strip()
    else:
        first, _space, last = name.partition(" ")
    return first, last or "-", _plain(student.email) or None


def _plain(text: str) -> str:
    return " ".join(re.sub(r'[,"<>\x00-\x1f]', " ", text).lstrip(" =+-@").split())
