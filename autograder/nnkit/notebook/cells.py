"""The notebook as it is on the screen: the saved file, and what was run or deleted since."""

import contextlib
import functools
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from IPython.core.getipython import get_ipython

from nnkit import files
from nnkit.course.answer import Answer, code_cell
from nnkit.source import statements

Saves = dict[str, tuple[int, int]]  # the date and the size of each notebook in the folder


@dataclass
class Change:
    cell: str
    source: str | None  # None if it was deleted
    saves: Saves  # at the time: a file that has changed since holds this change, or a later one


@dataclass
class Screen:
    saved: Answer
    answer: Answer
    # Where new cells stand is not known until they are saved: `answer` has them last, this first.
    other_order: Answer | None

    @property
    def is_saved(self) -> bool:
        return _definitions(self.saved) == _definitions(self.answer)


class Watcher:
    def __init__(self) -> None:
        self.shell = cast(Any, get_ipython())
        self.folder = Path.cwd()
        self.changes: list[Change] = []
        self.shell.events.register("pre_run_cell", lambda info: self.note(info.raw_cell))
        self.note(self.shell.history_manager.input_hist_raw[-1])  # the cell that is running now

    def note(self, source: str) -> None:
        """JupyterLab sends the cell's id, and those of the cells deleted since the last run."""
        kernel = getattr(self.shell, "kernel", None)
        metadata, saves = kernel.get_parent().get("metadata", {}) if kernel else {}, self._saves()
        self.changes += [Change(cell, None, saves) for cell in metadata.get("deletedCells", [])]
        self.changes.append(Change(metadata.get("cellId") or source, source, saves))

    @property
    def current_source(self) -> str:
        return self.changes[-1].source or ""

    def screen(self, path: Path) -> Screen:
        saved, version = _cells_of(path), self._saves().get(path.name)
        unsaved = {c.cell: c.source for c in self.changes if c.saves.get(path.name) == version}
        kept = []
        for cell in saved:
            if cell.get("id") not in unsaved:
                kept.append(cell)
            elif (source := unsaved.pop(cell["id"])) is not None:
                kept.append(code_cell(source))
        # Other editors send no ids, or their own: a cell is then known by its text.
        texts = {"".join(cell.get("source", "")) for cell in kept}
        new = [code_cell(source) for source in unsaved.values() if source and source not in texts]
        names = [{name for name, _text in _definitions(_answer(cells))} for cells in (kept, new)]
        other_order = _answer(new + kept) if names[0] & names[1] else None
        return Screen(_answer(saved), _answer(kept + new), other_order)

    def _saves(self) -> Saves:
        found = {}
        for path in self.folder.glob("*.ipynb"):
            with contextlib.suppress(OSError):
                status = path.stat()
                found[path.name] = status.st_mtime_ns, status.st_size
        return found


watcher = functools.cache(Watcher)  # one for the kernel, however often the first cell is run


def _cells_of(path: Path) -> list[dict[str, Any]]:
    with contextlib.suppress(OSError, ValueError, LookupError):  # not saved yet, or being saved
        return json.loads(files.decode(path.read_bytes()))["cells"]
    return []


def _answer(cells: list[dict[str, Any]]) -> Answer:
    bare = [{key: cell.get(key) for key in ("cell_type", "source", "metadata")} for cell in cells]
    return Answer.parse(".ipynb", json.dumps({"cells": bare}).encode())


def _definitions(answer: Answer) -> list[tuple[str, str]]:
    return [(name, found.text) for found in statements(answer.cells) for name in found.names]
