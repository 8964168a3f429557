"""What the record holds. A fact is never changed: a later one may only outweigh it."""

from datetime import datetime
from typing import Literal

import msgspec

Source = Literal["exchange", "folder", "file", "moodle", "canvas", "roster", "server", "teacher"]
OLD_KIT = "format 1"  # whose check accepted what only some versions of Python and numpy run


class Who(msgspec.Struct, frozen=True, order=True, omit_defaults=True, cache_hash=True):
    """Someone as one source names them. `rules.identity` decides which are the same person."""

    source: Source
    name: str
    exercise: str = ""  # where the name or the number holds for one exercise alone
    number: str = ""  # Moodle's or Canvas's, a Unix account, or a rank among a roster's namesakes
    email: str = ""
    login: str = ""


class _Fact(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class HandIn(_Fact, frozen=True):
    """One file, as one collection found it."""

    exercise: str
    who: Who
    work: str  # `Answer.work`
    answer: str  # `Answer.digest`
    data: str  # a digest of its bytes
    saved: datetime  # the file's own date, which is only a hint
    kept: str = ""  # its path in handins/
    file: str = ""  # as the student named it
    problem: str = ""  # why there is nothing to run
    notes: tuple[str, ...] = ()
    time: datetime | None = None  # for lateness
    stamp: datetime | None = None  # the student's own word, good enough to order their hand-ins
    paired: datetime | None = None  # the local time in the worksheet that was collected with it
    downloaded: datetime | None = None
    origin: str = ""  # its folder in the exchange, or the name of its upload in Canvas
    prefix: str = ""  # of its name in the download
    late: bool = False  # Canvas says so, but not by how much
    secret: str = ""  # names its feedback in the exchange
    passed: tuple[str, ...] = ()  # the functions that the student's own check passed, it says
    checks: str = ""  # `Exercise.checks_digest` of that check, or OLD_KIT
    corrects: str = ""  # the work of which this is the teacher's correction
    rivals: tuple[str, ...] = ()  # files that came with it, and could as well be the answer


class Listing(_Fact, frozen=True):
    """A row of Moodle's worksheet or of Canvas's gradebook. Its times are local."""

    exercise: str
    who: Who
    group: str = ""
    modified: datetime | None = None
    due: datetime | None = None
    draft: bool = False


class Manual(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a teacher typed beside one function."""

    function: str
    out_of: float
    points: float | None = None
    extra: float = 0
    comment: str = ""

    @property
    def has_points(self) -> bool:
        return self.points is not None or bool(self.extra)


class Marked(_Fact, frozen=True):
    """All that the teacher has said of one work. It replaces what they had said before."""

    exercise: str
    who: Who
    work: str  # empty if nothing was handed in
    functions: tuple[Manual, ...] = ()
    total: float | None = None  # from `class mark`
    out_of: float = 0
    comment: str = ""
    flagged: bool = False

    @property
    def by_function(self) -> dict[str, Manual]:
        return {manual.function: manual for manual in self.functions}

    @property
    def has_points(self) -> bool:
        return self.total is not None or any(manual.has_points for manual in self.functions)


class Dropped(_Fact, frozen=True):
    exercise: str
    who: Who
    work: str
    undone: bool = False


class Identified(_Fact, frozen=True):
    """The teacher's word on who this is: one student, the members of a group, or none of some."""

    who: Who
    same: tuple[Who, ...] = ()
    apart: tuple[Who, ...] = ()


class Enrolled(_Fact, frozen=True):
    """An account of the class server, as it now stands."""

    who: Who
    same: Who | None = None  # the student who was invited to it
    name: str = ""  # if the teacher has given them another
    removed: bool = False


class Named(_Fact, frozen=True):
    """An id that was used in folders and in nbgrader, and so keeps its meaning."""

    id: str
    who: Who


class Exported(_Fact, frozen=True):
    """What nnkit put in the teacher's file, and so may replace."""

    exercise: str
    who: Who
    mark: float
    comment: str = ""


class Seen(_Fact, frozen=True):
    """An edit in the gradebook was taken in, and must not be again if a backup brings it back."""

    token: str


Fact = HandIn | Listing | Marked | Dropped | Identified | Enrolled | Named | Exported | Seen
