"""The teacher's own file, filled in: Moodle's worksheet, Canvas's gradebook, or a list of names."""

import collections
import html
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from nnkit.classroom.intake.listings import mention
from nnkit.classroom.outputs.table import Export
from nnkit.classroom.record.facts import Exported, Who
from nnkit.classroom.rules import holds, term
from nnkit.classroom.rules.people import Student
from nnkit.classroom.rules.standing import Standing, by_student
from nnkit.classroom.state import State
from nnkit.errors import UserError
from nnkit.i18n import _, labelled, points
from nnkit.lms import columns, roster, worksheet
from nnkit.lms.columns import MarkColumn
from nnkit.lms.sheet import number


@dataclass
class Mark:
    """What there is to write for one student."""

    who: Who
    share: float | None
    held: str = ""
    comments: list[str] = field(default_factory=list)


def of_exercise(standings: Mapping[Student, Standing]) -> dict[Student, Mark]:
    return {
        student: Mark(s.who, None if s.held else s.points / s.most, s.held, s.comments)
        for student, s in standings.items()
        if s.exists
    }


def of_term(terms: Mapping[Student, term.TermMark]) -> dict[Student, Mark]:
    return {
        student: Mark(student.who, found.share, found.held)
        for student, found in terms.items()
        if found.held or found.share is not None
    }


@dataclass
class Filling:
    state: State
    name: str  # of the exercise
    column: MarkColumn
    usual_maximum: float
    replace: bool  # even a mark that someone else typed
    export: Export

    def __post_init__(self) -> None:
        self.sheet, self.scale = self.column.sheet, self.state.classroom.settings.marks
        self.earlier = by_student(self.state.people, self.state.record.of(Exported, self.name))
        self.written: list[Exported] = []
        self.tops: set[float] = set()

    def run(self, marks: dict[Student, Mark]) -> None:
        lines, unclear = self._lines()
        if marks and not any(student in lines or student in unclear for student in marks):
            message = _("{path} lists nobody who handed in {name}. Is it this assignment's file?")
            raise UserError(message.format(path=self.sheet.path, name=self.name))
        for student in self.state.people.all:
            mark = marks.get(student)
            if mark and (reason := mark.held or unclear.get(student)):
                self.export.held.append((student.label, labelled(self.name, reason)))
            elif mark and student not in lines:
                self._remark(student, self._no_row(student))
            for line in lines.get(student, ()):
                if mark and mark.share is not None:
                    self._write(line, student, mark, mark.share)
                else:
                    self._take_back(line, student)
        self.state.learn(self.written)
        text = _('{name} went into the column "{title}", out of {most}.')
        if most := ", ".join(map(points, sorted(self.tops))):
            sentence = text.format(name=self.name, title=self.column.title, most=most)
            self.export.filled.append(sentence)

    def _lines(self) -> tuple[dict[Student, list[int]], dict[Student, str]]:
        """Each student's lines, and for those whose line cannot be told, why."""
        people, rows = self.state.people, roster.listed(self.sheet)
        lines = collections.defaultdict(list)
        unclear: dict[Student, str] = {}
        for line, row in rows.items():
            in_lms = row.moodle or row.canvas
            found = people.of(mention(row, self.name)) if in_lms else people.in_row(row)
            if len(found) == 1:
                lines[found[0]].append(line)
            else:
                unclear |= dict.fromkeys(found, self._namesakes(row.name))
        for student, own in list(lines.items()):
            row = rows[own[0]]
            if len(own) > 1 and not (row.email or row.login or row.moodle or row.canvas):
                unclear[student] = self._namesakes(row.name)
                del lines[student]
        for student in people.all:
            if student not in lines and any(other in lines for other in student.maybe):
                unclear[student] = holds.doubt(student)
        return dict(lines), {s: why for s, why in unclear.items() if s not in lines}

    def _namesakes(self, name: str) -> str:
        text = _(
            "several are called {name}. Give the file an Email or Login column, and export again"
        )
        return text.format(name=name)

    def _no_row(self, student: Student) -> str:
        text = _(
            "has no row in the file, so their mark for {name} was left out. "
            'If they have, run: nnkit class identify {id} "NAME"'
        )
        return text.format(name=self.name, id=holds.quoted(student.id))

    def _is_ours(self, student: Student, cell: str) -> bool:
        return any(number(cell) == earlier.mark for earlier in self.earlier[student])

    def _write(self, line: int, student: Student, mark: Mark, share: float) -> None:
        row = self.sheet.rows[line]
        cell, most = row[self.column.position].strip(), self._maximum(row)
        value = self.scale.mark(share, most)
        if reason := next(self._obstacles(row, student, cell, value), ""):
            self._remark(student, reason)
            return
        if number(cell) != value:
            self.sheet.changes[line, self.column.position] = value
            if cell:
                text = _("had {before} in the file, and now has {value}")
                before = cell if (old := number(cell)) is None else points(old)
                self._remark(student, text.format(before=before, value=points(value)))
        comment = self._comment(line, student, mark.comments)
        self.written.append(Exported(self.name, mark.who, value, comment))
        self.export.count += 1

    def _obstacles(
        self, row: list[str], student: Student, cell: str, value: float
    ) -> Iterator[str]:
        if cell.upper() in ("EX", "N/A"):
            yield _("is excused in the file, and was left so")
        if worksheet.is_locked(self.sheet, row):
            yield _("is locked in Moodle, so their mark was left out")
        by_another = cell not in ("", "-") and not self._is_ours(student, cell)
        if by_another and number(cell) != value and not self.replace:
            text = _("has {before} in the file, which stays. --replace would make it {value}")
            yield text.format(before=cell, value=points(value))

    def _maximum(self, row: list[str]) -> float:
        most = self.column.maximum(row) or self.scale.max or self.usual_maximum
        if (self.scale.max or 0) > most or self.scale.min >= most:
            message = _("The scale in class.toml does not fit under {most}, the maximum in {path}.")
            raise UserError(message.format(most=points(most), path=self.sheet.path))
        if self.scale.max not in (None, most) and not self.tops:
            text = _("its scale ends at {top}, but this column is out of {most}")
            remark = text.format(top=points(self.scale.max or 0), most=points(most))
            self.export.remarks.append(("class.toml", remark))
        self.tops.add(self.scale.max or most)
        return most

    def _comment(self, line: int, student: Student, comments: list[str]) -> str:
        """Put it after anyone else's, in place of those that nnkit wrote before."""
        if (position := columns.comments_position(self.sheet)) is None:
            return ""
        ours = html.escape("\n".join(comments), quote=False).replace("\n", "<br>")
        before = self.sheet.rows[line][position]
        theirs = f"<br>{before}<br>"
        former = {ours, *(earlier.comment for earlier in self.earlier[student])} - {""}
        for text in sorted(former, key=len, reverse=True):
            theirs = theirs.replace(f"<br>{text}<br>", "<br>")
        theirs = theirs.removeprefix("<br>").removesuffix("<br>")
        if (after := "<br>".join(filter(None, [theirs, ours]))) != before:
            self.sheet.changes[line, position] = after
        return ours

    def _take_back(self, line: int, student: Student) -> None:
        """A mark that nnkit once wrote, for work that is now dropped or held back."""
        cell = self.sheet.rows[line][self.column.position]
        if self._is_ours(student, cell):
            self.sheet.changes[line, self.column.position] = ""
            text = _("had {before} from an earlier export, which no longer holds. Check the LMS")
            self._remark(student, text.format(before=cell))

    def _remark(self, student: Student, text: str) -> None:
        self.export.remarks.append((student.label, text))
