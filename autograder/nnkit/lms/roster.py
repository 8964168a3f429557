"""People listed in a table: a roster, Moodle's grading worksheet, or Canvas's gradebook."""

import re
from dataclasses import dataclass
from pathlib import Path

from nnkit.i18n import _
from nnkit.lms import sheet as sheets
from nnkit.lms.names import words
from nnkit.lms.sheet import Row, Sheet

IDENTIFIER = "Identifier", "Identifiant"
GRADE = "Grade", "Note"
MAXIMUM = "Maximum grade", "Note maximale"
SUBMITTED = "Last modified (submission)", "Dernière modification (travail remis)"
SCALE = "Scale", "Barème"
_FULL_NAME = (
    *("Full name", "Student", "Students", "Student name", "Pupil", "Pupils", "Names"),
    *("Nom complet", "Élève", "Élèves", "Étudiant", "Étudiants", "Étudiant(e)", "Noms"),
    *("Nom Prénom", "Prénom Nom", "Nom et prénom", "Prénom et nom", "Nom de l'élève"),
)
_FIRST_NAME = "First name", "FirstName", "Given name", "Forename", "Prénom", "Prénoms"
_LAST_NAME = "Last name", "LastName", "Surname", "Family name", "Nom de famille", "Nom", "Name"
_EMAIL = (
    *("Email address", "E-mail address", "Email", "E-mail", "Mail"),
    *("Adresse de courriel", "Courriel", "Adresse e-mail", "Adresse mail"),
)
_LOGIN = "SIS Login ID", "Username", "Nom d'utilisateur", "Login", "student_id"
_GROUPS = "Group", "Groups", "Section", "Class", "Groupe", "Groupes", "Classe"
_SUMMARIES = {"total", "average", "mean", "median", "moyenne", "mediane"}  # rows that are nobody's


@dataclass
class Listed:
    name: str
    email: str = ""
    login: str = ""
    moodle: str = ""
    canvas: str = ""
    groups: tuple[str, ...] = ()
    first_name: str = ""  # where the table keeps it apart


def is_worksheet(sheet: Sheet) -> bool:
    """A teacher's own list may have an Identifier and a Grade too, but none of the rest."""
    has_moodles = sheet.column(*MAXIMUM, *SCALE, *SUBMITTED) is not None
    return has_moodles and None not in (sheet.column(*IDENTIFIER), sheet.column(*GRADE))


def is_gradebook(sheet: Sheet) -> bool:
    has_names = sheet.column("Student", "LastName") is not None
    return has_names and None not in (sheet.column("ID"), sheet.column("Section"))


def lists_people(sheet: Sheet) -> bool:
    return sheet.column(*_FULL_NAME, *_LAST_NAME, *_LOGIN, *_EMAIL, *IDENTIFIER, "ID") is not None


def listed(sheet: Sheet) -> dict[int, Listed]:
    """By line. Rows that are nobody's, such as Canvas's "Points Possible", are left out."""
    read = _moodle_row if is_worksheet(sheet) else _canvas_row if is_gradebook(sheet) else _own_row
    return {line: person for line, row in sheet.rows.items() if (person := read(sheet, row))}


def _person(sheet: Sheet, row: Row) -> Listed:
    first, last = sheet.cell(row, *_FIRST_NAME), sheet.cell(row, *_LAST_NAME)
    whole = sheet.cell(row, *_FULL_NAME)
    name = whole if whole and not (first and last) else f"{first} {last}".strip()
    email = sheet.cell(row, *_EMAIL).lower()
    groups = [part.strip() for title in _GROUPS for part in sheet.cell(row, title).split(",")]
    return Listed(
        " ".join(name.split()),
        email if "@" in email else "",
        sheet.cell(row, *_LOGIN),
        groups=tuple(filter(None, groups)),
        first_name=first if last else "",
    )


def _moodle_row(sheet: Sheet, row: Row) -> Listed | None:
    if not (found := re.search(r"\d+$", sheet.cell(row, *IDENTIFIER))):
        return None
    person = _person(sheet, row)
    person.moodle = found[0]
    return person


def _canvas_row(sheet: Sheet, row: Row) -> Listed | None:
    person = _person(sheet, row)
    person.canvas = re.sub(r"[.,]0+$", "", sheet.cell(row, "ID"))
    return person if person.canvas and set(words(person.name)) != {"student", "test"} else None


def _own_row(sheet: Sheet, row: Row) -> Listed | None:
    person = _person(sheet, row)
    person.login = person.login or sheet.cell(row, "ID", *IDENTIFIER)
    named = words(f"{person.name} {person.login} {person.email}")
    return person if set(named) - _SUMMARIES else None


def read_people(path: Path) -> Sheet:
    return sheets.read(path, lists_people, _("a column such as Name, Login or Email"))


def read_roster(path: Path) -> list[Listed]:
    return list(listed(read_people(path)).values())
