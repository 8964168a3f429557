"""What a teacher decides by command: dates, drops, and who is who."""

from datetime import datetime

from nnkit.classroom import release
from nnkit.classroom.manual import unite
from nnkit.classroom.record.facts import Dropped, Identified, Who
from nnkit.classroom.rules import holds
from nnkit.classroom.rules.dates import require_group
from nnkit.classroom.rules.people import Student
from nnkit.classroom.rules.person import squashed
from nnkit.classroom.rules.versions import Version
from nnkit.classroom.state import State
from nnkit.classroom.update import catch_up
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.exchange import local_time
from nnkit.i18n import _


def set_due(state: State, exercise: Exercise, due: str, group: str | None) -> None:
    """An empty `due` removes the date."""
    classroom, keys = state.classroom, ["due", exercise.id]
    text = classroom.settings.restated(due) if due else None
    if group:
        require_group(state.people, group)
        written = classroom.settings.group_due.get(exercise.id, {})
        key = next((name for name in written if squashed(name) == squashed(group)), group)
        keys = ["group_due", exercise.id, key]
    catch_up(state, exercise, skip_due_date=not group)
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
