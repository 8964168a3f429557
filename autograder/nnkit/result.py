"""The one record that the terminal, JSON, the feedback page and the gradebook all render."""

from enum import StrEnum

import msgspec

from nnkit.i18n import _


class Status(StrEnum):
    PASSED = "passed"
    WRONG = "wrong"
    CRASHED = "crashed"
    TOO_SLOW = "too_slow"
    NOT_STARTED = "not_started"


class KindResult(msgspec.Struct):
    title: str
    passed: bool
    points: float


class FunctionResult(msgspec.Struct):
    name: str
    status: Status
    score: float
    max_score: float
    mistake: str | None = None
    line: int | None = None
    message: str = ""
    cause: str = ""  # the end of the message, without the call
    blames: str | None = None  # the function to fix first, when this one only calls it
    hidden_only: bool = False  # it passes the check, and fails the hidden twins
    kinds: list[KindResult] = []

    @property
    def passed(self) -> bool:
        return self.status is Status.PASSED

    @property
    def untouched(self) -> bool:
        """Not started, and with no sign that the work is elsewhere."""
        return self.status is Status.NOT_STARTED and not self.mistake

    @property
    def verdict(self) -> str:
        return {
            Status.PASSED: _("passed"),
            Status.WRONG: _("wrong"),
            Status.CRASHED: _("crashed"),
            Status.TOO_SLOW: _("too slow"),
            Status.NOT_STARTED: _("not started"),
        }[self.status]


class QuestionResult(msgspec.Struct):
    name: str
    answered: bool
    max_score: float

    @property
    def verdict(self) -> str:
        return _("answered") if self.answered else _("not answered")


class Result(msgspec.Struct):
    """The scores are the automatic part alone."""

    exercise: str
    score: float
    max_score: float
    functions: list[FunctionResult]
    notes: list[str] = []
    questions: list[QuestionResult] = []
    # If the file comes from an older version of the exercise: the points lost to what has changed.
    lost_to_changes: float | None = None

    @property
    def passed(self) -> bool:
        return all(function.passed for function in self.functions)

    @property
    def started(self) -> bool:
        is_answered = any(question.answered for question in self.questions)
        return is_answered or not all(function.untouched for function in self.functions)

    @property
    def unanswered(self) -> list[str]:
        return [question.name for question in self.questions if not question.answered]

    @property
    def first_to_fix(self) -> FunctionResult | None:
        """A function at fault comes before one that calls it, and before one not yet written."""
        failing = [function for function in self.functions if not function.passed]
        return min(
            failing,
            key=lambda f: (f.blames is not None, f.untouched),
            default=None,
        )
