"""What the teacher's pages ask of the class. Each runs in the office, with the commands' code."""

import functools
import re
from pathlib import Path
from typing import Any

import msgspec

from nnkit.classroom import accounts, decisions, invitations, manual, publish, update
from nnkit.classroom.confinement import can_confine
from nnkit.classroom.folder import Classroom
from nnkit.classroom.intake import served
from nnkit.classroom.kept import kept_answer
from nnkit.classroom.outputs import account, sending
from nnkit.classroom.record.facts import Dropped, HandIn, Identified
from nnkit.classroom.release import differs_from_release, release
from nnkit.classroom.rules import holds
from nnkit.classroom.rules.standing import Standing
from nnkit.classroom.state import State
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import _, labelled, points
from nnkit.lms.sheet import number

# Where a reason ends with the command that settles it, the page has a field for that.
_COMMAND = re.compile(r"(?<=\.) [^.]*nnkit class (mark|grade) .*")


class Marking(msgspec.Struct):
    student: str
    points: str  # empty to clear
    comment: str = ""
    question: str = ""


@functools.cache
def _confines(root: Path, name: str, _setting: str) -> bool:
    classroom = Classroom(root)
    return can_confine(classroom, classroom.course[name])


def grade_arrivals(state: State, names: list[str] | None) -> None:
    """With None, all. Unconfined code never runs until the teacher asks for marks."""
    for exercise in state.with_work():
        if names is None or exercise.id in names:
            confines = _confines(
                state.classroom.root, exercise.id, state.classroom.settings.sandbox
            )
            update.grade(state, exercise, only=None if confines else ())


def _as_typed(state: State, date: Any) -> str:
    settings = state.classroom.settings
    return settings.as_written(settings.moment(date))[:16] if date else ""


def exercises(state: State) -> dict[str, Any]:
    classroom, settings = state.classroom, state.classroom.settings

    rows = [
        {
            "id": exercise.id,
            "title": exercise.title,
            "released": classroom.exchange.outbound(exercise.id).is_dir(),
            "changed": differs_from_release(classroom, exercise),
            "due": _as_typed(state, settings.due.get(exercise.id)),
            "groups": {
                group: _as_typed(state, due)
                for group, due in settings.group_due.get(exercise.id, {}).items()
            },
        }
        for exercise in classroom.exercises()
    ]
    groups = sorted({group for row in state.roster for group in row.groups})
    return {"exercises": rows, "groups": groups, "timezone": settings.timezone}


def hand_out(state: State, name: str, due: str | None, group: str) -> None:
    """With None, the due date stays as it is."""
    exercise = state.classroom.exercise(name)
    if due is not None:
        decisions.set_due(state, exercise, due, group or None)
    release(state.classroom, exercise)
    update.update(state, exercise)


def withdraw(state: State, name: str) -> None:
    exercise = state.classroom.exercise(name)
    decisions.withdraw(state, exercise)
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
        "handIns": _hand_ins(standing),
        "extension": _as_typed(state, state.dates(exercise.id).extensions.get(standing.student)),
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
        for version in sorted(past.versions, key=lambda version: version.last or version.saved)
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


def links(state: State, url: str) -> bytes:
    return invitations.page(invitations.invite(state, url))


def require_mergeable(state: State, gone: accounts.Account, kept: accounts.Account) -> None:
    both = {*state.people.of(gone.who), *state.people.of(kept.who)}
    for exercise in state.with_work():
        found = update.update(state, exercise).standings.values()
        marks = [s.marked for s in found if s.student.id in {student.id for student in both}]
        if sum(bool(marked and marked.has_points) for marked in marks) > 1:
            text = _("Both have a mark from you for {name}. Empty one under Marks, then merge.")
            raise UserError(text.format(name=exercise.id))


def merge(state: State, gone: accounts.Account, kept: accounts.Account) -> None:
    """Of their two feedback pages, they keep the one about the work that now counts."""

    def counted(account: accounts.Account, name: str) -> list[str]:
        return [state.history(name, student).work for student in state.people.of(account.who)]

    names = [exercise.id for exercise in state.with_work()]
    before = {name: (counted(gone, name), counted(kept, name)) for name in names}
    manual.unite(state, [Identified(gone.who, (kept.who,))])
    for name, (gones_work, kepts_work) in before.items():
        page, other = (sending.returned_page(state.classroom, a.id, name) for a in (kept, gone))
        if kepts_work != counted(kept, name):
            page.unlink(missing_ok=True)
        if gones_work == counted(kept, name) and other.exists() and not page.exists():
            page.parent.mkdir(exist_ok=True)
            other.rename(page)
    grade_arrivals(state, None)


def set_aside(state: State, removed: accounts.Account, undo: bool) -> None:
    """All that a student handed in to the server. Its files are kept."""
    served.take(state)
    mentions = {who for student in state.people.of(removed.who) for who in student.mentions}
    theirs = [h for h in state.record.all(HandIn) if h.who in mentions and h.who.source == "server"]
    state.add(dict.fromkeys(Dropped(h.exercise, h.who, h.work, undo) for h in theirs))
    grade_arrivals(state, None)
