"""The plain table: a row for each student, and a column for each exercise."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from nnkit.classroom.kept import kept_answer
from nnkit.classroom.rules import term
from nnkit.classroom.rules.people import Student
from nnkit.classroom.rules.standing import Standing
from nnkit.classroom.state import State
from nnkit.course import questions
from nnkit.i18n import _, labelled
from nnkit.lms.sheet import Sheet, as_text

TERM = "term"
LONGEST_CELL = 30_000  # that a spreadsheet takes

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
    course = state.classroom.course
    asked = [(name, question) for name in standings for question in course[name].outline.questions]
    sheet = Sheet(Path(), [header + [f"{name} {question}" for name, question in asked]])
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
        row += [_written(state, standings[name][student], question) for name, question in asked]
        sheet.lines.append(row if suffix.lower() == ".xlsx" else list(map(as_text, row)))
    export.data = sheet.to_bytes(suffix)
    return export


def _written(state: State, standing: Standing, question: str) -> str:
    """Even while the mark is held back, so that the answers can be read here, and marked."""
    answer = kept_answer(state.classroom, standing.hand_in) if standing.hand_in else None
    return questions.answers(standing.exercise, answer)[question][:LONGEST_CELL] if answer else ""
