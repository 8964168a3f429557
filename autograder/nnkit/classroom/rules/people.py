"""The class's students: their ids and names, and whom a teacher means."""

import collections
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from nnkit.classroom.record.facts import (
    Dropped,
    Enrolled,
    HandIn,
    Identified,
    Listing,
    Marked,
    Named,
    Who,
)
from nnkit.classroom.record.journal import Record
from nnkit.classroom.rules.identity import Identities
from nnkit.classroom.rules.person import TYPED, Directory, Person, name_of, squashed
from nnkit.errors import UserError
from nnkit.exchange import safe_id
from nnkit.i18n import _
from nnkit.lms.roster import Listed

_FOR_AN_ID = "exchange", "folder", "moodle", "canvas", "roster", "server", "teacher", "file"
_FOR_A_NAME = "roster", "moodle", "canvas", "teacher", "server", "folder", "file", "exchange"


@dataclass(eq=False)
class Student:
    id: str  # safe in folders and in nbgrader
    label: str  # the original id or name, or the id where that would not tell
    who: Who  # the mention that the id comes from
    name: str
    first_name: str
    email: str
    groups: set[str]
    mentions: list[Who]  # those of a class list first
    active: bool  # has work or a mark
    on_roster: bool
    vouched: bool  # the teacher has said who this is
    unplaced: bool
    maybe: list[Student] = field(default_factory=list)

    @property
    def enrolled(self) -> bool:
        return self.active or self.on_roster


class Ambiguous(UserError):
    def __init__(self, given: str, students: Iterable[Student]) -> None:
        self.students = sorted(students, key=lambda student: student.id)
        message = _("{name} fits several students. Use one of: {ids}.")
        super().__init__(message.format(name=given, ids=", ".join(s.id for s in self.students)))


def roster_mentions(roster: list[Listed]) -> dict[Who, Listed]:
    """A line that is repeated with its address or login, as for a second group, counts once."""
    rows: dict[Who, Listed] = {}
    namesakes: collections.Counter[str] = collections.Counter()
    for row in roster:
        if row.canvas:
            who = Who("canvas", row.name, number=row.canvas, email=row.email, login=row.login)
        else:
            namesakes[row.name] += not (row.email or row.login)
            rank = row.email or row.login or str(namesakes[row.name])
            who = Who("roster", row.name, number=rank, email=row.email, login=row.login)
        rows[who] = replace(row, groups=rows[who].groups + row.groups) if who in rows else row
    return rows


def dropped_works(record: Record) -> set[tuple[Who, str, str]]:
    """Each as its sender, its exercise and its work."""
    latest = {(d.who, d.exercise, d.work): d.undone for d in record.all(Dropped)}
    return {key for key, undone in latest.items() if not undone}


def _identified_by_upload(hand_ins: list[HandIn]) -> Iterator[Identified]:
    """An upload to Canvas has one number, whether it is downloaded with its name or without."""
    uploads = [(h.prefix.rpartition("_")[2], h.who) for h in hand_ins if h.who.source == "canvas"]
    named = {number: who for number, who in uploads if number and name_of(who)}
    for number, who in uploads:
        if number in named and not name_of(who):
            yield Identified(who, (named[number],))


def _identified_by_account(accounts: Iterable[Enrolled]) -> Iterator[Identified]:
    for account in accounts:
        if account.same:
            yield Identified(account.who, (account.same,))
        if account.name:
            yield Identified(Who("teacher", account.name), (account.who,))


class People:
    def __init__(
        self,
        record: Record,
        roster: list[Listed],
        senders: Iterable[Who] = (),
        listings: Iterable[Listing] = (),
    ) -> None:
        """`senders` and `listings` are about to be recorded."""
        self.roster = roster_mentions(roster)
        self._ids = {named.id: named.who for named in record.all(Named)}
        hand_ins, marks, dropped = record.all(HandIn), record.all(Marked), dropped_works(record)
        self._senders = {*senders, *(hand_in.who for hand_in in hand_ins)}
        accounts = {account.who: account for account in record.all(Enrolled)}
        present = [who for who, account in accounts.items() if not account.removed]
        self._renamed = {who: account.name for who, account in accounts.items() if account.name}
        identities = Identities(
            [*self._senders, *present, *(marked.who for marked in marks)],
            {who: row.groups for who, row in self.roster.items()},
            [*record.all(Listing), *listings],
            [
                *_identified_by_upload(hand_ins),
                *_identified_by_account(accounts.values()),
                *record.all(Identified),
            ],
            self._ids,
        )
        self._person, self._members = identities.person, identities.members
        self._directory = Directory(identities.people)
        self._vouched = {decision.who: decision.same for decision in record.all(Identified)}

        active = {h.who for h in hand_ins if (h.who, h.exercise, h.work) not in dropped}
        active.update(senders, (who for who in present if not accounts[who].same))
        by_hand = {(marked.who, marked.exercise): marked for marked in marks if not marked.work}
        removed = accounts.keys() - set(present)
        active |= {marked.who for marked in by_hand.values() if marked.has_points} - removed
        self._active = {person for who in active for person in self._persons(who)}
        self._students = self._enrol(identities.people)
        self.all = sorted(self._students.values(), key=lambda student: student.id.casefold())
        self.by_id = {student.id: student for student in self.all}
        self._by_text = collections.defaultdict(set)
        for student in self.all:
            for who in student.mentions:
                exchange_id = who.name if who.source == "exchange" else ""
                for text in (who.email, who.login, exchange_id):
                    self._by_text[text].add(student)

    def of(self, who: Who) -> list[Student]:
        """One student, or a group's members. None for a mention that is no longer known."""
        return [self._students[person] for person in self._persons(who)]

    def is_group(self, who: Who) -> bool:
        return who in self._members

    def new_ids(self, *more: Student) -> list[Named]:
        """Those that are about to be used for the first time."""
        used = {*more, *(self._students[person] for person in self._active)}
        return sorted((Named(s.id, s.who) for s in used if s.id not in self._ids), key=str)

    def with_id(self, given: str) -> list[Student]:
        """Whoever has this id now, or had it."""
        if given in self.by_id:
            return [self.by_id[given]]
        return self.of(self._ids[given]) if given in self._ids else []

    def find(self, given: str, exercise: str = "") -> list[Student]:
        """Whom a teacher means by an id, a name or an address: one, a group's members, or none."""
        if given in self.by_id:
            return [self.by_id[given]]
        groups = [who for who in self.groups_called(given) if exercise in ("", who.exercise)]
        exact = self._by_text.get(given) or self._by_text.get(given.lower())
        found = list(exact if given and exact else self.called(given))
        if groups and not found:
            return list(dict.fromkeys(student for who in groups for student in self.of(who)))
        if len(found) > 1:
            typed = [student for student in found if student.label == given]
            if len(typed) != 1:
                raise Ambiguous(given, found)
            return typed
        return found or self.with_id(given)

    def groups_called(self, name: str) -> list[Who]:
        return [who for who in self._members if squashed(who.name) == squashed(name)]

    def called(self, name: str) -> list[Student]:
        return [self._students[person] for person in self._directory.called(name)]

    def lists(self, text: str) -> bool:
        """Whether a file's or a folder's name holds that of someone on a class list."""
        found, how = self._directory.look_up(text)
        known = how != "shorter" and any(person.listed for person in found)
        return known or ("@" in text and text.lower() in self._by_text)

    def fits_several(self, text: str) -> bool:
        return sum(person.listed for person in self._directory.look_up(text)[0]) > 1

    def in_row(self, row: Listed) -> list[Student]:
        """Who a row of the teacher's own list may be. A number in it may be a mere rank."""
        named = [s for s in self.called(row.name) if not (row.email and s.email)]
        for text in filter(None, [row.email, row.login]):
            found = list(self._by_text.get(text, ()))
            if not text.isdigit() or not row.name:
                found = found or [s for s in self.called(text) if not s.email]
            if agreeing := [student for student in found if student in self.called(row.name)]:
                return agreeing
            if found and not (text.isdigit() and row.name and found[0].on_roster):
                return found
        if row.email and not named:
            return [s for s in self.called(row.email.partition("@")[0]) if not s.email]
        return [student for student in named if not student.unplaced]

    def former_mention(self, given: str) -> Who | None:
        return self._ids.get(given)

    def _persons(self, who: Who) -> list[Person]:
        known = (self._person.get(member) for member in self._members.get(who, [who]))
        return list(dict.fromkeys(filter(None, known)))

    def _enrol(self, people: list[Person]) -> dict[Person, Student]:
        used = collections.defaultdict(list)
        for text, who in self._ids.items():
            if who in self._person:
                used[self._person[who]].append((text, who))
        taken = {text.casefold() for text in self._ids}  # Windows and macOS ignore case
        students = {}
        for person in sorted(people, key=lambda p: (p not in self._active, min(p.mentions))):
            best = min(person.mentions, key=self._rank_for_an_id)
            kept = [pair for pair in used[person] if self._may_keep(*pair, best)]
            text, who = kept[0] if kept else (self._new_id(best, taken), best)
            students[person] = self._student(person, text, who)
        for person, student in students.items():
            # A name whose work was dropped is nobody's problem any more.
            if person.listed or person in self._active:
                others = (p for p in person.maybe if p.listed or p in self._active)
                student.maybe = sorted((students[p] for p in others), key=lambda s: s.id)
        return students

    def _rank_for_an_id(self, who: Who) -> tuple[bool, int, bool, Who]:
        nameless = not (name_of(who) or who.login)
        unheard_of = who.source in ("moodle", "canvas") and who not in self._senders
        source = "teacher" if unheard_of else "file" if self._is_a_stand_in(who) else who.source
        rank = _FOR_AN_ID.index(source)
        return nameless, rank, unheard_of, who

    def _is_a_stand_in(self, who: Who) -> bool:
        return who.source == "file" or (who.source == "folder" and bool(self._vouched.get(who)))

    def _may_keep(self, text: str, who: Who, best: Who) -> bool:
        """nbgrader's other assignments know a student by their login, so that comes first."""
        if best.source == "exchange":
            return who.source == "exchange"
        if self._is_a_stand_in(who) and not self._is_a_stand_in(best):
            return False
        if name_of(best) and not name_of(who):
            return False
        return text != safe_id(who.name) or not self._needs_a_number(who)

    def _needs_a_number(self, who: Who) -> bool:
        if who.source in ("exchange", *TYPED) or (who.login and who not in self._senders):
            return False
        namesakes = [person for person in self._directory.called(who.name) if not person.unplaced]
        return len(namesakes) > 1 or (who.source == "moodle" and not name_of(who))

    def _new_id(self, who: Who, taken: set[str]) -> str:
        name = self._original(who) or "Participant"

        def options() -> Iterator[str]:
            if not self._needs_a_number(who):
                yield name
            if who.source == "roster" and who.email:
                yield who.email
            if who.number.isalnum() and who.source != "exchange":
                yield f"{name} {who.number}"
            yield from (f"{name} {number}" for number in itertools.count(2))

        text = next(text for text in map(safe_id, options()) if text.casefold() not in taken)
        taken.add(text.casefold())
        return text

    def _original(self, who: Who) -> str:
        return who.name if who in self._senders else who.login or who.name or who.email

    def _student(self, person: Person, text: str, who: Who) -> Student:
        def rank(mention: Who) -> tuple[bool, bool, int, bool, Who]:
            order = _FOR_A_NAME.index(mention.source)
            sent = mention in self._senders
            return not name_of(mention), mention not in self.roster, order, sent, mention

        mentions = sorted(person.mentions, key=rank)
        rows = [self.roster[mention] for mention in mentions if mention in self.roster]
        original = self._original(who)
        is_own = who.source in ("exchange", *TYPED) or text == safe_id(original)
        renamed = [self._renamed[mention] for mention in mentions if mention in self._renamed]
        return Student(
            id=text,
            label=original if is_own else text,
            who=who,
            name=next(iter(renamed), name_of(mentions[0]) or text),
            first_name=rows[0].first_name if rows and not renamed else "",
            email=next((mention.email for mention in mentions if mention.email), ""),
            groups={squashed(group) for row in rows for group in row.groups},
            mentions=mentions,
            active=person in self._active,
            on_roster=bool(rows),
            vouched=any(mention in self._vouched for mention in mentions),
            unplaced=person.unplaced,
        )
