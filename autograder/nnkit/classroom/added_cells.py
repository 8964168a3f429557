"""The cells that a teacher adds by hand to a notebook of source/, as nbgrader has them do."""

import json
import re
from pathlib import Path
from typing import Any

lazy import nbformat
lazy from nbgrader import preprocessors

from nnkit import files
from nnkit.errors import UserError
from nnkit.i18n import _

Cell = dict[str, Any]


def merged(fresh: str, path: Path) -> str:
    """The notebook that nnkit would write, with the cells that were added to the one at `path`."""
    try:
        old: list[Cell] = json.loads(files.decode(path.read_bytes()))["cells"]
    except FileNotFoundError:
        return fresh
    except ValueError, LookupError, TypeError:
        message = _("{path} is not a readable notebook. Mend it or delete it, then try again.")
        raise UserError(message.format(path=path)) from None
    notebook = json.loads(fresh)
    cells: list[Cell] = notebook["cells"]
    count, position = len(cells), 0
    for cell in old:
        twins = [
            i for i, other in enumerate(cells) if _key(other) == _key(cell) and _is_ours(other)
        ]
        if twins:
            position = twins[0] + 1
        elif not _is_ours(cell):
            # After the cell that it followed, and never above the lesson.
            position = max(position, 1)
            cells.insert(position, {"id": f"added-{len(cells)}"} | cell)
            position += 1
    return fresh if len(cells) == count else json.dumps(notebook, indent=1, ensure_ascii=False)


def without_solutions(data: bytes) -> bytes:
    """As `nbgrader generate_assignment` would leave the added cells. nnkit's own hold none."""
    if all(map(_is_ours, json.loads(data)["cells"])):
        return data
    notebook = nbformat.reads(data.decode(), 4)
    added = nbformat.v4.new_notebook(metadata=notebook.metadata)
    added.cells = [cell for cell in notebook.cells if not _is_ours(cell)]
    for step in ("ClearSolutions", "ClearHiddenTests", "ClearMarkScheme", "ClearOutput"):
        try:
            getattr(preprocessors, step)().preprocess(added, {})  # in place
        except RuntimeError as error:
            message = _("A cell that was added by hand cannot be released: {cause}")
            raise UserError(message.format(cause=error)) from None
    return nbformat.writes(notebook).encode()


def _is_ours(cell: Cell) -> bool:
    return bool(re.fullmatch(r"cell-\d+", cell.get("id", "")))


def _key(cell: Cell) -> str:
    grade_id = cell.get("metadata", {}).get("nbgrader", {}).get("grade_id")
    return grade_id or "".join(cell.get("source", ""))
