"""What Moodle's grading worksheet says of each hand-in. Its times have no zone."""

import functools
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

lazy from babel.dates import get_month_names

from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.lms import sheet as sheets
from nnkit.lms.names import words
from nnkit.lms.roster import SUBMITTED, Listed, is_worksheet, listed
from nnkit.lms.sheet import Row, Sheet

# Before Moodle 3.11, "Date limite" was the cut-off date, beside a "Date de remise".
_DUE = "Due date", "Date de remise", "Date limite"
_EXTENSION = re.compile(r"(?:Extension granted|Prolongation accord)(.*?)(?: - |$)", re.IGNORECASE)
_DRAFT = re.compile(r"Draft|Brouillon", re.IGNORECASE)
_DATE = re.compile(
    r"(?:(?P<day>\d\d?)(?:er)?\s+(?P<month>[^\W\d]+)\.?|(?P<us_month>[^\W\d]+)\.?\s+(?P<us_day>\d\d?))"
    r",?\s+(?P<year>\d{4}),?\s+(?P<hour>\d\d?)\s?[:h]\s?(?P<minute>\d\d)\s*(?P<half>[ap]m)?",
    re.IGNORECASE,
)


@dataclass
class Submission:
    person: Listed
    group: str
    modified: datetime | None
    due: datetime | None  # with an extension or an override
    draft: bool


def read_worksheet(path: Path) -> Sheet:
    return sheets.read(path, is_worksheet, _("the columns Identifier, Grade and Maximum grade"))


def submissions(sheet: Sheet) -> list[Submission]:
    found = []
    for line, person in listed(sheet).items():
        row = sheet.rows[line]
        status = sheet.cell(row, "Status", "Statut")
        extension = _EXTENSION.search(status)
        due = _date(sheet.path, extension[1] if extension else sheet.cell(row, *_DUE))
        modified = _date(sheet.path, sheet.cell(row, *SUBMITTED))
        group = sheet.cell(row, "Group", "Groupe")
        found.append(Submission(person, group, modified, due, bool(_DRAFT.search(status))))
    return found


def is_locked(sheet: Sheet, row: Row) -> bool:
    answer = sheet.cell(row, "Grade can be changed", "La note peut être modifiée")
    return answer.lower() in ("no", "non")


@functools.cache
def _months() -> dict[tuple[str, ...], int]:
    names = [get_month_names(locale=code) for code in ("en", "fr")]
    names += [get_month_names("abbreviated", locale=code) for code in ("en", "fr")]
    return {words(name): month for table in names for month, name in table.items()}


def _date(path: Path, text: str) -> datetime | None:
    if text in ("", "-"):
        return None
    try:
        if not (found := _DATE.search(text)):
            return datetime.fromisoformat(text).replace(tzinfo=None)  # as in a workbook
        hour = int(found["hour"])
        if found["half"]:
            hour = hour % 12 + 12 * (found["half"].lower() == "pm")
        month = _months()[words(found["month"] or found["us_month"])]
        day = int(found["day"] or found["us_day"])
        return datetime(int(found["year"]), month, day, hour, int(found["minute"]))
    except KeyError, ValueError:
        message = _('In {path}, "{text}" is not a date as Moodle writes it. Download it again.')
        raise UserError(message.format(path=path, text=text.strip())) from None
