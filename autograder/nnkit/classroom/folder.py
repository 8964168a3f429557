"""A class folder: its settings, and where each thing is kept."""

import contextlib
import functools
import os
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

lazy import tomlkit
lazy from filelock import FileLock
lazy from jupyter_core.paths import jupyter_config_path

from nnkit import files
from nnkit.authoring.own import open_course
from nnkit.classroom.settings import Settings, named_zone
from nnkit.course import bundle
from nnkit.course.model import Course, Exercise, is_layered
from nnkit.errors import UserError
from nnkit.exchange import Exchange
from nnkit.i18n import _, labelled

ROSTERS = "roster.csv", "roster.xlsx"


class Classroom:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.private = self.root / ".nnkit"
        self.record_path = self.private / "record.jsonl"
        self._load_settings()
        if self.settings.assistants:
            os.umask(0o007)

    @classmethod
    def around(cls, folder: Path) -> Classroom:
        for root in [folder, *folder.parents]:
            if (root / "class.toml").is_file():
                return cls(root)
        message = _("{path} is not in a class folder. Go into one, or run: nnkit class init DIR")
        raise UserError(message.format(path=folder))

    @functools.cached_property
    def course(self) -> Course:
        root = self.root / self.settings.course
        if not (root / "solutions").is_dir() and not is_layered(root):
            message = _("The course is no longer in {path}. Correct `course` in class.toml.")
            raise UserError(message.format(path=root))
        return open_course(root)

    @property
    def exchange(self) -> Exchange:
        return Exchange((self.root / self.settings.exchange / self.settings.id).resolve())

    @property
    def group(self) -> int | None:
        return self.root.stat().st_gid if self.settings.assistants else None

    @property
    def file_mode(self) -> int:
        """For files of marks, wherever they are written."""
        return 0o660 if self.settings.assistants else 0o600

    @property
    def secret(self) -> str:
        return (self.private / "secret").read_text()

    def folder(self, step: str, student: str, exercise: str) -> Path:
        """`step` is one of nbgrader's (submitted, autograded, feedback), or handins."""
        return self.root / step / student / exercise

    def students_in(self, step: str, exercise: str) -> list[str]:
        folder = self.root / step
        names = os.listdir(folder) if folder.is_dir() else []
        return sorted(name for name in names if os.path.isdir(f"{folder}/{name}/{exercise}"))

    @property
    def roster_path(self) -> Path | None:
        found = [path for name in ROSTERS if (path := self.root / name).exists()]
        if len(found) > 1:
            raise UserError(_("There is both a roster.csv and a roster.xlsx. Keep one of them."))
        return found[0] if found else None

    def require_output(self, path: Path, *suffixes: str) -> None:
        """A slip after -o must not cost the gradebook, the roster or a download."""
        suffix = path.suffix.lower()
        if suffix not in suffixes and (path.is_file() or suffix in (".xlsx", ".xls", ".ods")):
            message = _("{path} was not written: give the output a name that ends in {suffix}.")
            raise UserError(message.format(path=path, suffix=", ".join(suffixes)))
        if path.resolve() in [self.root / name for name in ROSTERS] or (
            suffix == ".zip" and path.is_file() and not _holds_only_feedback(path)
        ):
            raise UserError(_("Give the output another name, so that your own file is kept."))

    def owns(self, assignment: str) -> bool:
        """Whether this assignment is nnkit's, and not one of the teacher's ordinary ones."""
        return (self.root / "source" / assignment / bundle.filename(assignment)).is_file()

    def is_taken(self, name: str) -> bool:
        return any((self.root / "source" / name).glob("*.ipynb")) and not self.owns(name)

    def exercise(self, name: str) -> Exercise:
        exercise = self.course[name]
        if self.is_taken(exercise.id):
            message = _("source/{name} is an ordinary nbgrader assignment. Use nbgrader for it.")
            raise UserError(message.format(name=exercise.id))
        return exercise

    def exercises(self) -> list[Exercise]:
        """Those of the course whose names no ordinary assignment has taken."""
        return [e for e in self.course.exercises.values() if not self.is_taken(e.id)]

    @contextlib.contextmanager
    def locked(self) -> Iterator[Classroom]:
        """One command at a time. The lock goes with the process, however that ends."""
        with FileLock(self.private / "lock", mode=0o660):
            self._load_settings()
            yield self

    def _load_settings(self) -> None:
        settings = self.settings = files.load(self.root / "class.toml", Settings)
        try:
            named_zone(settings.timezone)
            for dates in (
                settings.due,
                *settings.group_due.values(),
                *settings.extensions.values(),
            ):
                for date in dates.values():
                    settings.moment(date)
        except UserError as error:
            raise UserError(f"{self.root / 'class.toml'}: {error}") from None

    def require_known_exercises(self) -> None:
        """A misspelt one would silently lose its due date or its weight."""
        settings, known = self.settings, self.course.exercises
        named = {*settings.due, *settings.group_due, *settings.extensions, *settings.term.weights}
        for name in sorted(named - known.keys()):
            message = _("There is no exercise called {name}. Choose one of: {known}.")
            text = message.format(name=name, known=", ".join(known))
            raise UserError(labelled("class.toml", text))

    @functools.cached_property
    def has_late_plugin(self) -> bool:
        """Whether nbgrader is told to penalise lateness. Importing it to ask would take seconds."""
        setting = rb"^[^#\n]*(AssignLatePenalties\.plugin_class|penalty_method\W+zero)"
        folders = [str(self.root), *jupyter_config_path()]
        paths = [Path(folder, "nbgrader_config.py") for folder in folders]
        readable = (path for path in paths if os.access(path, os.R_OK))
        return any(re.search(setting, path.read_bytes(), re.MULTILINE) for path in readable)

    def change_setting(self, keys: list[str], value: Any) -> None:
        """Set or, with None, remove one value, and keep the teacher's comments."""
        path = self.root / "class.toml"
        table: Any = tomlkit.parse(files.decode(path.read_bytes()))
        document = table
        for key in keys[:-1]:
            table = table.setdefault(key, tomlkit.table())
        if value is None:
            table.pop(keys[-1], None)
        else:
            table[keys[-1]] = value
        files.write(path, tomlkit.dumps(document), durable=True)
        self.settings = files.load(path, Settings)


def _holds_only_feedback(path: Path) -> bool:
    with contextlib.suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return all(Path(name).stem.endswith("feedback") for name in archive.namelist())
    return False
