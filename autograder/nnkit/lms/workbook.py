"""Excel's .xlsx files, through openpyxl."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

lazy import openpyxl
lazy from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from nnkit.errors import UserError
from nnkit.i18n import _

MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 2_000_000


def read(path: Path) -> dict[str, list[list[str]]]:
    """Each tab's cells as text, the one that was left open first."""
    shown, typed = _open(path, data_only=True), _open(path)
    tabs = {}
    for tab in sorted(shown.worksheets, key=lambda tab: tab is not shown.active):
        if tab.max_row * tab.max_column > MAX_CELLS:
            raise UserError(_("{path} has too many cells. Is it the right file?").format(path=path))
        # A formula that was never computed has no value, yet its cell is not empty.
        lines = zip(tab.values, typed[tab.title].values)
        tabs[tab.title] = [[_text(b if a is None else a) for a, b in zip(*pair)] for pair in lines]
    return tabs


def changed(path: Path, tab: str, changes: Mapping[tuple[int, int], str | float]) -> bytes:
    """The teacher's workbook, with its formulas, formats and other tabs."""
    book = _open(path)
    for (line, position), value in changes.items():
        _put(book[tab], line, position, value)
    return _to_bytes(book)


def new(lines: Iterable[Sequence[str | float]]) -> bytes:
    book = openpyxl.Workbook()
    for line, cells in enumerate(lines):
        for position, value in enumerate(cells):
            _put(book.active, line, position, value)
    return _to_bytes(book)


def _open(path: Path, data_only: bool = False) -> Any:
    data = io.BytesIO(path.read_bytes())
    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(data).infolist()) > MAX_UNPACKED_BYTES:
            raise UserError(_("{path} has too many cells. Is it the right file?").format(path=path))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return openpyxl.load_workbook(data, data_only=data_only, rich_text=not data_only)
    except zipfile.BadZipFile, LookupError, ValueError, TypeError, OSError, SyntaxError:
        message = _("{path} is neither CSV nor .xlsx. Save it as one of these, then try again.")
        raise UserError(message.format(path=path)) from None


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _put(tab: Any, line: int, position: int, value: str | float) -> None:
    cell = tab.cell(line + 1, position + 1)
    if value == "":
        cell.value = None
    elif isinstance(value, str):
        cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
        cell.data_type = "s"  # even if it starts with =
    else:
        cell.value = value


def _to_bytes(book: Any) -> bytes:
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
