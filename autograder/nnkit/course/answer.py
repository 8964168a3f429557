"""A student's answer, read from a Python file or from a notebook."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nnkit import files
from nnkit.i18n import _

MAX_FILE_BYTES = 64_000_000  # a notebook with its outputs
MAX_CODE_BYTES = 200_000
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_HANDS_IN = re.compile(r"(?:#.*\n|\n)*(?:# ?)? ?kit\.submit\(.*\)")


@dataclass
class Answer:
    cells: list[str] = field(default_factory=list)  # a Python file is one cell
    numbers: list[int] = field(default_factory=list)  # in a notebook, each code cell's position
    prose: dict[int, str] = field(default_factory=dict)  # Markdown cells that seem to hold code
    problem: str = ""  # why there is nothing to run

    @classmethod
    def of(cls, source: str) -> "Answer":
        return cls([source])

    @classmethod
    def read(cls, path: Path) -> "Answer":
        if path.stat().st_size > MAX_FILE_BYTES:
            return cls(problem=too_large(path.name))
        return cls.parse(path.name, path.read_bytes())

    @classmethod
    def parse(cls, name: str, data: bytes) -> "Answer":
        # By content: people rename one kind of file into the other.
        if re.match(rb'[^\w\n#]{0,6}\s*\{[\s\0]*"', data) or (
            suffix_of(name) == ".ipynb" and (b"\ndef " not in b"\n" + data or data[:1] == b"<")
        ):
            answer = _from_notebook(name, files.decode(data))
        else:
            answer = cls([_tidy(files.decode(data[: 4 * MAX_CODE_BYTES + 4]))])
        if sum(map(len, answer.cells)) > MAX_CODE_BYTES:
            message = _("{name} holds more than {limit} kB of code, so it was not read.")
            return cls(problem=message.format(name=name, limit=MAX_CODE_BYTES // 1000))
        return answer

    @property
    def work(self) -> str:
        """The same for the same code, whatever its outputs, line ends or empty cells."""
        cells = filter(None, (cell.rstrip() for cell in self.cells))
        code = [cell for cell in cells if not _HANDS_IN.fullmatch(cell)]
        return _digest([code, self.problem])

    @property
    def digest(self) -> str:
        """Of all that the engine reads, since its messages quote cells and lines."""
        return _digest([self.cells, self.numbers, self.prose, self.problem])

    def locate(self, line: int) -> tuple[int | None, int, str]:
        """For a line counted across the cells: its cell's number, its number there, its text."""
        for position, cell in enumerate(self.cells):
            lines = cell.split("\n")
            if 0 < line <= len(lines):
                return self.numbers[position] if self.numbers else None, line, lines[line - 1]
            line -= len(lines)
        return None, 0, ""

    def to_notebook(self) -> dict[str, Any]:
        """A valid notebook that reads back as this answer, with no output and no active content."""
        code = dict(zip(self.numbers or range(1, len(self.cells) + 1), self.cells))
        cells = [
            code_cell(code[number])
            if number in code
            else text_cell(self.prose.get(number, ""), "raw")
            for number in range(1, max([0, *code, *self.prose]) + 1)
        ]
        return notebook(cells, {"script": not self.numbers, "problem": self.problem})


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:24]


def suffix_of(name: str) -> str:
    """.py or .ipynb, even before the .txt or .json that Notepad or a browser adds. Else empty."""
    found = re.search(r"(\.py|\.ipynb)(\.txt|\.json)?$", name.lower())
    return found[1] if found else ""


def too_large(name: str) -> str:
    message = _("{name} is larger than {limit} MB, so it was not read.")
    return message.format(name=name, limit=MAX_FILE_BYTES // 1_000_000)


def code_cell(source: str, **metadata: Any) -> dict[str, Any]:
    return text_cell(source, "code", **metadata) | {"outputs": [], "execution_count": None}


def text_cell(source: str, kind: str = "markdown", **metadata: Any) -> dict[str, Any]:
    return {"cell_type": kind, "metadata": metadata, "source": source}


def notebook(cells: list[dict[str, Any]], nnkit: dict[str, Any] | None = None) -> dict[str, Any]:
    return {
        "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells, 1)],
        "metadata": {
            "kernelspec": KERNEL,
            "language_info": {"name": "python"},
            "nnkit": {"format": files.FORMAT, **(nnkit or {})},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _from_notebook(name: str, text: str) -> Answer:
    answer = Answer()
    try:
        content = json.loads(text or '{"cells": []}', strict=False)
        if len(content["cells"]) > 10_000:
            raise ValueError(_("more than 10,000 cells"))
        for number, cell in enumerate(content["cells"], 1):
            source = _tidy("".join(cell.get("source") or ""))
            if cell.get("cell_type") == "code":
                answer.cells.append(source)
                answer.numbers.append(number)
            elif len(source) < MAX_CODE_BYTES // 20 and re.search(r"^[# ]*def \w", source, re.M):
                answer.prose[number] = source
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        message = _why_unreadable(text)
        return Answer(problem=message.format(name=name, cause=_tidy(str(error))[:100]))
    match content.get("metadata"):
        case {"nnkit": {"script": bool(script), "problem": str(problem)}}:  # from to_notebook
            answer.problem = "" if answer.cells else _tidy(problem[:1000])
            if script and len(answer.cells) == 1:
                answer.numbers = []
    return answer


def _why_unreadable(text: str) -> str:
    """Jupyter cannot open these either."""
    if re.search(r"^<{7} ", text, re.MULTILINE):
        return _(
            "{name} holds git's conflict markers (<<<<<<<). In a text editor, keep one version "
            "at each, and remove the markers."
        )
    if re.match(r"\s*<(!doctype|html|head|\?xml)", text, re.IGNORECASE):
        return _("{name} is a web page, not a notebook. Download the .ipynb file itself.")
    return _("{name} is not a readable notebook ({cause}). Use an earlier copy of it.")


def _tidy(source: str) -> str:
    return re.sub(r"\r+\n?", "\n", source).encode(errors="replace").decode()
