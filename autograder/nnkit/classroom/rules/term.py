"""The term mark: the mean of the exercises' shares, by the weights in class.toml."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from nnkit.classroom.rules import holds
from nnkit.classroom.rules.people import People, Student
from nnkit.classroom.rules.person import name_of
from nnkit.classroom.rules.standing import Standing
from nnkit.classroom.settings import Settings
from nnkit.i18n import _

DEFAULT_MAX = 100


@dataclass
class TermMark:
    share: float | None = None  # None if nothing counts yet, or if it is held back
    held: str = ""


def term_marks(
    settings: Settings,
    people: People,
    exercises: Mapping[str, Mapping[Student, Standing]],
    now: datetime,
) -> dict[Student, TermMark]:
    """`exercises` has the standings of every exercise with a weight."""
    weights = {name: weight for name, weight in settings.term.weights.items() if weight}
    collected = {name: [s for s in exercises[name].values() if s.exists] for name in weights}
    strangers = {name: _stranger(people, collected[name]) for name in weights}

    def mark_of(student: Student) -> TermMark:
        shares = {}
        for name in weights:
            standing = exercises[name][student]
            if standing.held:
                return TermMark(held=_("{exercise} is held back").format(exercise=name))
            if standing.exists:
                shares[name] = standing.points / standing.most
            elif standing.due < now if standing.due else collected[name]:
                if reason := next(_not_surely_missing(standing, collected, strangers), ""):
                    return TermMark(held=reason)
                if settings.term.missing == "zero":
                    shares[name] = 0
        if not shares:
            return TermMark()
        weighed = sum(weights[name] * share for name, share in shares.items())
        return TermMark(weighed / sum(weights[name] for name in shares))

    return {student: mark_of(student) for student in people.all if student.enrolled}


def _stranger(people: People, collected: list[Standing]) -> Student | None:
    """One whose work may be that of a student who seems to have handed in nothing."""
    for student in (standing.student for standing in collected):
        anonymous = not any(map(name_of, student.mentions))
        if not student.vouched and (anonymous or (people.roster and not student.on_roster)):
            return student
    return None


def _not_surely_missing(
    standing: Standing,
    collected: Mapping[str, list[Standing]],
    strangers: Mapping[str, Student | None],
) -> Iterator[str]:
    name = standing.exercise.id
    in_moodle = any(row.modified for row in standing.listings) and not standing.history.versions
    if in_moodle or not collected[name]:
        text = _("their {exercise} has not been collected. Run: nnkit class collect {exercise}")
        yield text.format(exercise=name)
    if standing.student.maybe:
        yield holds.doubt(standing.student)
    if stranger := strangers[name]:
        yield holds.not_on_roster(stranger)
