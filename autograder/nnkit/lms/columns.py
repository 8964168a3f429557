"""Where a mark goes in the teacher's own file, and the most that it may be."""

import re
from dataclasses import dataclass

from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.lms.names import words
from nnkit.lms.roster import GRADE, MAXIMUM, SCALE, is_gradebook, is_worksheet
from nnkit.lms.sheet import Row, Sheet, number

_CANVAS_TOTALS = re.compile(r"(Current|Final) (Score|Grade|Points)|Override", re.IGNORECASE)
_OUT_OF = re.compile(r"[(\[]?\s*(?:/|\bsur\b|\bout of\b)\s*(\d+(?:[.,]\d+)?)\s*[)\]]?\s*$", re.I)
_FOR_A_MARK = {"grade", "grades", "mark", "marks", "score", "points", "note", "notes", "resultat"}


@dataclass
class MarkColumn:
    sheet: Sheet
    position: int

    @property
    def title(self) -> str:
        return self.sheet.header[self.position].strip()

    @property
    def name(self) -> tuple[str, ...]:
        """The title's words, without a maximum or Canvas's number for the assignment."""
        title = re.sub(r"\(\d+\)$", "", self.title) if is_gradebook(self.sheet) else self.title
        return words(_OUT_OF.sub("", title))

    def mentions(self, text: str) -> bool:
        return bool(words(text)) and f" {' '.join(words(text))} " in f" {' '.join(self.name)} "

    def maximum(self, row: Row) -> float | None:
        """None where a teacher's own list does not say."""
        sheet = self.sheet
        if is_worksheet(sheet):
            if sheet.column(*SCALE) is not None:
                message = _(
                    "{path} is for a Moodle scale. Set the assignment's grade type to Point."
                )
                raise UserError(message.format(path=sheet.path))
            text = sheet.cell(row, *MAXIMUM)
        elif is_gradebook(sheet):
            cells = (r[self.position] for r in sheet.rows.values() if not sheet.cell(r, "ID"))
            text = next(filter(number, cells), "")
        elif found := _OUT_OF.search(self.title):
            text = found[1]
        else:
            return None
        if (most := number(text)) is None or most <= 0:
            message = _('{path} gives no maximum for the mark ("{text}"). Download it again.')
            raise UserError(message.format(path=sheet.path, text=text))
        return most


def possible(sheet: Sheet) -> list[MarkColumn]:
    """The columns that could take a mark."""
    if is_worksheet(sheet):
        return [MarkColumn(sheet, sheet.column(*GRADE) or 0)]
    columns = [MarkColumn(sheet, i) for i, title in enumerate(sheet.header) if title.strip()]
    if is_gradebook(sheet):
        after = sheet.column("Section") or 0
        return [c for c in columns if c.position > after and not _CANVAS_TOTALS.search(c.title)]
    return columns


def unnamed(sheet: Sheet) -> list[MarkColumn]:
    """The columns that take a mark without saying for what."""
    if is_worksheet(sheet) or is_gradebook(sheet):
        return possible(sheet)
    return [c for c in possible(sheet) if len(c.name) == 1 and c.name[0] in _FOR_A_MARK]


def titled(sheet: Sheet, title: str) -> list[MarkColumn]:
    """Those with this very title, or else those whose titles hold it."""
    columns = possible(sheet)
    exact = [c for c in columns if words(title) in (c.name, words(c.title))]
    return exact or [c for c in columns if c.mentions(title)]


def comments_position(sheet: Sheet) -> int | None:
    if is_worksheet(sheet):
        return sheet.column("Feedback comments", "Feedback par commentaires")
    return None
