"""One call to a student's function, and what an exercise's rule may ask of it."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nnkit.contract.compare import Difference, Path, difference
from nnkit.i18n import _, pick
from nnkit.sandbox import plain
from nnkit.sandbox.runner import Outcome
from nnkit.sandbox.script import Script


@dataclass(eq=False)
class Case:
    arguments: list[Any]
    expected: Any = None
    script: Script | None = None  # to play, instead of one call

    @functools.cached_property
    def packed(self) -> list[plain.Packed]:
        sent = [*self.arguments, *filter(None, [self.script])]
        return [plain.pack(argument, exact=True) for argument in sent]

    def to_json(self) -> list[Any]:
        script = [plain.to_json(self.script, exact=True)] if self.script else []
        return [plain.to_json(self.arguments, exact=True), plain.to_json(self.expected), *script]

    @classmethod
    def from_json(cls, row: list[Any]) -> Case:
        arguments, expected, *script = row
        played = plain.from_json(script[0], exact=True) if script else None
        return cls(plain.from_json(arguments, exact=True), plain.from_json(expected), played)


@dataclass
class Cause:
    """Why a function fails. Only a cause that was recognised has a name."""

    name: str | None
    text: str


def remembering() -> Cause:
    text = _(
        "Its result depends on the calls that came before. "
        "Does it keep something in a global variable, or in a default argument such as []?"
    )
    return Cause("memory", text)


class Breach(Exception):
    """A result breaks the contract: it differs from the expected one, or a rule says why."""

    def __init__(
        self,
        found: Difference | None = None,
        expected: Any = None,
        cause: Cause | None = None,
        place: str = "",
        form_only: bool = False,
    ) -> None:
        self.difference = found
        self.expected = expected
        self.cause = cause
        self.place = place
        self.form_only = form_only


@dataclass(eq=False)
class Call:
    function: str
    case: Case
    outcome: Outcome
    student: Any  # for a rule that needs more calls: call.student.forward(...)
    kind: str = ""
    breach: Breach | None = None

    @property
    def arguments(self) -> list[Any]:
        return self.case.arguments

    @property
    def result(self) -> Any:
        return self.outcome.value

    @property
    def expected(self) -> Any:
        """What the reference returns."""
        return self.case.expected

    @property
    def failed(self) -> bool:
        return bool(self.breach or self.outcome.error or self.outcome.changed)

    def matches(
        self,
        expected: Any = None,
        atol: Any = 1e-9,
        rtol: Any = 1e-7,
        place: Callable[[Path], dict[str, str] | None] = lambda path: None,
    ) -> None:
        """The result must equal `expected`, by default the reference's.

        `place` may put the position of the first difference into words, in each language.
        """
        expected = self.expected if expected is None else expected
        if found := difference(self.result, expected, atol, rtol):
            raise Breach(found, expected, place=pick(place(found.path) or {}))

    def has_form(self, template: Any) -> None:
        """The result must have the types, lengths and shapes of `template`, whatever its values."""
        if found := difference(self.result, template, atol=None):
            raise Breach(found, template, form_only=True)

    def require(self, condition: Any, mistake: str | None, **text: str) -> None:
        """The condition must hold. If not, the student reads `text`, given in each language."""
        if not condition:
            raise Breach(cause=Cause(mistake, pick(text)))


Rule = Callable[[Call], None]


@dataclass
class Condition:
    """A trait of an argument. `text` is told if the calls that fail are just those that have it."""

    mistake: str
    holds: Callable[[Any], Any]
    text: str  # may quote the argument's {name}


class Failure(AssertionError):
    """A test fails because of these calls. It is the student's fault, never the grader's."""

    def __init__(self, calls: list[Call]) -> None:
        self.calls = calls
