"""A table as people save it, in CSV or .xlsx: with title lines, empty rows and any separator."""

import codecs
import csv
import functools
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from nnkit import files
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.lms import workbook
from nnkit.lms.names import words

MAX_BYTES = 20_000_000
SUFFIXES = ".csv", ".xlsx"

Row = list[str]


@dataclass
class Sheet:
    path: Path
    lines: list[Row]  # the whole file, so that all that was typed in it is written back
    top: int = 0  # the header's line
    separator: str = ","
    newline: str = "\r\n"
    bom: bool = True
    tab: str | None = None  # in a workbook
    changes: dict[tuple[int, int], str | float] = field(default_factory=dict)

    @property
    def header(self) -> Row:
        return self.lines[self.top]

    @functools.cached_property
    def rows(self) -> dict[int, Row]:
        """The lines below the header that hold something, by their position."""
        below = enumerate(self.lines[self.top + 1 :], self.top + 1)
        return {line: row for line, row in below if _is_filled(row) and row != self.header}

    @functools.cached_property
    def _positions(self) -> dict[tuple[str, ...], int]:
        return {words(title): i for i, title in reversed(list(enumerate(self.header)))}

    def column(self, *titles: str) -> int | None:
        """The position of the first of these columns that is there."""
        for title in map(words, titles):
            if title in self._positions:
                return self._positions[title]
        return None

    def cell(self, row: Row, *titles: str) -> str:
        position = self.column(*titles)
        return "" if position is None else row[position].strip()

    def to_bytes(self, suffix: str, bare: bool = False, decimal: str = ".") -> bytes:
        """`bare` leaves out title lines and empty rows or columns, which an LMS would refuse."""
        if suffix.lower() == ".xlsx" and self.tab is not None:
            return workbook.changed(self.path, self.tab, self.changes)
        lines: list[list[str | float]] = [list(line) for line in self.lines]
        for (line, position), value in self.changes.items():
            lines[line][position] = value
        if bare:
            titled = [i for i, title in enumerate(self.header) if title.strip()]
            lines = [lines[line][titled[0] : titled[-1] + 1] for line in [self.top, *self.rows]]
        if suffix.lower() == ".xlsx":
            return workbook.new(lines)
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self.separator, lineterminator=self.newline)
        for cells in lines:
            writer.writerow(
                c if isinstance(c, str) else f"{c:g}".replace(".", decimal) for c in cells
            )
        return text.getvalue().encode("utf-8-sig" if self.bom else "utf-8")


def read(path: Path, is_header: Callable[[Sheet], object], expected: str) -> Sheet:
    """`expected` says what the header should hold, for when no line passes `is_header`."""
    if not path.is_file():
        raise UserError(_("There is no file {path}. Check its name.").format(path=path))
    if path.stat().st_size > MAX_BYTES:
        raise UserError(_("{path} is larger than 20 MB. Is it the right file?").format(path=path))
    candidates = (sheet for whole in _readings(path) for sheet in _with_each_header(whole))
    # A title line may be a single word that heads a column too, as "Students" does.
    if sheet := max(filter(is_header, candidates), key=_has_several_titles, default=None):
        return _squared(sheet)
    message = _("{path} has no header line with {expected}.")
    raise UserError(message.format(path=path, expected=expected))


def _readings(path: Path) -> Iterator[Sheet]:
    data = path.read_bytes()
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        yield from (Sheet(path, lines, tab=tab) for tab, lines in workbook.read(path).items())
        return
    text = files.decode(data)
    newline, bom = "\r\n" if "\r\n" in text else "\n", data.startswith(codecs.BOM_UTF8)
    for separator in ",;\t":
        try:
            lines = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
        except csv.Error as error:
            message = _("{path} is not valid ({cause}). Correct it, then try again.")
            raise UserError(message.format(path=path, cause=error)) from None
        yield Sheet(path, lines, 0, separator, newline, bom)


def _with_each_header(whole: Sheet) -> Iterator[Sheet]:
    tops = [top for top, line in enumerate(whole.lines[:200]) if _is_filled(line)][:30]
    for top in tops:
        yield Sheet(
            whole.path, whole.lines, top, whole.separator, whole.newline, whole.bom, whole.tab
        )


def _has_several_titles(sheet: Sheet) -> bool:
    return sum(bool(title.strip()) for title in sheet.header) > 1


def _squared(sheet: Sheet) -> Sheet:
    end = len(sheet.header)
    for row in sheet.rows.values():
        if _is_filled(row[end:]):
            message = _('In {path}, the row "{row}" has more cells than the header. Correct it.')
            raise UserError(message.format(path=sheet.path, row=sheet.separator.join(row)[:60]))
        row += [""] * (end - len(row))
    return sheet


def _is_filled(row: Row) -> bool:
    return any(map(str.strip, row))


def number(text: str) -> float | None:
    """No mark has a thousands separator, so a comma is a decimal mark."""
    text = text.strip()
    return float(text.replace(",", ".")) if re.fullmatch(r"-?\d+([.,]\d+)?", text) else None


def as_text(cell: str) -> str:
    """Keeps a spreadsheet from running a cell of a CSV file as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
