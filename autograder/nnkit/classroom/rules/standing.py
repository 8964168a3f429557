"""Each student's standing on an exercise: their mark, or the reason why there is none yet."""

import collections
import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Protocol

from nnkit.classroom.record.facts import HandIn, Listing, Manual, Marked, Who
from nnkit.classroom.record.journal import Record
from nnkit.classroom.rules.dates import Dates
from nnkit.classroom.rules.people import People, Student, dropped_works
from nnkit.classroom.rules.versions import History, history
from nnkit.classroom.settings import Settings
from nnkit.course.model import Exercise
from nnkit.i18n import points as shown
from nnkit.result import Result


@dataclass
class Part:
    """The points of one function, or of one written question."""

    name: str
    most: float
    automatic: float | None
    manual: float | None = None
    extra: float = 0
    comment: str = ""

    @property
    def score(self) -> float:
        points = (self.automatic or 0) if self.manual is None else self.manual
        return round(points + self.extra, 2)


@dataclass(eq=False)
class Standing:
    settings: Settings
    exercise: Exercise
    student: Student
    history: History
    listings: list[Listing]
    due: datetime | None
    result: Result | None
    marked: Marked | None
    held: str = ""  # why no mark may leave, and what settles it

    @property
    def hand_in(self) -> HandIn | None:
        return self.history.graded

    @property
    def who(self) -> Who:
        return anchor(self.student, self.history)

    @property
    def most(self) -> float:
        return self.exercise.max_score

    @property
    def own_total(self) -> float | None:
        """From `class mark`. Like every manual mark, it keeps its share if the points change."""
        if self.marked is None or self.marked.total is None:
            return None
        return round(self.marked.total * self.most / self.marked.out_of, 2)

    @property
    def has_manual_points(self) -> bool:
        return bool(self.marked and self.marked.has_points)

    @property
    def exists(self) -> bool:
        """Whether there is anything to give a mark for."""
        return bool(self.hand_in) or self.has_manual_points

    @property
    def waiting(self) -> bool:
        return bool(self.hand_in and not self.result)

    @property
    def is_draft(self) -> bool:
        dated = [row for row in self.listings if row.modified]
        latest = max(dated, key=lambda row: (row.modified, not row.draft), default=None)
        return bool(self.hand_in and latest and latest.draft)

    @property
    def stale(self) -> bool:
        """Whether the teacher's points were given on other work."""
        marked = self.marked
        return bool(marked and marked.has_points and marked.work != self.history.work)

    @functools.cached_property
    def parts(self) -> list[Part]:
        scores = {f.name: f.score for f in self.result.functions} if self.result else {}
        scores |= dict.fromkeys(self.result.unanswered if self.result else (), 0.0)
        typed = self.marked.by_function if self.marked else {}
        parts = [
            _part(name, most, scores.get(name), typed.get(name))
            for name, most in self.exercise.parts.items()
        ]
        if self.own_total is not None:
            _share_out(self.own_total, parts)
        return parts

    @property
    def unmarked(self) -> list[str]:
        """The written answers that wait for the teacher."""
        answered = [q.name for q in self.result.questions if q.answered] if self.result else []
        return [part.name for part in self.parts if part.name in answered and part.manual is None]

    @property
    def earned(self) -> float:
        return round(sum(part.score for part in self.parts), 2)

    @property
    def lateness(self) -> timedelta:
        if not (self.due and self.history.time):
            return timedelta(0)
        return max(timedelta(0), self.history.time - self.due)

    @property
    def late(self) -> bool:
        return bool(self.lateness or self.history.said_late)

    @property
    def penalty(self) -> float:
        """The teacher's own total is final."""
        if self.own_total is not None:
            return 0
        return self.settings.late.penalty(self.earned, self.lateness)

    @functools.cached_property
    def points(self) -> float:
        """Extra credit stops at the maximum."""
        return round(max(0, min(self.most, self.earned - self.penalty)), 2)

    @property
    def total(self) -> float | None:
        """The points that may leave."""
        return self.points if self.exists and not self.held else None

    def mark(self) -> float:
        """On the class's scale."""
        return self.settings.marks.mark(self.points / self.most, self.most)

    @property
    def comments(self) -> list[str]:
        whole = [self.marked.comment] if self.marked and self.marked.comment else []
        for part in self.parts:
            has_mark = part.name in self.exercise.outline.questions and self.own_total is None
            mark = f" ({shown(part.score)}/{shown(part.most)})" if has_mark else ""
            if part.comment or mark:
                whole.append(f"{part.name}{mark}: {part.comment}".removesuffix(": "))
        return whole


def is_missing(standings: Mapping[Student, Standing], student: Student) -> bool:
    """Whether nothing came from them, nor from anyone who could be them."""
    return student.enrolled and not any(standings[s].exists for s in [student, *student.maybe])


def anchor(student: Student, past: History) -> Who:
    """What a decision is tied to, so that it follows the work if that proves to be another's."""
    sender = past.counted.hand_in.who if past.counted else None
    return sender if sender and sender in student.mentions else student.who


def _part(name: str, most: float, automatic: float | None, manual: Manual | None) -> Part:
    if manual is None:
        return Part(name, most, automatic)
    factor = most / manual.out_of
    points = None if manual.points is None else round(manual.points * factor, 2)
    return Part(name, most, automatic, points, round(manual.extra * factor, 2), manual.comment)


def _share_out(total: float, parts: list[Part]) -> None:
    """nbgrader has points for functions only: spread the total, as near as can be to theirs."""
    automatic = sum(part.automatic or 0 for part in parts)
    room = sum(part.most for part in parts) - automatic
    exact = given = 0.0
    for part in parts:
        own = part.automatic or 0
        if total < automatic:
            exact += own * total / automatic
        else:
            exact += own + (part.most - own) * (total - automatic) / (room or 1)
        part.manual, part.extra = round(exact - given, 2), 0
        given += part.manual


class _AboutSomeone(Protocol):
    @property
    def who(self) -> Who: ...


def by_student[F: _AboutSomeone](people: People, facts: Iterable[F]) -> dict[Student, list[F]]:
    found = collections.defaultdict(list)
    for fact in facts:
        for student in people.of(fact.who):
            found[student].append(fact)
    return found


def histories(
    record: Record, people: People, settings: Settings, exercise: str, now: datetime
) -> dict[Student, History]:
    listings, dropped = by_student(people, record.of(Listing, exercise)), dropped_works(record)
    found = {}
    for student, hand_ins in by_student(people, record.of(HandIn, exercise)).items():
        gone = {h.work for h in hand_ins if (h.who, exercise, h.work) in dropped}
        found[student] = history(hand_ins, gone, listings[student], settings.zone, now)
    return found


def standings(
    record: Record,
    people: People,
    settings: Settings,
    exercise: Exercise,
    dates: Dates,
    work: dict[Student, History],
    results: Mapping[str, Result],
) -> dict[Student, Standing]:
    """For every student. `results` holds the engine's, by the digest of the answer."""
    listings = by_student(people, record.of(Listing, exercise.id))
    marks = by_student(people, record.of(Marked, exercise.id))
    found = {}
    for student in people.all:
        past, rows = work.get(student) or History(), listings[student]
        result = results.get(past.graded.answer) if past.graded else None
        marked = in_force(marks[student], past.work, past.dropped)
        due = dates.own(student, rows)
        found[student] = Standing(settings, exercise, student, past, rows, due, result, marked)
    return found


def in_force(decisions: list[Marked], work: str, dropped: set[str]) -> Marked | None:
    """The last word on this work, or else on any other. What was said of dropped work is gone."""
    kept = [marked for marked in decisions if marked.work not in dropped]
    own = [marked for marked in kept if marked.work == work]
    return (own or kept)[-1] if kept else None
