"""Each student's due date: the class's, their group's, or their own."""

import difflib
import re
from datetime import UTC, datetime

from nnkit.classroom.record.facts import Listing
from nnkit.classroom.rules.people import Ambiguous, People, Student
from nnkit.classroom.rules.person import squashed
from nnkit.classroom.settings import Settings
from nnkit.errors import UserError
from nnkit.i18n import _, labelled
from nnkit.lms.names import words


class Dates:
    def __init__(self, settings: Settings, people: People, exercise: str) -> None:
        self._zone = settings.zone
        written = settings.due.get(exercise)
        self.due = None if written is None else settings.moment(written)
        self.of_groups = {}
        for group, when in settings.group_due.get(exercise, {}).items():
            try:
                require_group(people, group)
            except UserError as error:
                raise UserError(labelled("class.toml", str(error))) from None
            self.of_groups[squashed(group)] = settings.moment(when)
        self.extensions: dict[Student, datetime] = {}
        self.keys: dict[Student, list[str]] = {}  # how class.toml names those who have one
        self.strangers: list[str] = []  # names with an extension that are nobody's
        self.unclear: dict[Student, str] = {}  # and names that fit several students
        for name, until in settings.extensions.get(exercise, {}).items():
            try:
                students = people.find(name, exercise)
            except Ambiguous as error:
                self.unclear |= dict.fromkeys(error.students, name)
                continue
            if not students:
                self.strangers.append(name)
            for student in students:
                moment = settings.moment(until)
                self.extensions[student] = max(moment, self.extensions.get(student, moment))
                if len(students) == 1:  # a group's name is not one member's to change
                    self.keys.setdefault(student, []).append(name)

    def perhaps_theirs(self, student: Student) -> str:
        """The name of an extension that is not surely anybody's, and may be this student's."""
        if student in self.extensions:
            return ""
        names = {text for who in student.mentions for text in (who.name, who.login) if text}
        near = (given for given in self.strangers if any(_is_near(given, n) for n in names))
        return self.unclear.get(student) or next(near, "")

    def shared(self, student: Student) -> datetime | None:
        """Before any extension. Of several groups' dates, the latest."""
        dates = (self.of_groups[group] for group in student.groups if group in self.of_groups)
        return max(dates, default=self.due)

    def own(self, student: Student, listings: list[Listing]) -> datetime | None:
        """An extension in class.toml overrules Moodle's. None makes a date earlier."""
        if not (due := self.shared(student)):
            return None
        in_moodle = [row.due.replace(tzinfo=self._zone) for row in listings if row.due]
        granted = [self.extensions[student]] if student in self.extensions else in_moodle
        return max([due, *granted]).astimezone(UTC)


def _is_near(given: str, name: str) -> bool:
    """A part of the name, or a misspelling. Another number is another student."""
    if re.findall(r"\d+", given) != re.findall(r"\d+", name):
        return False
    likeness = difflib.SequenceMatcher(None, squashed(given), squashed(name)).ratio()
    return set(words(given)) <= set(words(name)) or likeness > 0.8


def require_group(people: People, group: str) -> None:
    known = sorted({name for row in people.roster.values() for name in row.groups})
    if squashed(group) not in map(squashed, known):
        message = _("The roster has no group called {name} (its groups: {known}).")
        raise UserError(message.format(name=group, known=", ".join(known) or "-"))
