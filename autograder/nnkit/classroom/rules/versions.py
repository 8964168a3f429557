"""Which of a student's hand-ins counts, and from when."""

import collections
from dataclasses import dataclass, field
from datetime import datetime, tzinfo

from nnkit.classroom.record.facts import HandIn, Listing


@dataclass(eq=False)
class Version:
    """One file from one source, however often it was handed in or collected."""

    copies: list[HandIn]
    dropped: bool
    first: datetime | None = None  # when it was first handed in
    last: datetime | None = None  # and when last, which orders the versions

    @property
    def hand_in(self) -> HandIn:
        return self.copies[-1]

    @property
    def work(self) -> str:
        return self.hand_in.work

    @property
    def code(self) -> str:
        """What a teacher types to name it."""
        return self.work[:6]

    @property
    def upload(self) -> int:
        """Canvas numbers its uploads as they come."""
        if self.hand_in.who.source != "canvas":
            return 0
        numbers = (copy.prefix.rpartition("_")[2] for copy in self.copies)
        return max((int(number) for number in numbers if number.isdigit()), default=0)

    @property
    def saved(self) -> datetime:
        """Unpacking an old download again gives its files a new date, which is no news."""
        dates = [copy.saved for copy in self.copies]
        return max(dates) if self.last else min(dates)

    @property
    def age(self) -> tuple[datetime, datetime, bool, str]:
        """Greater for what looks newer. Its end only breaks a tie."""
        downloaded = min(copy.downloaded or copy.saved for copy in self.copies)
        return self.saved, downloaded, not self.hand_in.problem, self.work


@dataclass
class History:
    """A student's hand-ins for one exercise."""

    versions: list[Version] = field(default_factory=list)
    newest: Version | None = None  # even if it is dropped
    counted: Version | None = None
    graded: HandIn | None = None  # the counted one, or the teacher's correction of it
    time: datetime | None = None
    unsure: bool = False  # nothing tells that it is the newest
    is_a_toss: bool = False  # not even the files' dates do
    outdated: datetime | None = None  # when Moodle says that something newer came

    @property
    def work(self) -> str:
        return self.counted.work if self.counted else ""

    @property
    def dropped(self) -> set[str]:
        return {version.work for version in self.versions if version.dropped}

    @property
    def oldest_first(self) -> list[Version]:
        return sorted(self.versions, key=lambda version: version.last or version.saved)

    @property
    def said_late(self) -> bool:
        same = [c for v in self.versions if v.work == self.work for c in v.copies]
        return bool(same) and all(copy.late for copy in same)


def history(
    hand_ins: list[HandIn], dropped: set[str], listings: list[Listing], zone: tzinfo, now: datetime
) -> History:
    """The newest hand-in counts, from the time when its code was first handed in."""
    known = sorted({row.modified.replace(tzinfo=zone) for row in listings if row.modified})
    copies = collections.defaultdict(list)
    for hand_in in hand_ins:
        if not hand_in.corrects:
            copies[hand_in.who.source, hand_in.data].append(hand_in)
    versions = [_version(same, dropped, known, zone, now) for same in copies.values()]
    for version in versions:
        _note_a_return(version, versions, zone)
    live = [version for version in versions if not version.dropped]
    found = History(versions, _newest(versions))
    if not (counted := _newest(live)):
        return found
    found.counted, found.graded = counted, counted.hand_in
    unsure = [v for v in live if v.work != counted.work and not _is_newer(counted, v)]
    found.unsure = bool(unsure)
    found.is_a_toss = any(version.age[:-1] == counted.age[:-1] for version in unsure)
    found.outdated = _date_by_worksheets(versions, counted, known, now)
    found.time = min((v.first for v in live if v.work == counted.work and v.first), default=None)
    for hand_in in hand_ins:
        if hand_in.corrects == counted.work and hand_in.work not in dropped:
            found.graded, found.time = hand_in, hand_in.time or found.time
    return found


def _version(
    copies: list[HandIn], dropped: set[str], known: list[datetime], zone: tzinfo, now: datetime
) -> Version:
    copies.sort(key=lambda copy: (copy.stamp or copy.time or copy.saved, copy.prefix, copy.file))
    version = Version(copies, copies[0].work in dropped)
    if times := [copy.time for copy in copies if copy.time]:
        version.first = min(times)
        version.last = max(filter(None, (copy.stamp or copy.time for copy in copies)))
    elif paired := [copy.paired.replace(tzinfo=zone) for copy in copies if copy.paired]:
        # Of two worksheets for one file, the older was the wrong one...
        version.first = version.last = max(paired)
        # ...unless the file had been downloaded before the later time came.
        downloaded = min(copy.downloaded or now for copy in copies)
        if downloaded < version.last <= now:
            version.first = max((t for t in known if t <= downloaded), default=version.last)
    return version


def _note_a_return(version: Version, versions: list[Version], zone: tzinfo) -> None:
    """The same file in two downloads, with another between them, was handed in twice."""
    paired = sorted((c.paired, c.downloaded or c.saved) for c in version.copies if c.paired)
    if version.first and paired and paired[0][1] != paired[-1][1]:
        first = paired[0][0].replace(tzinfo=zone)
        uploads = (other for other in versions if other.hand_in.who.source == "moodle")
        if any(other.last and first < other.last < version.first for other in uploads):
            version.first = first


def _newest(versions: list[Version]) -> Version | None:
    """By their times. Between those that have none, and against them, by the files' dates."""
    dated = [version for version in versions if version.last]
    finalists = [version for version in versions if not version.last]
    if dated:
        finalists.append(max(dated, key=lambda v: (v.last, _earliest_pairing(v), v.age)))
    if all(version.upload for version in finalists):
        return max(finalists, key=lambda version: (version.upload, version.age), default=None)
    return max(finalists, key=lambda version: version.age)


def _earliest_pairing(version: Version) -> datetime:
    """An old zip may have been given a new worksheet too. It also had an older one."""
    return min((copy.paired for copy in version.copies if copy.paired), default=datetime.min)


def _is_newer(one: Version, other: Version) -> bool:
    if one.last and other.last:
        return (one.last, _earliest_pairing(one)) > (other.last, _earliest_pairing(other))
    return one.upload > other.upload > 0


def _date_by_worksheets(
    versions: list[Version], counted: Version, known: list[datetime], now: datetime
) -> datetime | None:
    """Give Moodle's undated files the times that came without a zip.

    Returns a time that fits no file for certain, if it could change the mark.
    """
    uploads = sorted((v for v in versions if v.hand_in.who.source == "moodle"), key=lambda v: v.age)
    paired = {copy.paired for version in uploads for copy in version.copies}
    spare = [time for time in known if time.replace(tzinfo=None) not in paired]
    if not uploads or not spare:
        return None
    # The last file that came with its time parts the other files, and the times, in two.
    border = max(((v.last, v.age) for v in uploads if v.last), default=None)
    undated = [version for version in uploads if not version.last]
    older = [version for version in undated if border and version.age < border[1]]
    earlier = [time for time in spare if border and time < border[0]]
    newer, later = undated[len(older) :], spare[len(earlier) :]

    for files, times in [(older, earlier), (newer, later)]:
        if not _pair_off(files, times, now) and any(v.work == counted.work for v in files):
            return times[-1]
    if not later or counted in newer or (counted.last and counted.last >= later[-1]):
        return None
    return later[-1]


def _pair_off(files: list[Version], times: list[datetime], now: datetime) -> bool:
    """From the newest back. It fails if a file is missing, or was downloaded before its time."""
    pairs = list(zip(reversed(files), reversed(times)))
    for version, time in pairs:
        if max(copy.downloaded or now for copy in version.copies) < time <= now:
            return False
    if len(times) > len(files):
        return False
    for version, time in pairs:
        version.first = time
    return True
