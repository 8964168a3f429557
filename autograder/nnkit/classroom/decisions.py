"""What a teacher decides by command: dates, marks, drops, and who is who."""

import math
from datetime import datetime

from msgspec.structs import replace

from nnkit.classroom import release
from nnkit.classroom.record.facts import Dropped, Identified, Manual, Marked, Who
from nnkit.classroom.rules import holds
from nnkit.classroom.rules.dates import require_group
from nnkit.classroom.rules.people import Student
from nnkit.classroom.rules.person import squashed
from nnkit.classroom.rules.standing import anchor, by_student, in_force
from nnkit.classroom.rules.versions import Version
from nnkit.classroom.state import State
from nnkit.classroom.update import catch_up
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.exchange import local_time
from nnkit.i18n import _, points


def set_due(state: State, exercise: Exercise, due: str, group: str | None) -> None:
    """An empty `due` removes the date."""
    classroom, keys = state.classroom, ["due", exercise.id]
    text = classroom.settings.restated(due) if due else None
    if group:
        require_group(state.people, group)
        written = classroom.settings.group_due.get(exercise.id, {})
        key = next((name for name in written if squashed(name) == squashed(group)), group)
        keys = ["group_due", exercise.id, key]
    catch_up(state, exercise, but_the_due_date=not group)
    classroom.change_setting(keys, text)


def withdraw(state: State, exercise: Exercise) -> None:
    """Students' work stays, and so does the due date that any hand-in is judged by."""
    classroom = state.classroom
    catch_up(state, exercise)
    release.take_back(classroom, exercise)
    if exercise not in state.with_work():
        for table in ("due", "group_due"):
            if exercise.id in getattr(classroom.settings, table):
                classroom.change_setting([table, exercise.id], None)


def extend(state: State, exercise: Exercise, given: str, until: datetime) -> None:
    """Someone who is not known yet may have one too."""
    catch_up(state, exercise)
    students, dates = state.people.find(given, exercise.id), state.dates(exercise.id)
    for due in [dates.shared(student) for student in students] or [dates.due]:
        if due is None:
            message = _(
                "{name} has no due date. Set it with: nnkit class release {name} --due WHEN"
            )
            raise UserError(message.format(name=exercise.id))
        if until < due:
            message = _("An extension must end after their due date, {time}.")
            raise UserError(message.format(time=local_time(due, state.classroom.settings.timezone)))
    for student in students:
        state.add(state.people.new_ids(student))
        state.extend(exercise.id, student, until)
    if not students:
        text = state.classroom.settings.as_written(until)
        state.classroom.change_setting(["extensions", exercise.id, given], text)


def cancel_extension(state: State, exercise: Exercise, given: str) -> None:
    catch_up(state, exercise)
    for student in state.students(given, exercise.id):
        state.extend(exercise.id, student, None)


def comment(state: State, exercise: Exercise, given: str, text: str) -> None:
    """Every point stays as it is."""
    catch_up(state, exercise)
    earlier, facts = by_student(state.people, state.record.of(Marked, exercise.id)), []
    for student in state.students(given, exercise.id):
        past = state.history(exercise.id, student)
        new = Marked(exercise.id, anchor(student, past), past.work)
        prior = in_force(earlier[student], past.work, past.dropped) or new
        facts.append(replace(prior, comment=text.strip()))
    state.add(facts)


def mark(
    state: State, exercise: Exercise, given: str, total: float | None, comment: str | None
) -> None:
    """With no total, every manual point goes. Comments stay unless a new one is given."""
    if total is not None and not (math.isfinite(total) and 0 <= total <= exercise.max_score):
        message = _("{name} is marked from 0 to {most} points, whatever the class's scale.")
        raise UserError(message.format(name=exercise.id, most=points(exercise.max_score)))
    catch_up(state, exercise)
    earlier, facts = by_student(state.people, state.record.of(Marked, exercise.id)), []
    for student in state.students(given, exercise.id):
        past = state.history(exercise.id, student)
        new = Marked(exercise.id, anchor(student, past), past.work)
        prior = in_force(earlier[student], past.work, past.dropped) or new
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
        others = {marked.work: marked for marked in earlier[student] if marked.work != past.work}
        cleared = [m for m in others.values() if m.has_points] if total is None else []
        facts += [replace(new, who=marked.who, work=marked.work) for marked in cleared]
        facts += [new] if cleared or earlier[student][-1:] != [new] else []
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
    catch_up(state, exercise)
    earlier, facts = by_student(state.people, state.record.of(Marked, exercise.id)), []
    for student in state.students(given, exercise.id):
        past = state.history(exercise.id, student)
        new = Marked(exercise.id, anchor(student, past), past.work)
        prior = in_force(earlier[student], past.work, past.dropped) or new
        typed = {manual.function: manual for manual in prior.functions}
        others = [manual for manual in prior.functions if manual.function != name]
        if prior.total is not None or (
            prior.work != past.work and any(m.has_points for m in others)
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


def drop(state: State, exercise: Exercise, given: str, code: str | None, undo: bool) -> list[str]:
    """Sets the newest hand-in aside, or brings all back; or the one named. Returns whose."""
    catch_up(state, exercise)
    chosen: list[Version] = []
    students = state.with_hand_in(given, exercise.id)
    for student in students:
        past = state.history(exercise.id, student)
        works = past.dropped if undo or not past.newest else {past.newest.work}
        if code:
            works = {version.work for version in past.versions if version.code == code.lower()}
            if not works:
                message = _("{student} has no hand-in {code}. Choose one of: {known}.")
                known = ", ".join(sorted({version.code for version in past.versions}))
                raise UserError(message.format(student=student.label, code=code, known=known))
        chosen += [v for v in past.versions if v.work in works and v.dropped == undo]
    if not chosen:
        state.warnings.append(_("Nothing changed. To name another hand-in, add --hand-in CODE."))
    senders = {(copy.who, version.work) for version in chosen for copy in version.copies}
    state.add(Dropped(exercise.id, who, work, undo) for who, work in sorted(senders))
    return [student.id for student in students]


def drop_late_work(state: State, exercise: Exercise) -> None:
    """Of those who also handed in on time, as `nbgrader collect --before-duedate` asks."""
    dates, facts = state.dates(exercise.id), []
    for student, past in state.histories(exercise.id).items():
        if due := dates.own(student, []):
            live = [version for version in past.versions if not version.dropped]
            on_time = {version.work for version in live if version.first and version.first <= due}
            late = [v for v in live if on_time and v.first and v.work not in on_time]
            facts += [Dropped(exercise.id, version.hand_in.who, version.work) for version in late]
    state.add(facts)


def identify(state: State, given: str, others: tuple[str, ...]) -> None:
    """`given` is that student, or a group of those. With no other, it is someone of its own."""
    people, subjects = state.people, _subjects(state, given)
    if others:
        if len(others) == 1 and not people.find(others[0]):  # another name, as a list has it
            whos: tuple[Who, ...] = (Who("teacher", others[0]),)
        else:
            students = [student for other in others for student in state.students(other)]
            whos = tuple(student.mentions[0] for student in students)
        unite(state, [Identified(who, whos) for who in subjects if (who,) != whos])
    else:
        state.add(Identified(who, apart=_all_that_it_is_not(state, who)) for who in subjects)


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


def _subjects(state: State, given: str) -> list[Who]:
    """The mention that an id comes from, even one since taken for another's; or a group's."""
    people = state.people
    if former := people.former_mention(given):
        return [former]
    return people.groups_called(given) or [student.who for student in state.students(given)]


def _all_that_it_is_not(state: State, who: Who) -> tuple[Who, ...]:
    """Those that it could be, or else those that it was taken for; and any refused before."""
    students = [] if state.people.is_group(who) else state.people.of(who)
    others = [other.mentions[0] for student in students for other in student.maybe]
    if not others:
        mentions = (mention for student in students for mention in student.mentions)
        others = [m for m in mentions if (m.source, m.name) != (who.source, who.name)]
    last = [decision for decision in state.record.all(Identified) if decision.who == who][-1:]
    return tuple(dict.fromkeys([*others, *(other for d in last for other in d.apart)]))


def in_doubt(state: State) -> list[Student]:
    """Those whom the teacher should identify."""
    students = [student for student in state.people.all if student.active]
    doubtful = {holds.least_known(student) for student in students if student.maybe}
    if state.people.roster:
        doubtful |= {s for s in students if not (s.on_roster or s.vouched or s.maybe)}
    return sorted(doubtful, key=lambda student: student.id)


def accept_suggestions(state: State) -> list[tuple[Student, Student]]:
    """For every name that can only be one student's."""
    pairs = [(s, s.maybe[0]) for s in in_doubt(state) if len(s.maybe) == 1]
    unite(state, [Identified(student.who, (other.mentions[0],)) for student, other in pairs])
    return pairs
