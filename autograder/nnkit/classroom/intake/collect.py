"""`class collect`: keep each file as it came, and record who sent it and when."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import msgspec

from nnkit.classroom import kept
from nnkit.classroom.intake import downloads, inbound, listings
from nnkit.classroom.intake.parcels import Opened, Parcel, moment_of, open_parcel
from nnkit.classroom.record.facts import OLD_KIT, HandIn, Listing, Who
from nnkit.classroom.rules import holds
from nnkit.classroom.rules.people import People, Student
from nnkit.classroom.rules.person import TYPED
from nnkit.classroom.state import State
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.exchange import SECRET, TIMESTAMP, Label, read_timestamp, safe_id
from nnkit.i18n import _, speaking
from nnkit.lms.worksheet import read_worksheet
from nnkit.source import definitions


@dataclass
class Collected:
    """Students, by their ids."""

    new: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    remarks: list[tuple[str, str]] = field(default_factory=list)


def from_exchange(state: State, exercise: Exercise) -> list[Parcel]:
    """An id belongs to the first account that used it."""
    senders = (hand_in.who for hand_in in reversed(state.record.all(HandIn)))
    accounts = {
        safe_id(w.name): int(w.number) for w in senders if w.source == "exchange" and w.number
    }
    return inbound.from_exchange(state.classroom, exercise.id, accounts, state.warnings)


def collect(
    state: State, exercise: Exercise, path: Path | None = None, worksheet: Path | None = None
) -> Collected:
    if path is None:
        return take(state, exercise, from_exchange(state, exercise))
    rows = listings.in_sheet(read_worksheet(worksheet), exercise.id) if worksheet else []
    with downloads.from_path(path, exercise, state.people, state.warnings) as parcels:
        _refuse_another_exercise(exercise, parcels, path)
        for parcel in parcels:
            if parcel.sender.source == "folder":  # at worst forged to "on time", as with no stamp
                date_by_stamp(state, parcel)
        if worksheet:
            senders = [who_sent(parcel, exercise) for parcel in parcels]
            listings.require_anyone(rows, senders, worksheet)
        downloaded = None if path.is_dir() else moment_of(path.stat().st_mtime)
        return take(state, exercise, parcels, rows, downloaded)


def date_by_stamp(state: State, parcel: Parcel) -> None:
    settings = state.classroom.settings
    parcel.time = read_timestamp(stamp := parcel.text(TIMESTAMP), settings.timezone)
    if stamp and not parcel.time:
        with speaking(settings.language):
            parcel.notes.append(_("timestamp.txt is not like 2027-03-15 23:59:00 UTC"))


def _refuse_another_exercise(exercise: Exercise, parcels: list[Parcel], path: Path) -> None:
    """One student may send the wrong file. When most do, it is the wrong download."""
    answers = [open_parcel(exercise, parcel).answer for parcel in parcels[:9]]
    defined = [definitions(*answer.cells).keys() for answer in answers]
    others = [e for e in exercise.course.exercises.values() if e not in exercise.earlier]
    counts = {e.id: sum(set(e.functions) <= names for names in defined) for e in others}
    likeliest = max(counts, key=counts.__getitem__)
    if counts[likeliest] > max(1, len(answers) / 2) and not counts[exercise.id]:
        message = _("{path} holds answers to {other}, not to {name}. Nothing was collected.")
        raise UserError(message.format(path=path, other=likeliest, name=exercise.id))


def who_sent(parcel: Parcel, exercise: Exercise) -> Who:
    sender = parcel.sender
    if sender.source == "exchange":
        return Who(
            "exchange", sender.name, number="" if parcel.owner is None else str(parcel.owner)
        )
    for_this_alone = sender.source in ("moodle", *TYPED)
    return Who(sender.source, sender.name, exercise.id if for_this_alone else "", sender.number)


def take(
    state: State,
    exercise: Exercise,
    parcels: list[Parcel],
    rows: Iterable[Listing] = (),
    downloaded: datetime | None = None,
) -> Collected:
    before = {s.id: past.work for s, past in state.histories(exercise.id).items() if past.counted}
    rows = list(rows)
    senders = [who_sent(parcel, exercise) for parcel in parcels]
    people = People(state.record, state.roster, senders, rows)
    times = listings.times_of(senders, rows)
    keeper = Keeper(state, exercise)
    hand_ins = []
    for parcel, who in zip(parcels, senders):
        students = people.of(who)
        folder = students[0].id if len(students) == 1 else safe_id(who.name)
        hand_in = keeper.keep(parcel, who, folder)
        hand_ins.append(
            msgspec.structs.replace(hand_in, paired=times.get(who), downloaded=downloaded)
        )
    # A hand-in in the exchange keeps the time at which it was first seen.
    seen = {(hand_in.origin, hand_in.data) for hand_in in state.record.of(HandIn, exercise.id)}
    new = [h for h in hand_ins if h.who.source != "exchange" or (h.origin, h.data) not in seen]
    state.learn([*new, *rows])  # last: until then, the files that were kept do not count
    return _outcome(state, exercise, before, hand_ins)


class Keeper:
    def __init__(self, state: State, exercise: Exercise) -> None:
        self.classroom, self.exercise = state.classroom, exercise
        self.places = {(h.who, h.data): h.kept for h in state.record.of(HandIn, exercise.id)}

    def keep(self, parcel: Parcel, who: Who, folder: str) -> HandIn:
        """Store the parcel's answer under handins/`folder`, and describe it."""
        with speaking(self.classroom.settings.language):  # its problem goes into the feedback
            opened = open_parcel(self.exercise, parcel)
        hand_in = _describe(self.exercise, parcel, who, opened)
        if opened.file in opened.originals:
            name = next(iter(kept.names_for(opened.originals)))
            place = f"{folder}/{self.exercise.id}/{hand_in.data[:12]}/{name}"
            place = self.places.setdefault((who, hand_in.data), place)
            hand_in = msgspec.structs.replace(hand_in, kept=place)
            kept.keep(self.classroom, hand_in, opened.originals)
        return hand_in


def _describe(exercise: Exercise, parcel: Parcel, who: Who, opened: Opened) -> HandIn:
    answer, secret = opened.answer, parcel.text(SECRET)
    canvas_upload = parcel.items[0].path if who.source == "canvas" and parcel.items else ""
    return HandIn(
        exercise.id,
        who,
        work=answer.work,
        answer=answer.digest,
        data=kept.digest(opened.originals.get(opened.file, answer.problem.encode())),
        saved=moment_of(opened.saved),
        file=opened.file,
        problem=answer.problem,
        notes=(*parcel.notes, *opened.notes),
        rivals=tuple(opened.rivals),
        time=parcel.time,
        stamp=parcel.stamp,
        origin=parcel.origin or canvas_upload,
        prefix=parcel.sender.prefix,
        late=parcel.sender.late,
        passed=tuple(name for name in exercise.functions if name in parcel.label.passed),
        checks=_checks_of(parcel.label),
        secret=secret if re.fullmatch(r"\w{16,256}", secret, re.ASCII) else "",
    )


def _outcome(
    state: State, exercise: Exercise, before: dict[str, str], hand_ins: list[HandIn]
) -> Collected:
    people, after, outcome = state.people, state.histories(exercise.id), Collected()
    earlier = {student: work for given, work in before.items() for student in people.with_id(given)}
    brought: dict[Student, set[str]] = {}
    for hand_in in hand_ins:
        for student in people.of(hand_in.who):
            brought.setdefault(student, set()).add(hand_in.work)
    for student in (student for student in people.all if student in brought):
        past = after[student]
        if past.work == earlier.get(student, ""):
            outcome.unchanged.append(student.id)
        else:
            (outcome.replaced if student in earlier else outcome.new).append(student.id)
        if brought[student] & past.dropped:
            text = _("dropped work stays dropped. To undo: nnkit class drop {name} {id} --undo")
            remark = text.format(name=exercise.id, id=holds.quoted(student.id))
            outcome.remarks.append((student.label, remark))
        elif past.work not in brought[student] and not past.unsure:
            outcome.remarks.append((student.label, _("a newer hand-in of theirs counts")))
    return outcome


def _checks_of(label: Label) -> str:
    if label.checks.isalnum():
        return label.checks
    return OLD_KIT if label.student else ""  # its labels had the student alone
