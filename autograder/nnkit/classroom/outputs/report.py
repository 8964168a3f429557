"""The class's picture: who needs help, and what to teach again."""

import collections
import functools
import re
import statistics
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from nnkit import pages
from nnkit.classroom.outputs import account
from nnkit.classroom.rules import holds, term
from nnkit.classroom.rules.people import Student
from nnkit.classroom.rules.standing import Standing, is_missing
from nnkit.classroom.settings import Settings
from nnkit.course.model import Exercise
from nnkit.explain.topics import topic
from nnkit.i18n import _, labelled, pick, points, speaking
from nnkit.result import FunctionResult
lazy from nnkit.contract.cases import Cases

SHAKY, SOUND = 0.5, 0.8  # shares of the points


@dataclass
class Trouble:
    exercise: str
    function: str
    title: str
    told: dict[str, list[str]] = field(default_factory=dict)  # what students read, and who did

    @property
    def students(self) -> list[str]:
        return sorted(student for students in self.told.values() for student in students)


@dataclass
class Picture:
    """One exercise."""

    exercise: Exercise
    standings: Mapping[Student, Standing]
    now: datetime

    @functools.cached_property
    def marked(self) -> list[Standing]:
        return [standing for standing in self.standings.values() if standing.total is not None]

    @functools.cached_property
    def graded(self) -> list[Standing]:
        return [standing for standing in self.standings.values() if standing.result]

    @property
    def median(self) -> float:
        return statistics.median([standing.points for standing in self.marked] or [0])

    @property
    def distribution(self) -> list[int]:
        """How many students are in each tenth of the points, and how many have them all."""
        counts = collections.Counter(int(10 * s.points / s.most + 1e-9) for s in self.marked)
        return [counts[tenth] for tenth in range(11)]

    @property
    def success(self) -> dict[str, collections.Counter[str]]:
        """For each function, how many students have each status."""
        counts = {name: collections.Counter[str]() for name in self.exercise.functions}
        for standing in self.graded:
            for part, function in account.functions(standing):
                assert function
                counts[part.name]["passed" if part.score >= part.most else function.status] += 1
        return counts

    def is_missing(self, student: Student) -> bool:
        """Until its due date, work is only missing if others have handed theirs in."""
        due = self.standings[student].due
        return is_missing(self.standings, student) and bool(self.graded or (due and due < self.now))

    @property
    def missing(self) -> list[str]:
        return [student.name for student in self.standings if self.is_missing(student)]

    @property
    def not_started(self) -> list[str]:
        return [s.student.name for s in self.graded if _is_untouched(s)]

    @property
    def late(self) -> list[str]:
        late = [standing for standing in self.standings.values() if standing.late]
        return [f"{s.student.name} ({account.duration(s.lateness) or 'Canvas'})" for s in late]

    @property
    def to_look_at(self) -> list[tuple[str, str]]:
        return [
            (student.label, reason)
            for student, standing in self.standings.items()
            for reason in filter(None, [standing.held, *holds.remarks(standing)])
        ]

    @property
    def troubles(self) -> list[Trouble]:
        """A function that fails through another counts as that one. The teacher's marks count."""
        found: dict[tuple[str, str | None], Trouble] = {}
        for standing in self.graded:
            for part, function in account.functions(standing):
                assert function
                if part.score < part.most and _is_own_fault(function):
                    title = self._title(function)
                    new = Trouble(self.exercise.id, part.name, title)
                    told = found.setdefault((part.name, title or function.mistake), new).told
                    told.setdefault(function.cause, []).append(standing.student.name)
        for trouble in found.values():  # an exercise's own rule may quote a student's values
            statements = set(map(_statement, trouble.told))
            shared = statements.pop() if len(statements) == 1 else _("The same rule is broken")
            trouble.title = trouble.title or shared
        return list(found.values())

    def _title(self, function: FunctionResult) -> str:
        if not function.mistake:
            return _("Not started") if function.untouched else _("No known cause")
        return self._titles.of(function.name, function.mistake)

    @functools.cached_property
    def _titles(self) -> Titles:
        return Titles(self.exercise)


class Titles:
    """Mistakes in words for a teacher, with no student's values in them."""

    def __init__(self, exercise: Exercise) -> None:
        self._known = {(m.function, m.name): m.text for m in Cases.of(exercise.public).mistakes}

    def of(self, function: str, mistake: str) -> str:
        known = self._known.get((function, mistake))
        return _statement(pick(known)) if known else topic(mistake)


def _statement(message: str) -> str:
    """What a known mistake is, without the question that is then put to the student."""
    sentences = re.split(r"(?<=[.?!])\s+", message)
    stated = [sentence for sentence in sentences if not sentence.endswith("?")]
    return " ".join(stated) or re.sub(r"\s*:\s.*", ".", message)


def _is_own_fault(function: FunctionResult) -> bool:
    return not (function.passed or function.blames or function.mistake == "unreadable")


def _is_untouched(standing: Standing) -> bool:
    return bool(standing.result and not standing.result.started and not standing.points)


@dataclass
class Box:
    """One student on one exercise."""

    text: str = ""
    style: str = ""
    title: str = ""
    share: float | None = None


@dataclass
class Row:
    name: str
    boxes: list[Box]
    term: str

    @property
    def need(self) -> tuple[int, float, str]:
        """Least first: those who handed in a file with nothing written, then by the mean share."""
        shares = [box.share for box in self.boxes if box.share is not None]
        untouched = sum(box.style == "untouched" for box in self.boxes)
        return -untouched, statistics.fmean(shares or [2]), self.name.casefold()


@dataclass
class Report:
    settings: Settings
    pictures: list[Picture]
    terms: Mapping[Student, term.TermMark]

    @property
    def rows(self) -> list[Row]:
        students = [student for student in self.pictures[0].standings if student.enrolled]
        names = collections.Counter(student.name for student in students)
        rows = [
            Row(
                student.name if names[student.name] == 1 else student.label,
                [_box(picture, student) for picture in self.pictures],
                self._term(student),
            )
            for student in students
        ]
        return sorted(rows, key=lambda row: row.need)

    @property
    def troubles(self) -> list[Trouble]:
        """The most common first."""
        found = [trouble for picture in self.pictures for trouble in picture.troubles]
        return sorted(found, key=lambda trouble: -len(trouble.students))

    def _term(self, student: Student) -> str:
        found = self.terms.get(student)
        if found and found.share is not None:
            return points(self.settings.marks.mark(found.share, term.DEFAULT_MAX))
        return "?" if found and found.held else ""

    def page(self) -> str:
        with speaking(self.settings.language):
            title = _("Class report: {name}").format(name=self.settings.id)
            return pages.render("report.html", title=title, report=self, labelled=labelled)


def _box(picture: Picture, student: Student) -> Box:
    standing = picture.standings[student]
    if standing.held:
        return Box("?", "held", standing.held)
    if not standing.exists:
        if not picture.is_missing(student):
            return Box()
        is_due = standing.due is None or standing.due < picture.now
        return Box("–", "missing" if is_due else "", _("Missing"), 0 if is_due else None)
    if _is_untouched(standing):
        return Box("∅", "untouched", _("Not started"), 0)
    share = standing.points / standing.most
    style = "low" if share < SHAKY else "shaky" if share < SOUND else "sound"
    text = points(standing.mark()) + ("*" if standing.has_manual_points else "")
    if standing.late:
        return Box(
            text, f"{style} late", f"{_('late')} {account.duration(standing.lateness)}", share
        )
    return Box(text, style, "", share)
