"""One exercise's rows in nbgrader's gradebook, read and written in SQL.

Importing nbgrader's own API takes longer than grading a class. The tests read everything
written here back through it.
"""

import json
import sqlite3
import uuid
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec

from nnkit.classroom.record.facts import Who
from nnkit.course.answer import KERNEL
from nnkit.course.starter import answer_id

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)  # SQLAlchemy stores a duration as a date

Names = tuple[str | None, str | None, str | None]  # first, last, and the address


class Cell(msgspec.Struct, frozen=True, array_like=True):
    automatic: float | None = None
    manual: float | None = None
    extra: float = 0
    needs_a_look: bool = False
    comment: str = ""


class Entry(msgspec.Struct, array_like=True):
    """One student's submission."""

    time: datetime | None = None
    extension: float = 0  # in seconds
    penalty: float = 0
    flagged: bool = False
    cells: dict[str, Cell] = {}


class Contents(msgspec.Struct):
    due: datetime | None = None
    maxima: dict[str, float] = {}
    entries: dict[str, Entry] = {}


class Baseline(msgspec.Struct):
    """What nnkit left in the gradebook. Whatever differs from it was typed since.

    It is kept in the gradebook itself, so a restored backup brings its own, and shows no edit.
    """

    contents: Contents = msgspec.field(default_factory=Contents)
    shown: dict[str, tuple[Who, str]] = {}  # whose each entry is, and for which work
    functions: list[str] = []  # the cells that are nnkit's
    facts: int = 0  # how many the record held
    token: str = msgspec.field(default_factory=lambda: uuid.uuid4().hex)


class Gradebook:
    def __init__(self, connection: sqlite3.Connection, exercise: str) -> None:
        self.sql, self.exercise = connection.execute, exercise
        self.assignment = self._find("assignment", {"name": exercise})
        self.notebook = self._find("notebook", {"name": exercise, "assignment_id": self.assignment})

    def read(self) -> Contents:
        due = self.sql("SELECT duedate FROM assignment WHERE id = ?", [self.assignment]).fetchone()
        contents = Contents(_read_time(due[0]) if due else None)
        by_notebook = {}
        for student, notebook, time, extension, penalty, flagged in self.sql(
            """SELECT s.student_id, n.id, s.timestamp, s.extension,
                      n.late_submission_penalty, n.flagged
               FROM submitted_notebook n JOIN submitted_assignment s ON s.id = n.assignment_id
               WHERE n.notebook_id = ?""",
            [self.notebook],
        ):
            seconds = ((_read_time(extension) or EPOCH) - EPOCH).total_seconds()
            entry = Entry(_read_time(time), seconds, penalty or 0, bool(flagged))
            contents.entries[student] = by_notebook[notebook] = entry
        for name, (grade_cell, answer_cell, most) in self._cells().items():
            contents.maxima[name] = most
            for notebook, automatic, manual, extra, look, comment in self.sql(
                """SELECT g.notebook_id, auto_score, manual_score, extra_credit,
                          needs_manual_grade, manual_comment
                   FROM grade g
                   LEFT JOIN comment c ON c.notebook_id = g.notebook_id AND c.cell_id = ?
                   WHERE g.cell_id = ?""",
                [answer_cell, grade_cell],
            ):
                if notebook in by_notebook:
                    cell = Cell(automatic, manual, extra or 0, bool(look), comment or "")
                    by_notebook[notebook].cells[name] = cell
        return contents

    @property
    def baseline(self) -> Baseline | None:
        return self._recall(f"exercise {self.exercise}", Baseline)

    @baseline.setter
    def baseline(self, baseline: Baseline) -> None:
        self._remember(f"exercise {self.exercise}", baseline)

    def define(self, course: str, points: Mapping[str, float], former: list[str]) -> None:
        """Make the cells match the course. Those that a teacher added are left alone."""
        self._row("course", {"id": course})
        self.assignment = self._row("assignment", {"name": self.exercise}, course_id=course)
        key = {"name": self.exercise, "assignment_id": self.assignment}
        self.notebook = self._row("notebook", key, kernelspec=json.dumps(KERNEL))
        for function, most in points.items():
            grade_cell = self._cell(function, "GradeCell")
            self._row("grade_cells", {"id": grade_cell}, cell_type="code", max_score=most)
            self._update("grade_cells", grade_cell, max_score=most)
            self._row("solution_cells", {"id": self._cell(answer_id(function), "SolutionCell")})
        for function in set(former) - points.keys():
            self._delete_cell(function)
            self._delete_cell(answer_id(function))

    def write(self, due: datetime | None, entries: dict[str, Entry], before: Contents) -> None:
        """Rows keep their ids, which the formgrader's open pages use."""
        self._update("assignment", self.assignment, duedate=_write_time(due))
        cells = self._cells()
        for student, entry in entries.items():
            if entry != before.entries.get(student):
                self._write_entry(student, entry, cells)
        query = "SELECT student_id, id FROM submitted_assignment WHERE assignment_id = ?"
        for student, submission in self.sql(query, [self.assignment]).fetchall():
            if student not in entries:
                self._delete_submission(submission)

    def name_students(self, names: dict[str, Names]) -> None:
        """`names` has every student with any work. Only rows that nnkit filled are changed."""
        ours = self._recall("students", dict[str, Names]) or {}
        query = "SELECT id, first_name, last_name, email FROM student"
        rows = {student: tuple(found) for student, *found in self.sql(query)}
        blank, written = (None, None, None), {}
        for student, (first, last, email) in names.items():
            if rows.get(student, blank) in (blank, ours.get(student)):
                written[student] = names[student]
                if rows.get(student) != names[student]:
                    self._row("student", {"id": student})
                    self._update("student", student, first_name=first, last_name=last, email=email)
        busy = {row[0] for row in self.sql("SELECT DISTINCT student_id FROM submitted_assignment")}
        for student in ours.keys() - names.keys():
            if student in busy:
                written[student] = ours[student]
            elif rows.get(student) in (blank, ours[student]):
                self.sql("DELETE FROM student WHERE id = ?", [student])
        if written != ours:
            self._remember("students", written)

    def claim_students(self, ids: list[str]) -> None:
        """Take these nameless rows for nnkit's, so that they go when their work is dropped."""
        ours = self._recall("students", dict[str, Names]) or {}
        self._remember("students", dict.fromkeys(ids, (None, None, None)) | ours)

    def _cells(self) -> dict[str, tuple[str, str | None, float]]:
        """For each cell with points: its id, that of the cell with its comment, and its maximum."""
        query = "SELECT name, id FROM base_cell WHERE notebook_id = ? AND type != 'GradeCell'"
        with_comments = dict(self.sql(query, [self.notebook]))
        rows = self.sql(
            """SELECT b.name, b.id, coalesce(g.max_score, t.max_score) AS most FROM base_cell b
               LEFT JOIN grade_cells g ON g.id = b.id LEFT JOIN task_cells t ON t.id = b.id
               WHERE b.notebook_id = ? AND most NOTNULL""",
            [self.notebook],
        )
        return {
            name: (cell, with_comments.get(answer_id(name), with_comments.get(name)), most)
            for name, cell, most in rows
        }

    def _write_entry(
        self, student: str, entry: Entry, cells: dict[str, tuple[str, str | None, float]]
    ) -> None:
        extension = EPOCH + timedelta(seconds=entry.extension) if entry.extension else None
        submission = self._put(
            "submitted_assignment",
            {"assignment_id": self.assignment, "student_id": student},
            timestamp=_write_time(entry.time),
            extension=_write_time(extension),
        )
        notebook = self._put(
            "submitted_notebook",
            {"assignment_id": submission, "notebook_id": self.notebook},
            flagged=entry.flagged,
            late_submission_penalty=entry.penalty or None,
        )
        for name, cell in entry.cells.items():
            grade_cell, answer_cell, _most = cells[name]
            self._put(
                "grade",
                {"notebook_id": notebook, "cell_id": grade_cell},
                auto_score=cell.automatic,
                manual_score=cell.manual,
                extra_credit=cell.extra or None,
                needs_manual_grade=cell.needs_a_look,
            )
            if answer_cell:
                key = {"notebook_id": notebook, "cell_id": answer_cell}
                self._put("comment", key, manual_comment=cell.comment or None)

    def _delete_submission(self, submission: str) -> None:
        notebook = self._find(
            "submitted_notebook", {"assignment_id": submission, "notebook_id": self.notebook}
        )
        query = "SELECT id FROM base_cell WHERE notebook_id = ?"
        for (cell,) in self.sql(query, [self.notebook]).fetchall():
            for table in ("grade", "comment"):  # indexed by cell first
                self.sql(
                    f"DELETE FROM {table} WHERE cell_id = ? AND notebook_id = ?", [cell, notebook]
                )
        self.sql("DELETE FROM submitted_notebook WHERE id = ?", [notebook])
        self.sql("DELETE FROM submitted_assignment WHERE id = ?", [submission])

    def _cell(self, name: str, kind: str) -> str:
        key = {"name": name, "notebook_id": self.notebook}
        self._row("source_cell", key, cell_type="code", locked=kind == "GradeCell")
        return self._row("base_cell", key | {"type": kind})

    def _delete_cell(self, name: str) -> None:
        cell = self._find("base_cell", {"name": name, "notebook_id": self.notebook})
        for table in ("grade", "comment"):
            self.sql(f"DELETE FROM {table} WHERE cell_id = ?", [cell])
        for table in ("grade_cells", "solution_cells", "base_cell"):
            self.sql(f"DELETE FROM {table} WHERE id = ?", [cell])
        self.sql(
            "DELETE FROM source_cell WHERE name = ? AND notebook_id = ?", [name, self.notebook]
        )

    def _recall[T](self, name: str, kind: type[T]) -> T | None:
        if not self.sql("SELECT 1 FROM sqlite_master WHERE name = 'nnkit'").fetchone():
            return None
        found = self.sql("SELECT content FROM nnkit WHERE name = ?", [name]).fetchone()
        return msgspec.json.decode(found[0], type=kind) if found else None

    def _remember(self, name: str, content: object) -> None:
        self.sql("CREATE TABLE IF NOT EXISTS nnkit (name TEXT PRIMARY KEY, content BLOB NOT NULL)")
        self.sql("REPLACE INTO nnkit VALUES (?, ?)", [name, msgspec.json.encode(content)])

    def _find(self, table: str, key: dict[str, Any]) -> str:
        """The id of the row with this key, or an empty text."""
        where = " AND ".join(f"{column} = :{column}" for column in key)
        found = self.sql(f"SELECT id FROM {table} WHERE {where}", key).fetchone()
        return found[0] if found else ""

    def _insert(self, table: str, values: dict[str, Any]) -> str:
        values = {"id": uuid.uuid4().hex, **values}
        self.sql(
            f"INSERT INTO {table} ({', '.join(values)}) VALUES (:{', :'.join(values)})", values
        )
        return values["id"]

    def _row(self, table: str, key: dict[str, Any], **defaults: Any) -> str:
        """The id of the row with this key, which is created if need be."""
        return self._find(table, key) or self._insert(table, key | defaults)

    def _put(self, table: str, key: dict[str, Any], **values: Any) -> str:
        if not (row := self._find(table, key)):
            return self._insert(table, key | values)
        self._update(table, row, **values)
        return row

    def _update(self, table: str, row: str, **values: Any) -> None:
        """A row that is right already is not written, so that reading changes no byte."""
        changes = ", ".join(f"{column} = :{column}" for column in values)
        differs = " OR ".join(f"{column} IS NOT :{column}" for column in values)
        self.sql(
            f"UPDATE {table} SET {changes} WHERE id = :id AND ({differs})", values | {"id": row}
        )


def _read_time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text).replace(tzinfo=UTC) if text else None


def _write_time(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S.%f") if moment else None
