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
MAX_PROSE = 100_000  # letters of one cell
_HOLDS_CODE = re.compile(r"^[# ]*(def|class) \w.*:\s*$|^[# ]*def \w", re.MULTILINE)
_QUESTION = re.compile(r"<!-- nnkit question (\w+) -->(?:\n.*\n\n\*[^*\n]+\*((?s:.*)))?")
_HANDS_IN = re.compile(r"(?:#.*\n|\n)*(?:# ?)? ?kit\.submit\(.*\)")


@dataclass
class Answer:
    cells: list[str] = field(default_factory=list)  # a Python file is one cell
    numbers: list[int] = field(default_factory=list)  # in a notebook, each code cell's position
    prose: dict[int, str] = field(default_factory=dict)  # the other cells, apart from the lesson
    problem: str = ""  # why there is nothing to run
    answering: dict[int, str] = field(default_factory=dict)  # cells, each with its question

    @classmethod
    def of(cls, source: str) -> Answer:
        return cls([source])

    @classmethod
    def read(cls, path: Path) -> Answer:
        if path.stat().st_size > MAX_FILE_BYTES:
            return cls(problem=too_large(path.name))
        return cls.parse(path.name, path.read_bytes())

    @classmethod
    def parse(cls, name: str, data: bytes) -> Answer:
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
        return _digest([code, self.problem, *self._written])

    @property
    def digest(self) -> str:
        """Of all that the engine reads, since its messages quote cells and lines."""
        with_code = {n: text for n, text in self.prose.items() if _HOLDS_CODE.search(text)}
        return _digest([self.cells, self.numbers, with_code, self.problem, *self._written])

    @property
    def _written(self) -> list[tuple[str, str]]:
        cells = ((name, self.prose.get(n, "").strip()) for n, name in self.answering.items())
        return [(name, text) for name, text in cells if text]

    def cells_answering(self, question: str) -> list[str]:
        texts = self.prose | dict(zip(self.numbers, self.cells))
        return [texts.get(n, "") for n, name in self.answering.items() if name == question]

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
            for number in range(1, max([0, *code, *self.prose, *self.answering]) + 1)
        ]
        for number, question in self.answering.items():
            cells[number - 1]["metadata"]["nnkit_question"] = question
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
        _read_cells(content["cells"], answer)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        message = _why_unreadable(text)
        return Answer(problem=message.format(name=name, cause=_tidy(str(error))[:100]))
    match content.get("metadata"):
        case {"nnkit": {"script": bool(script), "problem": str(problem)}}:  # from to_notebook
            answer.problem = "" if answer.cells else _tidy(problem[:1000])
            if script and len(answer.cells) == 1:
                answer.numbers = []
    return answer


def question_mark(name: str) -> str:
    """Opens a question's cell. Unlike metadata, it survives every editor."""
    return f"<!-- nnkit question {name} -->"


def _read_cells(cells: list[dict[str, Any]], answer: Answer) -> None:
    """All the text below a question, as far as the next code, answers it."""
    question = ""
    for number, cell in enumerate(cells, 1):
        source = _tidy("".join(cell.get("source") or ""))
        if cell.get("cell_type") == "code":
            answer.cells.append(source)
            answer.numbers.append(number)
            question = ""
        elif found := _QUESTION.match(source):
            question = found[1]
            if not (added := (found[2] or "").strip()):  # not every editor keeps the cell locked
                continue
            answer.prose[number] = added[:MAX_PROSE]
        elif (text := _without_pictures(source)) and not _is_locked(cell):
            answer.prose[number] = text[:MAX_PROSE]
        if name := _question_of(cell) or question:
            answer.answering[number] = name


def _without_pictures(text: str) -> str:
    return re.sub(r"data:image/[\w+]+;base64,[\w+/=]+", "", text)


def _is_locked(cell: dict[str, Any]) -> bool:
    metadata = cell.get("metadata")
    return isinstance(metadata, dict) and metadata.get("editable") is False


def _question_of(cell: dict[str, Any]) -> str:
    match cell.get("metadata"):
        case {"nnkit_question": str(name)}:
            return name
        case {"nbgrader": {"grade": True, "solution": True, "grade_id": str(name)}}:
            return name
    return ""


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
