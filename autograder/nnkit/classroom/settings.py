"""class.toml: the choices that a teacher makes for one class."""

import math
import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import Annotated, Any, ClassVar, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec

from nnkit import files
from nnkit.classroom.record.journal import FORMAT
from nnkit.errors import UserError
from nnkit.i18n import _

_MOMENT = re.compile(
    r"(\d{4})-(\d\d)-(\d\d)(?:[ T](\d\d?)[:h](\d\d)(?::(\d\d)(?:\.\d+)?)?)? ?(\S*)"
)


class LatePolicy(msgspec.Struct, forbid_unknown_fields=True):
    percent_per_day: Annotated[float, msgspec.Meta(ge=0, le=100)] = 0
    grace_minutes: Annotated[float, msgspec.Meta(ge=0)] = 0
    only_this: bool = False  # whatever late plugin nbgrader is given

    @property
    def replaces_nbgraders(self) -> bool:
        return self.only_this or self.percent_per_day > 0

    def days(self, late: timedelta) -> int:
        """Each day or part of one."""
        if late <= timedelta(minutes=self.grace_minutes):
            return 0
        return math.ceil(late / timedelta(days=1))

    def penalty(self, score: float, late: timedelta) -> float:
        """A share of the points earned."""
        share = min(1, self.days(late) * self.percent_per_day / 100)
        return round(max(0, score) * share, 2)


class Scale(msgspec.Struct, forbid_unknown_fields=True):
    min: float = 0
    max: Annotated[float, msgspec.Meta(gt=0)] | None = None
    step: Annotated[float, msgspec.Meta(gt=0)] = 0.01

    def __post_init__(self) -> None:
        if self.max is not None and self.max <= self.min:
            raise ValueError("max <= min")

    def mark(self, share: float, default_max: float) -> float:
        """Halves round up, as teachers do. Extra credit stops at the top of the scale."""
        top = self.max or default_max
        steps = math.floor((self.min + share * (top - self.min)) / self.step + 0.5 + 1e-9)
        return round(max(self.min, min(top, steps * self.step)), 6)


class Term(msgspec.Struct, forbid_unknown_fields=True):
    weights: dict[str, Annotated[float, msgspec.Meta(ge=0, le=1e6)]] = {}
    missing: Literal["zero", "skip"] = "zero"


class Settings(files.Stored, forbid_unknown_fields=True):
    NEWEST: ClassVar[int] = FORMAT
    id: str
    course: str
    exchange: str
    language: Literal["en", "fr"] = "en"
    timezone: str = "UTC"
    gradebook: str = "gradebook.db"
    assistants: str = ""
    sandbox: Literal["auto", "wasm"] = "auto"
    allow_unconfined: bool = False
    late: LatePolicy = msgspec.field(default_factory=LatePolicy)
    marks: Scale = msgspec.field(default_factory=Scale)
    term: Term = msgspec.field(default_factory=Term)
    due: dict[str, Any] = {}
    group_due: dict[str, dict[str, Any]] = {}
    extensions: dict[str, dict[str, Any]] = {}

    @property
    def zone(self) -> ZoneInfo:
        return named_zone(self.timezone)

    def as_written(self, moment: datetime) -> str:
        """With its offset, for the hour that happens twice; else as the teacher would type it."""
        local = moment.astimezone(self.zone)
        pattern = "%Y-%m-%d %H:%M:%S" if local.second else "%Y-%m-%d %H:%M"
        if local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset():
            pattern += " %z"
        return local.strftime(pattern)

    def restated(self, typed: str) -> str:
        """For class.toml. A zone that was typed stays, in case the class's is corrected."""
        moment, found = self.moment(typed), _MOMENT.fullmatch(typed.strip())
        return typed.strip() if found and found[7] else self.as_written(moment)

    def moment(self, written: Any) -> datetime:
        """A date means the end of that day. A time with no zone is in the class's."""
        text = str(written).strip()
        try:
            if not (found := _MOMENT.fullmatch(text)):
                raise ValueError
            year, month, day, hour, minute, second = (int(n or 0) for n in found.groups()[:6])
            clock = (hour, minute, second) if found[4] else (23, 59, 59)
            local = datetime(year, month, day, *clock, tzinfo=zone(found[7] or self.timezone))
        except ValueError:
            message = _('"{text}" is not a date. Write it as 2027-03-15 or "2027-03-15 23:59".')
            raise UserError(message.format(text=text)) from None
        if local.utcoffset() != local.replace(fold=1).utcoffset():
            message = _("The clocks change at {text}. Add an offset, such as +01:00.")
            raise UserError(message.format(text=text))
        return local.astimezone(UTC)  # within one zone, Python ignores clock changes


def zone(name: str) -> tzinfo:
    if found := re.fullmatch(r"([+-])(\d\d):?(\d\d)?", name):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(-offset if found[1] == "-" else offset)
    return UTC if name == "Z" else named_zone(name)


def named_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except ZoneInfoNotFoundError, ValueError, OSError:
        message = _("{name} is not a time zone. Use a name such as Europe/Paris.")
        raise UserError(message.format(name=name)) from None


def first_text(settings: Settings) -> str:
    """A new class.toml, with every choice explained."""
    remarks = {
        "format": "",
        "id": _("the class's name in the exchange"),
        "course": "",
        "exchange": "",
        "gradebook": "",
        "language": _("of the lessons released and of the feedback: en or fr"),
        "timezone": "",
        "assistants": _("a Unix group that shares this folder; set with class init"),
        "sandbox": _('"wasm": grade in WebAssembly, even on Linux'),
        "allow_unconfined": _("true: grade even where code cannot be confined"),
    }
    lines = [
        f"{name} = {msgspec.json.encode(getattr(settings, name)).decode()}  # {remark}".rstrip("# ")
        for name, remark in remarks.items()
    ]
    late = _("of the points earned, for each day begun")
    marks = _("for export; by default from 0 to the maximum")
    lines += ["", "[late]", f"percent_per_day = 0  # {late}", "grace_minutes = 0"]
    lines += ["", f"[marks]  # {marks}", "# min = 1", "# max = 6", "# step = 0.5"]
    term = _("with weights, the table gets a term mark")
    missing = _('work that is due and missing counts as "zero", or is left out with "skip"')
    lines += ["", f"[term]  # {term}", "# weights = { ex1 = 1, ex4 = 2 }"]
    lines += [f'# missing = "zero"  # {missing}', "", "[due]", ""]
    return "\n".join(lines)
