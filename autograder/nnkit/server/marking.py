"""What the tab Marks asks. Each runs in the office, with the commands' code."""

import re
from typing import Any

import msgspec

from nnkit.classroom import decisions, manual, publish, update
from nnkit.classroom.kept import kept_answer
from nnkit.classroom.outputs import account, sending
from nnkit.classroom.rules import holds
from nnkit.classroom.rules.standing import Standing
from nnkit.classroom.state import State
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import _, labelled, points
from nnkit.lms.sheet import number
from nnkit.server.tasks import as_typed

# Where a reason ends with the command that settles it, the page has a field for that.
_COMMAND = re.compile(r"(?<=\.) [^.]*nnkit class (mark|grade) .*")


class Marking(msgspec.Struct):
    student: str
    points: str  # empty to clear
    comment: str = ""
    question: str = ""


def marks(state: State, name: str) -> dict[str, Any]:
    exercise = state.classroom.exercise(name)
    standings = update.grade(state, exercise).standings.values()
    rows = [_row(standing) for standing in standings if standing.student.enrolled]
    return {"rows": sorted(rows, key=lambda row: row["name"].casefold()), "notes": state.warnings}


def _row(standing: Standing) -> dict[str, Any]:
    result, total = standing.result, standing.total
    remarks = [_COMMAND.sub("", standing.held), *holds.remarks(standing)]
    if standing.late:
        remarks.append(f"{_('late')} {account.duration(standing.lateness)}".strip())
    if standing.has_manual_points:
        remarks.append(_("marked by hand"))
    return {
        "id": standing.student.id,
        "name": standing.student.name,
        "time": standing.history.time,
        "automatic": account.out_of(result.score, result.max_score) if result else "",
        "total": "" if total is None else account.out_of(total, standing.most),
        "held": bool(standing.held),
        "remarks": list(filter(None, remarks)),
    }


def work_of(state: State, name: str, given: str) -> dict[str, Any]:
    exercise = state.classroom.exercise(name)
    standings = update.update(state, exercise).standings
    standing = standings[state.students(given, exercise.id)[0]]
    answer = (standing.hand_in and kept_answer(state.classroom, standing.hand_in)) or Answer()
    functions = [
        [labelled(part.name, account.verdict(standing, part, function)), function.message]
        for part, function in account.functions(standing)
        if function
    ]
    questions = [
        {"name": part.name, "text": text, "answer": words, "most": part.most}
        | {"points": _typed(part.manual, standing.own_total is None), "comment": part.comment}
        for part, text, words in account.written(standing, answer)
    ]
    return _row(standing) | {
        "code": "\n\n".join(answer.cells),
        "functions": functions,
        "questions": questions,
        "most": standing.most,
        "points": _typed(standing.own_total, True),
        "comment": standing.marked.comment if standing.marked else "",
        "work": standing.history.work,
        "handIns": _hand_ins(standing),
        "extension": as_typed(state, state.dates(exercise.id).extensions.get(standing.student)),
    }


def _hand_ins(standing: Standing) -> list[dict[str, Any]]:
    past = standing.history
    return [
        {
            "code": version.code,
            "receipt": version.hand_in.data[:8],
            "time": version.last,
            "counts": version.work == past.work,
            "dropped": version.dropped,
        }
        for version in past.oldest_first
    ]


def _typed(value: float | None, is_own: bool) -> str:
    return points(value) if value is not None and is_own else ""


def mark(state: State, name: str, marking: Marking, seen: str) -> None:
    """`seen` is the work that the teacher was reading."""
    exercise, given = state.classroom.exercise(name), marking.student
    value = number(marking.points) if marking.points.strip() else None
    if value is None and marking.points.strip():
        raise UserError(_("Give the points as a number, such as 7.5."))
    if any(state.history(exercise.id, s).work != seen for s in state.students(given, exercise.id)):
        raise UserError(_("New work has come since you opened this. Open it again."))
    has_own_total = _has_own_total(state, exercise, given)
    if marking.question and has_own_total:
        raise UserError(_("Your own total replaces this mark. Empty it first."))
    if marking.question:
        manual.mark_question(state, exercise, given, marking.question, value, marking.comment)
    elif value is None and not has_own_total:
        manual.comment(state, exercise, given, marking.comment)
    else:
        manual.mark(state, exercise, given, value, marking.comment)
    update.update(state, exercise)


def _has_own_total(state: State, exercise: Exercise, given: str) -> bool:
    standings = update.update(state, exercise).standings
    marks = (standings[student].marked for student in state.students(given, exercise.id))
    return any(marked and marked.total is not None for marked in marks)


def drop(state: State, name: str, given: str, code: str, undo: bool) -> None:
    exercise = state.classroom.exercise(name)
    decisions.drop(state, exercise, given, code, undo)
    update.update(state, exercise)


def extend(state: State, name: str, given: str, until: str | None) -> None:
    exercise = state.classroom.exercise(name)
    if until:
        decisions.extend(state, exercise, given, state.classroom.settings.moment(until))
    else:
        decisions.cancel_extension(state, exercise, given)
    update.update(state, exercise)


def give_back(state: State, name: str) -> dict[str, int]:
    standings = update.grade(state, state.classroom.exercise(name)).standings.values()
    reached = sending.through_server(state.classroom, standings)
    reached += sending.through_exchange(state.classroom, standings)
    return {"count": len(set(reached)), "held": sum(bool(s.held) for s in standings)}


def export(state: State, suffix: str) -> dict[str, Any]:
    done = publish.plain(state, None, suffix, update.quietly)
    return {"data": done.data, "count": done.count, "held": len(done.held)}
