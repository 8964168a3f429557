"""The points and the comments that a teacher gives by hand."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from nnkit.classroom.record.facts import Identified, Manual, Marked
from nnkit.classroom.rules.people import Student
from nnkit.classroom.rules.standing import anchor, by_student, in_force
from nnkit.classroom.state import State
from nnkit.classroom.update import catch_up
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import _, points


class _MarksSoFar(NamedTuple):
    student: Student
    blank: Marked  # about the work that counts now
    prior: Marked  # what is in force, or else the blank
    earlier: list[Marked]


def _marks_so_far(state: State, exercise: Exercise, given: str) -> list[_MarksSoFar]:
    catch_up(state, exercise)
    earlier, found = by_student(state.people, state.record.of(Marked, exercise.id)), []
    for student in state.students(given, exercise.id):
        past = state.history(exercise.id, student)
        blank = Marked(exercise.id, anchor(student, past), past.work)
        prior = in_force(earlier[student], past.work, past.dropped) or blank
        found.append(_MarksSoFar(student, blank, prior, earlier[student]))
    return found


def comment(state: State, exercise: Exercise, given: str, text: str) -> None:
    """Every point stays as it is."""
    state.add(
        replace(marks.prior, comment=text.strip())
        for marks in _marks_so_far(state, exercise, given)
    )


def mark(
    state: State, exercise: Exercise, given: str, total: float | None, comment: str | None
) -> None:
    """With no total, every manual point goes. Comments stay unless a new one is given."""
    if total is not None and not (math.isfinite(total) and 0 <= total <= exercise.max_score):
        message = _("{name} is marked from 0 to {most} points, whatever the class's scale.")
        raise UserError(message.format(name=exercise.id, most=points(exercise.max_score)))
    facts = []
    for _student, new, prior, earlier in _marks_so_far(state, exercise, given):
        new = replace(
            new,
            functions=tuple(
                Manual(m.function, m.out_of, comment=m.comment)
                for m in prior.functions
                if m.comment
            ),
            total=total,
            out_of=exercise.max_score,
            comment=prior.comment if comment is None else comment.strip(),
            flagged=prior.flagged,
        )
        # Dropping this work must not bring back the points that were given on other work.
        others = {marked.work: marked for marked in earlier if marked.work != new.work}
        cleared = [m for m in others.values() if m.has_points] if total is None else []
        facts += [replace(new, who=marked.who, work=marked.work) for marked in cleared]
        if cleared or earlier[-1:] != [new]:
            facts.append(new)
    state.add(facts)


def mark_question(
    state: State,
    exercise: Exercise,
    given: str,
    name: str,
    value: float | None,
    comment: str | None,
) -> None:
    """With no value, its mark goes. Points that were given on other work do not come along."""
    if (most := exercise.outline.questions.get(name)) is None:
        message = _("{exercise} has no written question called {name}. It has: {known}.")
        known = ", ".join(exercise.outline.questions) or "-"
        raise UserError(message.format(exercise=exercise.id, name=name, known=known))
    if value is not None and not 0 <= value <= most:
        message = _("{name} is marked from 0 to {most} points, whatever the class's scale.")
        raise UserError(message.format(name=name, most=points(most)))
    facts = []
    for student, new, prior, _earlier in _marks_so_far(state, exercise, given):
        typed = prior.by_function
        others = [manual for manual in prior.functions if manual.function != name]
        if prior.total is not None or (
            prior.work != new.work and any(m.has_points for m in others)
        ):
            text = _("{student}: the points that you gave before are replaced by this mark.")
            state.warnings.append(text.format(student=student.label))
            others = [Manual(m.function, m.out_of, comment=m.comment) for m in others if m.comment]
        said = typed[name].comment if name in typed and comment is None else comment or ""
        functions = (*others, Manual(name, most, value, comment=said.strip()))
        facts.append(
            replace(new, functions=functions, comment=prior.comment, flagged=prior.flagged)
        )
    state.add(facts)


def unite(state: State, decisions: list[Identified]) -> None:
    """Points that were cleared under one name must not clear those given under the other."""
    before = _marks_in_force(state)
    state.add(decisions)
    after = _marks_in_force(state)
    for (exercise, _student), marked in before.items():
        now = [after.get((exercise, student)) for student in state.people.of(marked.who)]
        if marked.has_points and any(m and m.work == marked.work and not m.has_points for m in now):
            state.add([marked])


def _marks_in_force(state: State) -> dict[tuple[str, Student], Marked]:
    found = {}
    for exercise in {marked.exercise for marked in state.record.all(Marked)}:
        for student, marks in by_student(state.people, state.record.of(Marked, exercise)).items():
            past = state.history(exercise, student)
            if marked := in_force(marks, past.work, past.dropped):
                found[exercise, student] = marked
    return found
