"""A course on disk: course.toml, and a public and a private folder for each exercise."""

import ast
import functools
import hashlib
import re
import types
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from nnkit import files
from nnkit.errors import UserError
from nnkit.i18n import Text, _, labelled, language, pick

Positive = Annotated[float, msgspec.Meta(gt=0)]
BUILT = ".built"
EXERCISE_ID = r"[A-Za-z][A-Za-z0-9_]{0,39}"


class Limits(msgspec.Struct, forbid_unknown_fields=True):
    seconds: Positive = 1.5
    memory_mb: Annotated[int, msgspec.Meta(ge=512)] = 1024


class LearningPath(msgspec.Struct, forbid_unknown_fields=True):
    title: Text
    exercises: list[str]


class Outline(msgspec.Struct, forbid_unknown_fields=True):
    """An exercise's lines in course.toml."""

    title: Text
    points: Annotated[dict[str, Positive], msgspec.Meta(min_length=1)]
    languages: list[str] = []
    after: list[str] = []
    gives: list[str] = []  # exercises whose functions the skeleton supplies
    carries: list[str] = []  # exercises whose functions the student brings along
    datasets: list[str] = []
    seconds: dict[str, Positive] = {}
    questions: dict[str, Positive] = {}  # written, and marked by the teacher


class CourseFile(files.Stored, forbid_unknown_fields=True):
    exercises: dict[Annotated[str, msgspec.Meta(pattern=f"^{EXERCISE_ID}$")], Outline]
    languages: list[str] = msgspec.field(default_factory=lambda: ["en", "fr"])
    limits: Limits = msgspec.field(default_factory=Limits)
    paths: dict[str, LearningPath] = {}


def is_layered(folder: Path) -> bool:
    """Whether this is a teacher's own course, on top of a clone: see authoring/own.py."""
    path = folder / "course.toml"
    return path.is_file() and bool(re.search(r"^base *=", read_text(path), re.MULTILINE))


def folder_around(folder: Path) -> Path:
    """The course that holds this folder."""
    return next((p for p in [folder, *folder.parents] if (p / "course.toml").is_file()), folder)


class Course:
    def __init__(self, root: Path) -> None:
        self.home = root.resolve()  # where its author works
        self.root = self.home / BUILT if is_layered(root) else self.home
        self.news: list[str] = []  # what opening it has changed
        if not (self.root / "course.toml").is_file():
            message = _("{path} has no course.toml. Name the course's folder with --course.")
            raise UserError(message.format(path=self.root))
        path = self.root / "course.toml"
        self.settings = files.load(path, CourseFile, read_text(path))
        # What students receive holds some of the exercises only.
        self.exercises = {
            name: Exercise(self, name, outline)
            for name, outline in self.settings.exercises.items()
            if (self.root / "exercises" / name).is_dir()
        }

    @classmethod
    def installed(cls) -> Course:
        package = Path(__file__).parents[1]
        return cls(package / "public" if (package / "public").is_dir() else package.parents[1])

    def __getitem__(self, name: str) -> Exercise:
        for known, exercise in self.exercises.items():
            if known.lower() == name.lower():
                return exercise
        message = _("There is no exercise called {name}. Choose one of: {known}.")
        raise UserError(message.format(name=name, known=", ".join(self.exercises)))


@dataclass(eq=False)
class Exercise:
    course: Course
    id: str
    outline: Outline

    @property
    def title(self) -> str:
        return pick(self.outline.title)

    @property
    def heading(self) -> str:
        return labelled(self.id, self.title)

    @property
    def languages(self) -> list[str]:
        return self.outline.languages or self.course.settings.languages

    @property
    def functions(self) -> list[str]:
        return list(self.outline.points)

    @property
    def parts(self) -> dict[str, float]:
        """The points of each function, then of each written question."""
        return self.outline.points | self.outline.questions

    @property
    def max_score(self) -> float:
        return float(sum(self.parts.values()))

    @property
    def public(self) -> Path:
        return self.course.root / "exercises" / self.id

    @property
    def private(self) -> Path:
        return self.course.root / "solutions" / self.id

    @property
    def grader(self) -> Path:
        return self.course.root / "autograder" / "graders" / f"test_{self.id}.py"

    @property
    def carried(self) -> list[Exercise]:
        return [self.course[name] for name in self.outline.carries]

    @property
    def earlier(self) -> list[Exercise]:
        """The exercises whose functions stand in this one's file, ungraded."""
        direct = [self.course[name] for name in self.outline.gives] + self.carried
        return list(dict.fromkeys(e for found in direct for e in [*found.earlier, found]))

    def read(self, stem: str, suffix: str) -> str:
        """A translated file, in the current language if its author wrote that one."""
        code = language() if language() in self.languages else self.languages[0]
        return read_text(self.public / f"{stem}.{code}{suffix}")

    @functools.cached_property
    def _definitions(self) -> list[ast.FunctionDef | ast.ClassDef]:
        nodes = ast.parse(self.read("skeleton", ".py")).body
        return [node for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]

    @functools.cached_property
    def parameters(self) -> dict[str, list[str]]:
        """For each function and class of the skeleton. A class is shown with its steps instead."""
        return {
            node.name: [a.arg for a in node.args.args] if isinstance(node, ast.FunctionDef) else []
            for node in self._definitions
        }

    @functools.cached_property
    def classes(self) -> set[str]:
        return {node.name for node in self._definitions if isinstance(node, ast.ClassDef)}

    @property
    def hints(self) -> dict[str, dict[str, list[str]]]:
        path = self.public / "hints.toml"
        return msgspec.toml.decode(read_text(path)) if path.exists() else {}

    def hints_for(self, function: str) -> list[str]:
        texts = self.hints.get(function, {})
        return texts.get(language()) or next(iter(texts.values()), [])

    @property
    def reference(self) -> str:
        """The reference solution as a whole file, with the functions that it carries over."""
        return "\n\n".join([*(earlier.reference for earlier in self.carried), self.own_reference])

    @property
    def own_reference(self) -> str:
        return read_text(self.private / "reference.py")

    def public_files(self) -> list[Path]:
        """All that a student needs for this exercise."""
        found = [self.course.root / "datasets" / name for name in self.outline.datasets]
        for exercise in [self, *self.earlier]:
            found += filter(Path.is_file, exercise.public.iterdir())
        return [self.course.root / "course.toml", *sorted(found)]

    def sources_digest(self) -> str:
        """Changes whenever `course build` must run again."""
        paths = [self.grader, self.private / "mistakes.py", self.public / "checks.py"]
        paths += sorted(self.public.glob("lesson.*.md"))
        texts = [self.reference, *(read_text(path) for path in paths if path.exists())]
        return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]

    def checks_digest(self) -> str:
        """The same for the teacher and for a student, if they have the same visible checks."""
        paths = [self.public / "cases.json", self.public / "checks.py"]
        texts = [read_text(path) for path in paths if path.exists()]
        return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]

    def grading_digest(self) -> str:
        """Changes whenever anything that could change a result does."""
        digest = hashlib.sha256(msgspec.json.encode([self.outline, self.course.settings.limits]))
        helpers = [p for p in self.grader.parent.iterdir() if not re.match(r"test_|_|\.", p.name)]
        for path in [*self.public_files()[1:], self.grader, *sorted(filter(Path.is_file, helpers))]:
            digest.update(path.read_bytes())
        digest.update(self.reference.encode())
        return digest.hexdigest()


def find_dataset[T](name: str, known: dict[str, T]) -> T:
    if name not in known:
        message = _("There is no data set called {name}. Choose one of: {known}.")
        raise UserError(message.format(name=name, known=", ".join(known)))
    return known[name]


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError, UnicodeError:
        message = _("{path} is missing, or is not UTF-8. The course needs it.")
        raise UserError(message.format(path=path)) from None


def load_module(path: Path, source: str | None = None) -> types.ModuleType:
    """Run one of the course's own Python files. Nothing is cached, so an edit counts at once."""
    module = types.ModuleType(path.stem)
    module.__file__ = str(path)
    try:
        exec(compile(source or read_text(path), path, "exec"), vars(module))
    except UserError:
        raise
    except Exception as error:
        message = _("{path} is not valid ({cause}). Correct it, then try again.")
        raise UserError(message.format(path=path, cause=repr(error))) from error
    return module
