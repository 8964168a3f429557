"""All that the server needs to know of the class to answer a student at once."""

import contextlib
import tempfile
import zipfile
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from nnkit.classroom import accounts, invitations
from nnkit.classroom.folder import ROSTERS
from nnkit.classroom.outputs.report import Titles
from nnkit.classroom.rules.versions import History
from nnkit.classroom.state import State
from nnkit.course import bundle
from nnkit.course.model import Course
from nnkit.exchange import Receipt
from nnkit.lms.names import spellings
from nnkit.site.build import Site, site_of
from nnkit.wasm.tools import Tools, digest


@dataclass
class Released:
    bundle: Path
    functions: list[str]
    due: datetime | None
    own_due: dict[str, datetime]  # by account, with groups and extensions
    set_aside: dict[str, set[str]]  # by account, the digests of the files that were dropped


@dataclass
class Outlook:
    title: str
    timezone: str
    has_roster: bool
    offered: list[str]
    released: dict[str, Released]
    names: dict[str, str]  # by account, as the roster or the teacher now has them
    taken: set[str]  # every spelling of every known student's name
    watched: list[Path]  # a change to any of these may change the rest
    site_version: str
    site: Site | None  # None if the server has that version already
    titles: dict[str, Titles]

    def due(self, account: str, exercise: str) -> datetime | None:
        found = self.released[exercise]
        return found.own_due.get(account, found.due)

    def is_set_aside(self, account: str, receipt: Receipt) -> bool:
        found = self.released.get(receipt.exercise)
        return bool(found and any(map(receipt.digest.startswith, found.set_aside.get(account, ()))))


def of(state: State, known_site: str) -> Outlook:
    classroom, exchange = state.classroom, state.classroom.exchange
    if state.roster:
        invitations.open_accounts(state)
    with accounts.opened(classroom) as database:
        everyone = accounts.all_in(database)
    students = {a.id: student for a in everyone for student in state.people.of(a.who)}
    released, titles = {}, {}
    for exercise in classroom.exercises():
        if (path := exchange.outbound(exercise.id) / bundle.filename(exercise.id)).is_file():
            dates = state.dates(exercise.id)
            own = {id_: due for id_, s in students.items() if (due := dates.own(s, []))}
            aside = {id_: _set_aside(state.history(exercise.id, s)) for id_, s in students.items()}
            released[exercise.id] = Released(path, exercise.functions, dates.due, own, aside)
            titles[exercise.id] = Titles(exercise)
    bundles = [found.bundle for found in released.values()]
    version = digest(*(path.read_bytes() for path in bundles))
    known = (s for s in state.people.all if s.enrolled)
    names = [name for s in known for name in [s.name, *(who.name for who in s.mentions)]]
    settings = [classroom.root / name for name in ("class.toml", *ROSTERS)]
    return Outlook(
        title=classroom.settings.id,
        timezone=classroom.settings.timezone,
        has_roster=bool(state.roster),
        offered=list(classroom.course.exercises),
        released=released,
        names={id_: student.name for id_, student in students.items()},
        taken={spelling for name in names for spelling in spellings(name)},
        watched=[*settings, classroom.record_path, exchange.outbound(), *bundles],
        site_version=version,
        site=None if version == known_site else _site(released),
        titles=titles,
    )


def _set_aside(past: History) -> set[str]:
    return {copy.data for version in past.versions if version.dropped for copy in version.copies}


def _site(released: dict[str, Released]) -> Site:
    """From what was released, and not from the course, which the teacher may be editing."""
    with tempfile.TemporaryDirectory() as folder:
        for path in sorted((r.bundle for r in released.values()), key=lambda p: p.stat().st_mtime):
            with zipfile.ZipFile(path) as archive:
                archive.extractall(folder)
        exercises = Course(Path(folder)).exercises.values() if released else ()
        return site_of([exercise for exercise in exercises if exercise.id in released], Tools())


def stamp(paths: list[Path]) -> object:
    found = []
    for path in paths:
        with contextlib.suppress(OSError):
            found.append((path, path.stat().st_mtime_ns, path.stat().st_size))
    return found
