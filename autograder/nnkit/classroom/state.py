"""A class as one command sees it: the folder, the record, and who is who."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from nnkit.classroom.folder import Classroom
from nnkit.classroom.record.facts import (
    Dropped,
    Enrolled,
    Fact,
    HandIn,
    Identified,
    Listing,
    Marked,
)
from nnkit.classroom.record.journal import Record
from nnkit.classroom.rules.dates import Dates
from nnkit.classroom.rules.people import People, Student
from nnkit.classroom.rules.standing import histories
from nnkit.classroom.rules.versions import History
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.lms.roster import Listed, read_roster


@dataclass
class State:
    classroom: Classroom
    record: Record
    now: datetime = field(default_factory=lambda: datetime.now(UTC))
    warnings: list[str] = field(default_factory=list)  # for the teacher, whatever the command
    _people: People | None = None
    _histories: dict[str, dict[Student, History]] = field(default_factory=dict)

    @functools.cached_property
    def roster(self) -> list[Listed]:
        path = self.classroom.roster_path
        return read_roster(path) if path else []

    @property
    def people(self) -> People:
        if self._people is None:
            self._people = People(self.record, self.roster)
        return self._people

    def add(self, facts: Iterable[Fact]) -> None:
        """Decisions: the last one counts, even if it was also an earlier one."""
        self.record.add(new := list(facts))
        self._clear_caches_for(new)

    def learn(self, facts: Iterable[Fact]) -> None:
        """Observations: one that is known already changes nothing."""
        self._clear_caches_for(self.record.learn(facts))

    def _clear_caches_for(self, new: list[Fact]) -> None:
        if any(
            isinstance(fact, HandIn | Listing | Marked | Dropped | Identified | Enrolled)
            for fact in new
        ):
            self._people, self._histories = None, {}

    def dates(self, exercise: str) -> Dates:
        return Dates(self.classroom.settings, self.people, exercise)

    def histories(self, exercise: str) -> dict[Student, History]:
        """Of those who have handed anything in."""
        if exercise not in self._histories:
            found = histories(self.record, self.people, self.classroom.settings, exercise, self.now)
            self._histories[exercise] = found
        return self._histories[exercise]

    def history(self, exercise: str, student: Student) -> History:
        return self.histories(exercise).get(student) or History()

    def extend(self, exercise: str, student: Student, until: datetime | None) -> None:
        """In class.toml, under the name that the teacher used there, if any. None removes it."""
        text = until and self.classroom.settings.as_written(until)
        for key in self.dates(exercise).keys.get(student) or [student.id]:
            self.classroom.change_setting(["extensions", exercise, key], text)

    def students(self, given: str, exercise: str = "") -> list[Student]:
        """Whom the teacher means: one student, or a group's members."""
        if students := self.people.find(given, exercise):
            return students
        message = _("Nobody is called {name}. Use an id, a name or an address from the class.")
        raise UserError(message.format(name=given))

    def with_hand_in(self, given: str, exercise: str) -> list[Student]:
        students = self.people.find(given, exercise)
        if not students or not all(student in self.histories(exercise) for student in students):
            message = _("Nothing of {student} has been collected for {name}. Check the id.")
            raise UserError(message.format(student=given, name=exercise))
        return students

    def chosen(self, name: str | None) -> list[Exercise]:
        """The exercise that is named, or else all that have any work."""
        with_work = self.with_work()
        if name and (exercise := self.classroom.exercise(name)) not in with_work:
            message = _("Nothing has been collected for {name}. Run: nnkit class collect {name}")
            raise UserError(message.format(name=exercise.id))
        if not with_work:
            raise UserError(_("Nothing has been collected yet. Run: nnkit class collect EX"))
        return [exercise] if name else with_work

    def with_work(self) -> list[Exercise]:
        """The exercises for which something was collected or marked."""
        names = {hand_in.exercise for hand_in in self.record.all(HandIn)}
        names |= {marked.exercise for marked in self.record.all(Marked)}
        return [
            exercise
            for exercise in self.classroom.exercises()
            if exercise.id in names or self.classroom.students_in("submitted", exercise.id)
        ]
