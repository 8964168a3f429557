"""The student's folder: where their answers are, and the little that nnkit remembers."""

import contextlib
import os
import re
from dataclasses import dataclass
from pathlib import Path

import msgspec

from nnkit import files
from nnkit.course import bundle
from nnkit.course.answer import Answer, suffix_of
from nnkit.course.choose import Candidate, choose, recognised
from nnkit.course.model import EXERCISE_ID, Course, Exercise
from nnkit.errors import UserError
from nnkit.exchange import Exchange, Notice, Receipt
from nnkit.i18n import _
from nnkit.student import STATE


class Membership(msgspec.Struct):
    exchange: str  # or the class server's address
    owner: int
    student: str
    secret: str  # names the student's feedback, which nobody else can then find; or their link's

    @property
    def is_served(self) -> bool:
        return self.exchange.startswith(("http://", "https://"))


class Memory(files.Stored):
    member: Membership | None = None
    receipts: list[Receipt] = []
    hints: dict[str, int] = {}  # how many were shown, for "ex3.loss"
    offered: list[str] = []  # the exercises of the class's course, as last seen
    course: str = ""  # as chosen with `fetch --course`
    language: str = ""  # as chosen with `fetch --lang`


@dataclass
class AnswerFile:
    """An exercise, and the file that answers it."""

    exercise: Exercise
    path: Path
    note: str = ""


class Workspace:
    def __init__(self, here: Path, course: Path | None = None) -> None:
        self.here = here.resolve()
        self.chosen_course = course
        self.course = _chosen(course) if course else Course.installed()
        name = self.here.name
        in_exercise = name in self.course.exercises or (self.here / bundle.filename(name)).exists()
        marked = (p for p in [self.here, *self.here.parents] if os.path.isfile(p / STATE))
        self.root = next(
            marked, self.here.parent if in_exercise and _answers_in(self.here) else self.here
        )
        self.state = files.load_or_new(self.root / STATE, Memory)
        if not course and self.state.course and Path(self.state.course, "course.toml").is_file():
            self.course = _chosen(Path(self.state.course))

    def save(self) -> None:
        files.save(self.root / STATE, self.state, mode=0o600)

    def bundle_path(self, name: str) -> Path:
        return self.root / name / bundle.filename(name)

    def exercise(self, name: str) -> Exercise:
        """The teacher's version if one was fetched, or else the installed one."""
        known = re.fullmatch(EXERCISE_ID, name) and not self.chosen_course
        if known and self.bundle_path(name).is_file():
            course = bundle.open_bundle(self.bundle_path(name), self.root / ".nnkit" / "courses")
            return course[name]
        return self.course[name]

    def names(self) -> list[str]:
        bundles = self.root.glob(f"*/{bundle.filename('*')}")
        fetched = sorted(path.stem for path in bundles if path == self.bundle_path(path.stem))
        known = list(dict.fromkeys([*self.course.exercises, *fetched]))
        if self.chosen_course or not self.state.offered:
            return known
        # The teacher's order, without what they have dropped, unless it is begun.
        begun = [name for name in known if (self.root / name).is_dir()]
        return [name for name in dict.fromkeys([*self.state.offered, *begun]) if name in known]

    @property
    def is_served(self) -> bool:
        return bool(self.state.member and self.state.member.is_served)

    def exchange(self) -> Exchange | None:
        if not (member := self.state.member) or member.is_served:
            return None
        folder = Path(member.exchange)
        if not folder.is_dir():
            message = _("The class's folder {path} cannot be reached. Is its drive connected?")
            raise UserError(message.format(path=folder))
        if folder.lstat().st_uid != member.owner:
            message = _("{path} has changed owner since you joined. Tell your teacher.")
            raise UserError(message.format(path=folder))
        return Exchange(folder)

    def receive(self, name: str) -> Exercise:
        """The exercise, in the version that the teacher last released."""
        if self.is_served:
            from nnkit.student import served

            return self.exercise(served.receive(self, name))
        if exchange := self.exchange():
            for released in exchange.outbound().iterdir():
                source = released / bundle.filename(released.name)
                if released.name.lower() == name.lower() and source.is_file():
                    name = released.name
                    files.write(self.bundle_path(name), source.read_bytes())
            self.follow(exchange.notice)
        return self.exercise(name)

    def follow(self, notice: Notice) -> None:
        if notice.exercises and notice.exercises != self.state.offered:
            self.state.offered = notice.exercises
            self.save()

    def bring_up_to_date(self, file: AnswerFile) -> None:
        """Before a check, which must work at home too, out of reach of the class's drive."""
        with contextlib.suppress(UserError, OSError):
            before = file.exercise.checks_digest() if self.state.member else ""
            if before and not self.chosen_course and not self.is_served:
                file.exercise = self.receive(file.exercise.id)
                if file.exercise.checks_digest() != before:
                    text = _("Your teacher has changed this exercise. This check is the new one.")
                    file.note = f"{file.note} {text}".strip()

    def files(self, name: str) -> list[Path]:
        folders = dict.fromkeys([self.root / name, self.root, self.here])
        return [path for folder in folders for path in _files_of(folder, name)]

    def file_for(self, exercise: Exercise) -> AnswerFile | None:
        paths = self.files(exercise.id) or _answers_in(self.root / exercise.id)
        if len(paths) < 2:
            return AnswerFile(exercise, paths[0]) if paths else None
        candidates = [Candidate(p.as_posix(), Answer.read(p), p.stat().st_mtime) for p in paths]
        best, rivals = choose(exercise, candidates)
        path = Path(best.name)
        if not rivals:
            return AnswerFile(exercise, path)
        text = _("{other} holds work too, but {chosen} counts. To use the other, name its file.")
        note = text.format(other=Path(rivals[0].name).name, chosen=path.name)
        return AnswerFile(exercise, path, note)

    def find(self, target: str | None) -> AnswerFile:
        """From an exercise or a file; with neither, this folder's, or else the last edited."""
        if target and suffix_of(target):
            return self._named_file(Path(target))
        exercise = self.exercise(Path(target).name if target else self._current())
        if file := self.file_for(exercise):
            return file
        message = _("There is no {name}.py or {name}.ipynb in {path}. Run: nnkit fetch {name}")
        raise UserError(message.format(name=exercise.id, path=self.root / exercise.id))

    def _current(self) -> str:
        names = self.names()
        inside = self.here.relative_to(self.root).parts
        if inside and inside[0] in names:
            return inside[0]
        edited = [(path.stat().st_mtime, name) for name in names for path in self.files(name)]
        if not edited:
            message = _(
                "There is no exercise in {path}. Go to your folder, or run: nnkit fetch {name}"
            )
            raise UserError(message.format(path=self.root, name=next(iter(names), "ex0")))
        return max(edited)[1]

    def _named_file(self, path: Path) -> AnswerFile:
        if not path.is_file():
            # Beginners name the file without its folder.
            named = [p for p in self.files(path.name.partition(".")[0]) if str(path) == p.name]
            if not named:
                message = _(
                    "There is no file {path}. Check its name, and the folder that you are in."
                )
                raise UserError(message.format(path=path.absolute()))
            path = named[0]
        exercises = list(map(self.exercise, self.names()))
        return AnswerFile(recognised(path.resolve(), Answer.read(path), exercises), path)


def _chosen(folder: Path) -> Course:
    from nnkit.authoring.own import open_course

    return open_course(folder)


def _answers_in(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in paths if suffix_of(path.name) and path.is_file()]


def _files_of(folder: Path, name: str) -> list[Path]:
    names = f"{name}.py".lower(), f"{name}.ipynb".lower()
    return [path for path in _answers_in(folder) if path.name.lower().startswith(names)]
