"""What the teacher's pages ask of the class. Each runs in the office, with the commands' code."""

import functools
import re
from typing import Any

import msgspec

from nnkit.classroom import accounts, decisions, invitations, publish, update
from nnkit.classroom.intake import served
from nnkit.classroom.kept import kept_answer
from nnkit.classroom.outputs import account, sending
from nnkit.classroom.record.facts import Dropped, HandIn, Identified
from nnkit.classroom.release import differs_from_release, release
from nnkit.classroom.rules import holds
from nnkit.classroom.rules.standing import Standing
from nnkit.classroom.state import State
from nnkit.course.answer import Answer
from nnkit.errors import UserError
from nnkit.i18n import _, labelled, points
from nnkit.lms.sheet import number
from nnkit.sandbox.launch import can_confine

# Where a reason ends with the command that settles it, the page has a field for that.
_COMMAND = re.compile(r"(?<=\.) [^.]*nnkit class (mark|grade) .*")

_confines = functools.cache(can_confine)


class Marking(msgspec.Struct):
    student: str
    points: str  # empty to clear
    comment: str = ""
    question: str = ""


def _quietly(done: int, total: int) -> None:
    pass


def grade_arrivals(state: State, names: list[str] | None) -> None:
    """With None, all. Unconfined code never runs until the teacher asks for marks."""
    for exercise in state.with_work():
        if names is None or exercise.id in names:
            update.grade(state, exercise, only=None if _confines() else ())


def exercises(state: State) -> dict[str, Any]:
    classroom, settings = state.classroom, state.classroom.settings

    def typed(written: Any) -> str:
        return settings.as_written(settings.moment(written))[:16] if written else ""

    rows = [
        {
            "id": exercise.id,
            "title": exercise.title,
            "released": classroom.exchange.outbound(exercise.id).is_dir(),
            "changed": differs_from_release(classroom, exercise),
            "due": typed(settings.due.get(exercise.id)),
            "groups": {g: typed(w) for g, w in settings.group_due.get(exercise.id, {}).items()},
        }
        for exercise in classroom.exercises()
    ]
    groups = sorted({group for row in state.roster for group in row.groups})
    return {"exercises": rows, "groups": groups, "timezone": settings.timezone}


def hand_out(state: State, name: str, due: str, group: str) -> None:
    exercise = state.classroom.exercise(name)
    if due:
        decisions.set_due(state, exercise, due, group or None)
    release(state.classroom, exercise)
    update.update(state, exercise)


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
    if standing.marked and standing.marked.has_points:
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
    }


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
    if marking.question:
        decisions.mark_question(state, exercise, given, marking.question, value, marking.comment)
    else:
        decisions.mark(state, exercise, given, value, marking.comment)
    update.update(state, exercise)


def extend(state: State, name: str, given: str, until: str) -> None:
    exercise = state.classroom.exercise(name)
    decisions.extend(state, exercise, given, state.classroom.settings.moment(until))
    update.update(state, exercise)


def give_back(state: State, name: str) -> dict[str, int]:
    standings = update.grade(state, state.classroom.exercise(name)).standings.values()
    reached = sending.through_server(state.classroom, standings)
    reached += sending.through_exchange(state.classroom, standings)
    return {"count": len(set(reached)), "held": sum(bool(s.held) for s in standings)}


def export(state: State, suffix: str) -> dict[str, Any]:
    done = publish.plain(state, None, suffix, _quietly)
    return {"data": done.data, "count": done.count, "held": len(done.held)}


def links(state: State, url: str) -> bytes:
    return invitations.page(invitations.invite(state, url))


def merge(state: State, gone: accounts.Account, kept: accounts.Account) -> None:
    state.add([Identified(gone.who, (kept.who,))])
    grade_arrivals(state, None)


def set_aside(state: State, removed: accounts.Account, undo: bool) -> None:
    """All that a student handed in to the server. Its files are kept."""
    served.take(state)
    mentions = {who for student in state.people.of(removed.who) for who in student.mentions}
    theirs = [h for h in state.record.all(HandIn) if h.who in mentions and h.who.source == "server"]
    state.add(dict.fromkeys(Dropped(h.exercise, h.who, h.work, undo) for h in theirs))
    grade_arrivals(state, None)
