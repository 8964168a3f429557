"""The plain table: a row for each student, and a column for each exercise."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from nnkit.classroom.rules import term
from nnkit.classroom.rules.people import Student
from nnkit.classroom.rules.standing import Standing
from nnkit.classroom.state import State
from nnkit.i18n import _, labelled
from nnkit.lms.sheet import Sheet, as_text

TERM = "term"

Standings = Mapping[str, Mapping[Student, Standing]]  # by exercise


@dataclass
class Export:
    data: bytes = b""
    count: int = 0
    held: list[tuple[str, str]] = field(default_factory=list)  # a student, and why
    remarks: list[tuple[str, str]] = field(default_factory=list)
    filled: list[str] = field(default_factory=list)  # a sentence for each column
    for_an_lms: bool = False


def table(
    state: State, standings: Standings, terms: Mapping[Student, term.TermMark], suffix: str
) -> Export:
    """An empty cell is nothing handed in, or a mark that is held back."""
    export, scale = Export(), state.classroom.settings.marks
    header = ["student", "name", "email", *standings, "comments", *([TERM] if terms else [])]
    sheet = Sheet(Path(), [header])
    students = [student for student in state.people.all if student.enrolled]
    for line, student in enumerate(sorted(students, key=lambda s: s.label.casefold()), 1):
        comments = []
        for name, of_exercise in standings.items():
            standing = of_exercise[student]
            if standing.held:
                export.held.append((student.label, labelled(name, standing.held)))
            elif standing.exists:
                sheet.changes[line, header.index(name, 3)] = standing.mark()
                comments += [f"{name} {comment}" for comment in standing.comments]
                export.count += 1
        if found := terms.get(student):
            if found.share is not None:
                sheet.changes[line, len(header) - 1] = scale.mark(found.share, term.DEFAULT_MAX)
            elif found.held:
                export.held.append((student.label, labelled(_("term mark"), found.held)))
        row = [student.label, student.name, student.email, *[""] * len(standings)]
        row += ["\n".join(comments), *([""] if terms else [])]
        sheet.lines.append(row if suffix.lower() == ".xlsx" else list(map(as_text, row)))
    export.data = sheet.to_bytes(suffix)
    return export
