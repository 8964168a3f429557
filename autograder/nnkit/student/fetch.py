"""Writing a skeleton, and replacing part or all of one. Work is never lost."""

import json
from datetime import UTC, datetime
from pathlib import Path

from nnkit import files
from nnkit.course import carry, lesson, starter
from nnkit.course.answer import Answer, suffix_of
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.exchange import compact
from nnkit.i18n import _
from nnkit.student import served
from nnkit.student.workspace import AnswerFile, Workspace


def fetch(workspace: Workspace, exercise: Exercise, notebook: bool) -> tuple[Path, bool]:
    """The answer's file, and whether it is new."""
    workspace.save()
    write_lesson(workspace, exercise)
    existing = [p for p in workspace.files(exercise.id) if _is_notebook(p) or not notebook]
    if existing:
        return existing[0], False
    path = workspace.root / exercise.id / (exercise.id + (".ipynb" if notebook else ".py"))
    begun = served.draft(workspace, exercise.id) if workspace.is_served and not notebook else None
    files.write(path, begun or _fresh(workspace, exercise, path))
    return path, True


def write_lesson(workspace: Workspace, exercise: Exercise) -> Path:
    path = workspace.root / exercise.id / "lesson.html"
    files.write(path, lesson.page(exercise))
    return path


def reset(workspace: Workspace, file: AnswerFile) -> Path:
    """Start again from the skeleton. Returns the backup."""
    return _replace(file.path, _fresh(workspace, file.exercise, file.path))


def carried(workspace: Workspace, file: AnswerFile, own: Answer) -> tuple[list[str], str]:
    return carry.refreshed(file.exercise, own, _earlier_work(workspace), _is_notebook(file.path))


def refresh(workspace: Workspace, file: AnswerFile) -> tuple[list[str], Path]:
    """Copy the earlier functions in again. Returns the exercises copied from, and the backup."""
    names, section = carried(workspace, file, Answer.read(file.path))
    text = files.decode(file.path.read_bytes()).replace("\r\n", "\n")
    content = json.loads(text, strict=False) if _is_notebook(file.path) else None
    cells = content["cells"] if content else [{"source": text}]
    for cell in cells:
        cell["source"], found = carry.SECTION.subn(
            lambda _match: section, "".join(cell["source"]), 1
        )
        if found:
            text = json.dumps(content, indent=1) if content else cell["source"]
            return names, _replace(file.path, text)
    message = _("{path} has lost its lines `{begin}` and `{end}`. Put them back, then try again.")
    raise UserError(message.format(path=file.path, begin=carry.BEGIN, end=carry.END))


def _is_notebook(path: Path) -> bool:
    return suffix_of(path.name) == ".ipynb"


def back_up(path: Path, content: bytes) -> Path:
    name = f"{path.stem}-{compact(datetime.now(UTC))}{path.suffix}"
    files.write(path.parent / "backups" / name, content, durable=True)
    return path.parent / "backups" / name


def _replace(path: Path, text: str) -> Path:
    backup = back_up(path, path.read_bytes())
    files.write(path, text, durable=True)
    return backup


def _fresh(workspace: Workspace, exercise: Exercise, path: Path) -> str:
    make = starter.notebook_text if _is_notebook(path) else starter.script
    return make(exercise, _earlier_work(workspace))


def _earlier_work(workspace: Workspace) -> carry.FindAnswer:
    def find(exercise: Exercise) -> Answer | None:
        file = workspace.file_for(exercise)
        return Answer.read(file.path) if file else None

    return find
