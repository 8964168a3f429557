"""From format 1, where marks lived in the gradebook and in submitted/, to the record.

Writing the record is the one step that cannot be taken twice. All before it changes nothing
that format 1 reads, and all after it can be done again, so a kill at any moment loses nothing.
"""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from nnkit import files
from nnkit.classroom import database, kept
from nnkit.classroom.folder import Classroom
from nnkit.classroom.gradebook import Baseline, Contents, Entry, Gradebook
from nnkit.classroom.intake.edits import take_edits
from nnkit.classroom.intake.submitted import BASELINE, FolderBaseline
from nnkit.classroom.record.facts import OLD_KIT, Dropped, Fact, HandIn, Listing, Named, Seen, Who
from nnkit.classroom.record.journal import FORMAT, Record
from nnkit.classroom.state import State
from nnkit.course.answer import Answer
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.lms.names import Sender

COLLECTED = "collected.json"
OTHER_WORK = "earlier"  # on which a mark was given, where format 1 knew only that it had changed


class Person(msgspec.Struct):
    email: str = ""
    account: int | None = None


class Register(files.Stored):
    people: dict[str, Person] = {}


class Agreed(files.Stored):
    """What class.toml and the gradebook last agreed on."""

    due: datetime | None = None
    extended: list[str] = []


class Collected(files.Stored):
    sender: Sender
    digest: str
    arrived: datetime
    time: datetime | None
    file: str
    kept_as: str
    secret: str
    problem: str = ""
    notes: list[str] = []


def prepare(classroom: Classroom) -> None:
    """Write the record, if there is none yet."""
    if classroom.record_path.exists():
        return
    if classroom.settings.format == FORMAT:
        message = _("{path} is missing. Restore it from a backup.")
        raise UserError(message.format(path=classroom.record_path))
    people = files.load_or_new(classroom.private / "students.json", Register).people
    facts: list[Fact] = []
    ids: dict[str, Who] = {}
    with database.transaction(classroom) as connection:
        for exercise in filter(classroom.owns, classroom.course.exercises):
            shown = {}
            for student in classroom.students_in("handins", exercise):
                folder = _Folder(classroom, student, exercise, people.get(student, Person()))
                if folder.counted:
                    facts += folder.facts()
                    shown[student] = folder.counted.who, folder.counted.work
                    ids.setdefault(student, folder.counted.who)
            book = Gradebook(connection, exercise)
            if book.assignment:
                book.baseline = _baseline(classroom, book, shown)
                book.claim_students(list(shown))
                facts.append(Seen(book.assignment))
    Record.create(classroom.record_path, [*facts, *(Named(*pair) for pair in ids.items())])


def finish(state: State) -> None:
    """Take the manual marks out of the gradebook, and close the folder to older releases."""
    classroom = state.classroom
    if classroom.settings.format == FORMAT:
        return
    for exercise in filter(classroom.owns, classroom.course.exercises):
        with database.transaction(classroom) as connection:
            take_edits(state, Gradebook(connection, exercise))
    for path in classroom.root.glob(f"submitted/*/*/{COLLECTED}"):
        path.unlink()
    classroom.change_setting(["format"], FORMAT)


class _Folder:
    """One student's hand-ins for one exercise."""

    def __init__(self, classroom: Classroom, student: str, exercise: str, person: Person) -> None:
        self.classroom, self.exercise, self.person = classroom, exercise, person
        self.submitted = classroom.folder("submitted", student, exercise)
        paths = classroom.folder("handins", student, exercise).glob(f"*/{COLLECTED}")
        found = [(files.load(path, Collected), path.parent) for path in paths]
        found.sort(key=lambda pair: pair[0].arrived)
        current = self.submitted / COLLECTED
        self.current = files.load(current, Collected) if current.exists() else None
        self.hand_ins = [self._hand_in(old, folder) for old, folder in found]
        digest = self.current.digest[:24] if self.current else None
        chosen = [hand_in for hand_in in self.hand_ins if hand_in.data == digest]
        self.counted = (chosen or self.hand_ins)[-1] if self.hand_ins else None

    def facts(self) -> Iterator[Fact]:
        assert self.counted
        yield from self.hand_ins
        for hand_in in self.hand_ins:
            if hand_in.paired:  # it came with a worksheet, which also gave the address
                who = replace(hand_in.who, email=self.person.email)
                yield Listing(self.exercise, who, modified=hand_in.paired)
        # Deleting its folder was how to drop a hand-in, and stock collect may keep an older one.
        if not self.submitted.exists() and any(self.classroom.root.glob("submitted/*")):
            passed_over = self.hand_ins
        else:
            later = self.hand_ins[self.hand_ins.index(self.counted) + 1 :]
            passed_over = [hand_in for hand_in in later if hand_in.work != self.counted.work]
            self._write_baseline(self.counted)
        yield from (Dropped(self.exercise, hand_in.who, hand_in.work) for hand_in in passed_over)

    def _write_baseline(self, counted: HandIn) -> None:
        """With it, a notebook or a time that the teacher corrected is seen as such."""
        if self.current:
            baseline = FolderBaseline(counted.who, counted.work, "", self.current.time)
            files.write(self.submitted / BASELINE, msgspec.json.encode(baseline))

    def _hand_in(self, old: Collected, folder: Path) -> HandIn:
        sender, path = old.sender, folder / old.kept_as
        if old.problem or not path.is_file():
            lost = _("handins/{path} is lost or changed. Collect that work again.")
            answer = Answer(problem=old.problem or lost.format(path=folder.name))
        else:
            answer = Answer.read(path)
        if sender.source == "exchange":
            account = self.person.account
            who = Who("exchange", sender.name, number="" if account is None else str(account))
        else:
            exercise = "" if sender.source == "canvas" else self.exercise
            who = Who(sender.source, sender.name, exercise, sender.number)
        local = old.time and old.time.astimezone(self.classroom.settings.zone).replace(tzinfo=None)
        return HandIn(
            self.exercise,
            who,
            work=answer.work,
            answer=answer.digest,
            data=kept.digest(path.read_bytes()) if path.is_file() else old.digest[:24],
            saved=old.arrived,
            kept=path.relative_to(self.classroom.root / "handins").as_posix()
            if old.kept_as
            else "",
            file=old.file,
            problem=answer.problem,
            notes=tuple(old.notes),
            time=None if sender.source == "moodle" else old.time,
            paired=local if sender.source == "moodle" else None,
            origin=old.file.partition("/")[0] if sender.source == "canvas" else "",
            prefix=sender.prefix,
            late=sender.late,
            secret=old.secret,
            checks=OLD_KIT,
        )


def _baseline(classroom: Classroom, book: Gradebook, shown: dict[str, tuple[Who, str]]) -> Baseline:
    """As if nnkit had written all that it agreed to, and the teacher had typed the rest."""
    contents, settings, exercise = book.read(), classroom.settings, book.exercise
    agreed = files.load_or_new(classroom.private / "dates" / f"{exercise}.json", Agreed)
    written = settings.moment(settings.due[exercise]) if exercise in settings.due else None
    typed_in_nbgrader = written == agreed.due and contents.due is not None
    before = Contents(agreed.due if typed_in_nbgrader else contents.due)
    for student, entry in contents.entries.items():
        ours = student in agreed.extended or student in settings.extensions.get(exercise, {})
        before.entries[student] = Entry(extension=entry.extension if ours else 0)
        regraded = any(c.needs_a_look and c.manual is not None for c in entry.cells.values())
        # Collecting new work removed the autograded notebook of the old.
        replaced = not classroom.folder("autograded", student, exercise).exists()
        is_there = student in shown and classroom.folder("submitted", student, exercise).exists()
        if is_there and (regraded or replaced):
            shown[student] = shown[student][0], OTHER_WORK
    return Baseline(before, shown, list(contents.maxima))
