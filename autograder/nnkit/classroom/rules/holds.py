"""Why a mark is held back, with the command that settles it; and what merely deserves a look."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from nnkit.classroom.record.facts import OLD_KIT, Who
from nnkit.classroom.rules.dates import Dates
from nnkit.classroom.rules.people import People, Student
from nnkit.classroom.rules.standing import Standing
from nnkit.exchange import local_time
from nnkit.i18n import _, points
from nnkit.result import Status

VERSION_MISTAKES = "too_recent", "removed_from_numpy", "deprecated", "array_given_to_float"


def quoted(text: str) -> str:
    """An id, for a command that works in any shell. Ids hold no quotes."""
    return text if re.fullmatch(r"[\w@.-]+", text) else f'"{text}"'


@dataclass
class Holds:
    """Gives each of one exercise's marks that is not certain its reason."""

    standings: Mapping[Student, Standing]
    people: People
    dates: Dates
    other_late_rule: bool  # nbgrader has one too
    checks: str  # `Exercise.checks_digest`

    def apply(self) -> None:
        for standing in self.standings.values():
            if standing.exists:
                standing.held = next(self._reasons(standing), "")

    def _reasons(self, standing: Standing) -> Iterator[str]:
        student = standing.student
        rivals = [self.standings[other] for other in student.maybe if not other.unplaced]
        if student.unplaced or any(_would_change(standing, rival) for rival in rivals):
            yield doubt(student)
        if standing.waiting and standing.own_total is None:
            text = _("not graded yet. Run: nnkit class grade {exercise}")
            yield text.format(exercise=standing.exercise.id)
        if standing.stale:
            yield _("their manual mark was given on other work.") + " " + _mark_or_clear(standing)
        if standing.own_total is None:  # which settles all the rest
            yield from self._about_the_points(standing)
            yield from self._about_the_hand_in(standing)
            yield from self._about_the_date(standing)

    def _about_the_points(self, standing: Standing) -> Iterator[str]:
        for manual in standing.marked.functions if standing.marked else ():
            if manual.has_points and manual.function not in standing.exercise.parts:
                text = _("they have a manual mark for {name}, which is not part of the exercise.")
                yield text.format(name=manual.function) + " " + _mark_or_clear(standing)
        for name in standing.unmarked:
            text = _(
                "their answer to {name} is not marked yet. Mark it in the formgrader, or run: "
                "nnkit class mark {exercise} {id} POINTS --question {name}"
            )
            yield text.format(
                name=name, exercise=standing.exercise.id, id=quoted(standing.student.id)
            )
        if not (standing.hand_in and standing.result):
            return
        hand_in = standing.hand_in
        for function in standing.result.functions:
            says_passed = hand_in.checks == self.checks and function.name in hand_in.passed
            may_have = hand_in.checks == OLD_KIT and function.mistake in VERSION_MISTAKES
            fails_here = not (function.passed or function.hidden_only)
            if fails_here and (says_passed or may_have) and not _was_looked_at(standing):
                text = _("{name} fails here, and may have passed the check on their machine.")
                yield text.format(name=function.name) + " " + _mark_or_clear(standing)

    def _about_the_hand_in(self, standing: Standing) -> Iterator[str]:
        fields = {"exercise": standing.exercise.id, "id": quoted(standing.student.id)}
        if outdated := standing.history.outdated:
            text = _(
                "Moodle has a hand-in of {time}, which may not be the one collected. Download "
                "both again, then run: nnkit class collect {exercise} ZIP --worksheet CSV"
            )
            yield text.format(time=local_time(outdated, standing.settings.timezone), **fields)
        # Other work could not earn more than full marks.
        if standing.result and not standing.result.passed and not _was_looked_at(standing):
            yield from _other_work(standing)
        if len(teams := _teams(standing, self.people)) > 1:
            text = _(
                "they are in several groups ({names}). Run: nnkit class mark {exercise} {id} POINTS"
            )
            yield text.format(names=", ".join(sorted(who.name for who in teams)), **fields)

    def _about_the_date(self, standing: Standing) -> Iterator[str]:
        student, late, time = standing.student, standing.settings.late, standing.history.time
        if standing.penalty and (name := self.dates.perhaps_theirs(student)):
            text = _('the extension for "{name}" may be theirs. In class.toml, write an id there.')
            yield text.format(name=name)
        if time and not (student.on_roster or student.vouched or student in self.dates.extensions):
            dues = self.dates.of_groups.values()
            if any(late.penalty(standing.earned, time - due) != standing.penalty for due in dues):
                yield _("their group's due date is not known.") + " " + not_on_roster(student)
        if standing.lateness and self.other_late_rule and not late.replaces_nbgraders:
            yield late_plugin()


def _was_looked_at(standing: Standing) -> bool:
    return standing.marked is not None and standing.marked.work == standing.history.work


def _other_work(standing: Standing) -> Iterator[str]:
    hand_in = standing.hand_in
    if hand_in and hand_in.rivals:
        text = _("{others} could be their answer, and not {name}. The files are in {folder}.")
        folder = PurePosixPath("handins", hand_in.kept).parent
        text = text.format(others=", ".join(hand_in.rivals), name=hand_in.file, folder=folder)
        yield f"{text} {_mark_or_clear(standing)}"
    if standing.history.is_a_toss:
        text = _(
            "two hand-ins bear the same date. To set this one aside, run: "
            "nnkit class drop {exercise} {id} --hand-in {code}"
        )
        assert standing.history.counted
        yield text.format(
            exercise=standing.exercise.id,
            id=quoted(standing.student.id),
            code=standing.history.counted.code,
        )


def _mark_or_clear(standing: Standing) -> str:
    text = _("Run: nnkit class mark {exercise} {id} POINTS, or --clear for the automatic mark")
    return text.format(exercise=standing.exercise.id, id=quoted(standing.student.id))


def late_plugin() -> str:
    return _(
        "nbgrader is set to penalise late work with a plugin, which nnkit does not run. Under "
        "[late] in class.toml, set percent_per_day (100 gives 0), or only_this = true for none."
    )


def _would_change(standing: Standing, rival: Standing) -> bool:
    """Whether the mark could be another if these two were one."""
    if rival.exists:
        return True
    if not (time := standing.history.time) or not rival.due or not rival.student.groups:
        return False
    return standing.settings.late.penalty(standing.earned, time - rival.due) != standing.penalty


def _teams(standing: Standing, people: People) -> set[Who]:
    versions = standing.history.versions
    senders = {copy.who for version in versions if not version.dropped for copy in version.copies}
    return set(filter(people.is_group, senders))


def least_known(student: Student) -> Student:
    """Of those who may be one person, the one to identify."""
    return min(
        [student, *student.maybe], key=lambda s: (not s.unplaced, bool(s.email), s.on_roster)
    )


def doubt(student: Student) -> str:
    student = least_known(student)
    others = ", ".join(_described(other) for other in student.maybe[:6])
    text = _("{name} could be: {others}. Run: nnkit class identify {id} STUDENT, or --apart")
    return text.format(name=student.label, id=quoted(student.id), others=others) + _or_else(student)


def _described(student: Student) -> str:
    tells_nothing = student.email in ("", student.id)
    return student.id if tells_nothing else f"{student.id} ({student.email})"


def not_on_roster(student: Student) -> str:
    text = _("{name} is not on the roster. Run: nnkit class identify {id} STUDENT, or --apart")
    return text.format(name=student.label, id=quoted(student.id)) + _or_else(student)


def _or_else(student: Student) -> str:
    from_moodle = any(who.source == "moodle" for who in student.mentions)
    return (
        " " + _("(or collect with Moodle's --worksheet)")
        if from_moodle and not student.email
        else ""
    )


def remarks(standing: Standing) -> list[str]:
    """What the teacher should know of a mark that stands."""
    hand_in, result, past = standing.hand_in, standing.result, standing.history
    found = list(filter(None, [hand_in.problem, *hand_in.notes])) if hand_in else []
    if past.unsure:
        found.append(which_was_taken(standing))
    if hand_in and hand_in.corrects:
        found.append(_("graded as you corrected it in submitted/"))
    if standing.is_draft:
        found.append(_("still a draft in Moodle"))
    if standing.marked and standing.marked.flagged:
        found.append(_("flagged in the formgrader"))
    found += about_the_version(standing)
    if result and any(function.hidden_only for function in result.functions):
        found.append(_("passes the visible cases but not the hidden ones"))
    for function in result.functions if result else ():
        if function.status is Status.NOT_STARTED and function.mistake:
            found.append(function.cause)
    return list(dict.fromkeys(found))


def about_the_version(standing: Standing) -> list[str]:
    hand_in = standing.hand_in
    lost = standing.result.lost_to_changes if standing.result else None
    if not hand_in or lost is None:
        return []
    if hand_in.checks and hand_in.checks == standing.exercise.checks_digest():
        return []  # the file is older, but their last check was not
    text = _("worked on an older version of the exercise; points lost to what changed: {points}")
    return [text.format(points=points(lost))]


def which_was_taken(standing: Standing) -> str:
    counted = standing.history.counted
    assert counted
    text = _(
        "nothing tells which hand-in is newer; {file}, saved {time}, was taken. "
        "For the other, run: nnkit class drop {exercise} {id} --hand-in {code}"
    )
    return text.format(
        file=counted.hand_in.file or "-",
        time=local_time(counted.saved, standing.settings.timezone),
        exercise=standing.exercise.id,
        id=quoted(standing.student.id),
        code=counted.code,
    )
