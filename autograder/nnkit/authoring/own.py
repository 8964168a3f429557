"""A teacher's own course: a folder that holds only what differs from a clone beneath it.

The two are merged into its .built/ folder, which is an ordinary course, and is all that the rest
of nnkit sees. Nothing is ever written into the clone, so upgrading it cannot conflict.
"""

import hashlib
import os
import re
from pathlib import Path
from typing import Any

import msgspec
lazy import tomlkit
lazy from filelock import FileLock

from nnkit import __version__, files
from nnkit.course.model import BUILT, Course, CourseFile, Exercise, Outline, is_layered, read_text
from nnkit.errors import UserError
from nnkit.i18n import _
lazy from nnkit.authoring.build import build
lazy from nnkit.contract.cases import Cases

_FOLDERS = "exercises", "solutions", "datasets", "autograder/graders"
_MADE_BY_BUILD = re.compile(
    r"exercises/\w+/(cases\.json|values\.json|version\.json|lesson\.\w+\.html)"
)
_TEMPLATE = Path(__file__).with_name("scaffold") / "course.toml.txt"


class OwnFile(files.Stored, forbid_unknown_fields=True):
    """Its course.toml."""

    base: str
    drop: list[str] = []
    order: list[str] = []
    languages: list[str] = []
    limits: dict[str, Any] = {}
    paths: dict[str, Any] = {}
    exercises: dict[str, dict[str, Any]] = {}


class Merged(files.Stored):
    """What .built/ was made from."""

    stamp: str = ""  # of the names, sizes and dates of all the files
    base: dict[str, str] = {}  # a digest of each file of the clone, and of each exercise's outline
    built: dict[str, str] = {}  # for each exercise that was built here, a digest of its sources


def create(folder: Path, base: Course) -> None:
    if (folder / "course.toml").exists() or folder.resolve().is_relative_to(base.root):
        message = _("{path} is a course already, or is inside one. Name a new folder elsewhere.")
        raise UserError(message.format(path=folder))
    if base.home != base.root or not (base.root / "solutions").is_dir():
        message = _("{path} is not a clone of the course. Name yours with --course.")
        raise UserError(message.format(path=base.home))
    try:
        path = Path(os.path.relpath(base.root, folder.resolve()))
    except ValueError:  # on another drive
        path = base.root
    quoted = msgspec.json.encode(path.as_posix()).decode()
    files.write(folder / "course.toml", read_text(_TEMPLATE).replace("BASE", quoted))


def open_course(folder: Path) -> Course:
    """Any course. One of a teacher's own is brought up to date first, and its `news` say how."""
    news = _Merge(folder.resolve()).run() if is_layered(folder) else []
    course = Course(folder)
    course.news = news
    return course


class _Merge:
    def __init__(self, home: Path) -> None:
        self.home, self.target = home, home / BUILT
        self.own = files.load(home / "course.toml", OwnFile, read_text(home / "course.toml"))
        self.base_root = (home / Path(self.own.base).expanduser()).resolve()
        if not (self.base_root / "solutions").is_dir():
            message = _("There is no clone of the course in {path}. Correct `base` in {file}.")
            raise UserError(message.format(path=self.base_root, file=home / "course.toml"))
        self.theirs, self.ours = _files_of(self.base_root), _files_of(home)
        self.record = self.target / "merged.json"

    def run(self) -> list[str]:
        paths = [*self.theirs.values(), *self.ours.values(), *_tools()]
        states = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in paths]
        stamp = _digest(repr(states).encode())
        if files.load_or_new(self.record, Merged).stamp == stamp:
            return []
        files.write(self.target / ".gitignore", "*\n")
        with FileLock(self.target / "lock"):
            before = files.load_or_new(self.record, Merged)
            if before.stamp == stamp:  # another command has just done it
                return []
            base, after = Course(self.base_root), Merged(stamp)
            settings = self._settings()
            self._copy()
            files.write(self.target / "course.toml", settings)
            course = Course(self.home)
            news = self._what_changed(base, before, after)
            news += self._unused(course)
            for exercise in course.exercises.values():
                news += self._bring_up_to_date(exercise, base, before, after)
            files.save(self.record, after)
        return news

    def _settings(self) -> str:
        own, path = self.own, self.home / "course.toml"
        merged = msgspec.toml.decode(read_text(self.base_root / "course.toml"))
        merged |= {"languages": own.languages} if own.languages else {}
        merged["limits"] = merged.get("limits", {}) | own.limits
        merged["paths"] = merged.get("paths", {}) | own.paths
        outlines = merged["exercises"]
        for name, changes in own.exercises.items():
            outlines[name] = _outline(outlines.get(name, {}), changes)
            try:
                msgspec.convert(outlines[name], Outline)
            except msgspec.ValidationError as error:
                message = _("{path} is not valid ({cause}). Correct it, then try again.")
                cause = f"[exercises.{name}]: {error}"
                raise UserError(message.format(path=path, cause=cause)) from None
        for name in {*own.order, *own.drop} - outlines.keys():
            message = _("{path} names {name}, which is not an exercise. Choose from: {known}.")
            raise UserError(message.format(path=path, name=name, known=", ".join(outlines)))
        names = [name for name in dict.fromkeys([*own.order, *outlines]) if name not in own.drop]
        merged["exercises"] = {name: outlines[name] for name in names}
        for name, outline in merged["exercises"].items():
            outline["gives"] = [given for given in outline.get("gives", []) if given in names]
            for needed in set(outline.get("carries", [])) - set(names):
                message = _("{name} uses students' work from {needed}. Drop both, or neither.")
                raise UserError(message.format(name=name, needed=needed))
        text = tomlkit.dumps(merged)
        files.load(path, CourseFile, text)
        return text

    def _copy(self) -> None:
        wanted = self.theirs | self.ours
        for name, path in wanted.items():
            if name != "course.toml" and not _MADE_BY_BUILD.fullmatch(name):
                files.write(self.target / name, path.read_bytes())
        for name, path in _files_of(self.target).items():
            if name not in wanted and not _MADE_BY_BUILD.fullmatch(name):
                path.unlink()

    def _what_changed(self, base: Course, before: Merged, after: Merged) -> list[str]:
        after.base = {name: _digest(path.read_bytes()) for name, path in self.theirs.items()}
        for name, outline in base.settings.exercises.items():
            after.base[f"outline/{name}/"] = _digest(msgspec.json.encode(outline))
        names = before.base.keys() | after.base.keys() if before.base else set()
        changed = sorted(name for name in names if before.base.get(name) != after.base.get(name))
        news = []
        for exercise in base.exercises:
            its_own = [name for name in changed if re.search(rf"/(test_)?{exercise}[/.]", name)]
            if not its_own or exercise in self.own.drop:
                continue
            text = _("{name} has changed in the clone.")
            if f"outline/{exercise}/" not in before.base:
                text = _("{name} is new in the clone. To leave it out, add it to `drop`.")
            news.append(text.format(name=exercise))
            text = _("Your own {path} stays in use, though the clone's has changed.")
            news += [text.format(path=name) for name in its_own if name in self.ours]
        return news

    def _unused(self, course: Course) -> list[str]:
        """A folder whose name is misspelt, or an exercise that has none."""
        folders = {name.split("/")[1] for name in self.ours if name.startswith("exercises/")}
        text = _("exercises/{name} is not used: course.toml has no such exercise.")
        news = [text.format(name=n) for n in sorted(folders - {*course.exercises, *self.own.drop})]
        text = _("{path} is not used: its name needs a language, as in lesson.en.md.")
        news += [
            text.format(path=n) for n in self.ours if re.search(r"/(lesson.md|skeleton.py)$", n)
        ]
        text = _("{name} is in course.toml, but there is no exercises/{name}.")
        return news + [
            text.format(name=n) for n in course.settings.exercises if n not in course.exercises
        ]

    def _bring_up_to_date(
        self, exercise: Exercise, base: Course, before: Merged, after: Merged
    ) -> list[str]:
        try:
            sources, original = _sources(exercise), base.exercises.get(exercise.id)
            if original and _sources(original) == sources and _is_built(original):
                for name, path in self.theirs.items():
                    if _MADE_BY_BUILD.fullmatch(name) and path.parent == original.public:
                        files.write(self.target / name, path.read_bytes())
                return []
            tools = [__version__.encode(), *(path.read_bytes() for path in _tools())]
            wanted = _digest(b"".join([sources.encode(), *tools]))
            is_stale = before.built.get(exercise.id) != wanted or not _is_built(exercise)
            if is_stale:
                build(exercise)
            after.built[exercise.id] = wanted
        except UserError as error:  # the other exercises must stay usable
            return [_("{name} could not be built: {cause}").format(name=exercise.id, cause=error)]
        return [_("{name} was rebuilt.").format(name=exercise.id)] if is_stale else []


def _outline(original: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables are changed entry by entry. Points of 0 take a function or a question out."""
    merged = original | changes
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(original.get(key), dict):
            merged[key] = {
                name: entry for name, entry in (original[key] | value).items() if entry != 0
            }
    return merged


def _sources(exercise: Exercise) -> str:
    return repr([exercise.sources_digest(), exercise.outline.title, exercise.languages])


def _is_built(exercise: Exercise) -> bool:
    return Cases.of(exercise.public).built_from == exercise.sources_digest()


def _tools() -> list[Path]:
    """The parts of nnkit that shape what `build` writes."""
    return [Path(__file__).parents[1] / "graders.py", Path(__file__).with_name("build.py")]


def _files_of(root: Path) -> dict[str, Path]:
    """Without caches, and what editors leave."""
    paths = [path for folder in _FOLDERS for path in sorted((root / folder).rglob("*"))]
    named = {path.relative_to(root).as_posix(): path for path in [root / "course.toml", *paths]}
    return {n: p for n, p in named.items() if p.is_file() and not re.search(r"/(\.|__pyc)|~$", n)}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
