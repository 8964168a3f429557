"""Which mentions are one person. The answer depends on the mentions, and never on their order.

Proofs come first: an address, a login, an LMS's number, the teacher's word. Then a name joins
what it alone can mean. Where it could mean several people, they are left apart, and in doubt.
"""

import collections
from collections.abc import Iterable, Iterator

from nnkit.classroom.record.facts import Identified, Listing, Who
from nnkit.classroom.rules.person import ANONYMOUS, TYPED, Directory, Person, squashed, traits_of
from nnkit.lms.names import spellings


def _proofs(who: Who) -> Iterator[tuple[str, str]]:
    yield from (("id", text) for text in (who.email, who.login) if text)
    if who.source == "exchange" or (who.source == "teacher" and "@" in who.name):
        yield "id", _as_id(who.name)
    if who.source == "canvas":
        yield "canvas", who.number


def _as_id(text: str) -> str:
    return text.lower() if "@" in text else text


class Identities:
    def __init__(
        self,
        mentions: Iterable[Who],
        roster: dict[Who, tuple[str, ...]],
        listings: list[Listing],
        decisions: Iterable[Identified],
        ids: dict[str, Who],
    ) -> None:
        self._decided = {decision.who: decision for decision in decisions}
        listed = {*roster, *(listing.who for listing in listings)}
        named = [who for d in self._decided.values() for who in (d.who, *d.same, *d.apart)]
        everyone = sorted({*mentions, *listed, *named})
        self.person = {
            who: Person([who], traits_of(who, who in roster), who in listed) for who in everyone
        }
        self.members: dict[Who, list[Who]] = {}  # for each mention of a group
        self._doubts: list[tuple[Who, Who]] = []
        self._unplaced: set[Who] = set()

        self._find_groups(listings, roster)
        self._follow_the_teacher()
        proven = self._join_by_proof(roster)
        self._join_by_moodle_number(listings)
        self._join_by_name([p for p in self.people if not self._is_only_typed(p)])
        # A folder may bear an id that nnkit gave, such as "Li Wei 12".
        given = {text: who for text, who in ids.items() if squashed(text) != squashed(who.name)}
        self._place_typed_names(given | {text: who for (_kind, text), who in proven.items()})
        self._note_doubts()

    @property
    def people(self) -> list[Person]:
        return list(dict.fromkeys(self.person.values()))

    def _join(self, one: Who, other: Who) -> None:
        kept, gone = self.person[one], self.person[other]
        if kept is gone:
            return
        kept.mentions += gone.mentions
        kept.listed |= gone.listed
        for trait, values in gone.traits.items():
            kept.traits.setdefault(trait, set()).update(values)
        self.person.update(dict.fromkeys(gone.mentions, kept))

    def _leave_unplaced(self, who: Who, candidates: Iterable[Who]) -> None:
        self._unplaced.add(who)
        self._doubts += [(who, candidate) for candidate in candidates]

    def _find_groups(self, listings: list[Listing], roster: dict[Who, tuple[str, ...]]) -> None:
        """Moodle names a group's folder after the group. Only its worksheet says who is in it."""
        teams: dict[tuple[str, str], dict[str, list[Who]]] = {}
        elsewhere = collections.defaultdict(list)
        for listing in (listing for listing in listings if listing.group):
            alike = teams.setdefault((listing.exercise, squashed(listing.group)), {})
            alike.setdefault(listing.group, []).append(listing.who)
            elsewhere[squashed(listing.group)].append(listing.who)
        for who, groups in roster.items():
            for group in groups:
                elsewhere[squashed(group)].append(who)
        with_worksheet = {listing.exercise for listing in listings}
        for who, person in list(self.person.items()):
            if decision := self._decided.get(who):
                if len(decision.same) > 1:
                    self.members[who] = list(decision.same)
            elif who.source == "moodle" and not person.listed:
                alike = teams.get((who.exercise, squashed(who.name)), {})
                if who.name in alike or len(alike) == 1:
                    self.members[who] = alike.get(who.name) or next(iter(alike.values()))
                elif alike:
                    self._leave_unplaced(who, [m for team in alike.values() for m in team])
                elif who.exercise not in with_worksheet and squashed(who.name) in elsewhere:
                    self._leave_unplaced(who, elsewhere[squashed(who.name)])

    def _follow_the_teacher(self) -> None:
        for number, decision in enumerate(self._decided.values()):
            if len(decision.same) == 1:
                self._join(decision.same[0], decision.who)
            for who in (decision.who, *decision.apart) if decision.apart else ():
                side = self.person[who].traits.setdefault(f"apart {number}", set())
                side.add(who == decision.who)

    def _is_person(self, who: Who) -> bool:
        return who not in self.members and who not in self._unplaced

    def _is_only_typed(self, person: Person) -> bool:
        return all(who.source in TYPED for who in person.mentions)

    def _join_unless_told_not_to(self, one: Who, other: Who) -> None:
        for who, partner in [(one, other), (other, one)]:
            if who in self._decided and partner in self._decided[who].apart:
                return
        self._join(one, other)

    def _join_by_proof(self, roster: Iterable[Who]) -> dict[tuple[str, str], Who]:
        rows = collections.Counter(proof for who in roster for proof in set(_proofs(who)))
        first: dict[tuple[str, str], Who] = {}
        for who in filter(self._is_person, list(self.person)):
            for proof in _proofs(who):
                if rows[proof] < 2:  # twins may share their parents' address
                    self._join_unless_told_not_to(first.setdefault(proof, who), who)
        addresses = collections.defaultdict(list)
        for (_kind, text), who in first.items():
            if "@" in text:
                addresses[text.partition("@")[0]].append(who)
        for (kind, text), who in first.items():  # a login is often the start of the address
            owners = addresses.get(text, []) if kind == "id" else []
            if len(owners) == 1 and not self.person[who].differs_from(self.person[owners[0]]):
                self._join(owners[0], who)
        return first

    def _join_by_moodle_number(self, listings: list[Listing]) -> None:
        """A number in Moodle's zip is a participant's, unless the name is a group's."""
        group_of = {listing.who: listing.group for listing in listings}
        by_number = collections.defaultdict(list)
        for who in self.person:
            if who.source == "moodle" and who.number and self._is_person(who):
                by_number[who.exercise, who.number].append(who)
        for mentions in by_number.values():
            for position, one in enumerate(mentions):
                for other in mentions[:position]:
                    group = group_of.get(one) or group_of.get(other, "")
                    both_listed = one in group_of and other in group_of
                    if _same_participant(one.name, other.name, "" if both_listed else group):
                        self._join_unless_told_not_to(other, one)
                    elif not group:
                        self._doubts.append((one, other))

    def _join_by_name(self, people: list[Person]) -> None:
        """Those who share a name are one person, if nothing sets any two of them apart."""
        sharing = collections.defaultdict(list)
        for person in people:
            for spelling in person.spellings if self._is_person(person.mentions[0]) else ():
                sharing[spelling].append(person)
        links = collections.defaultdict(set)
        for namesakes in sharing.values():
            # Two addresses are two people, so only those without one need comparing.
            for one in (person for person in namesakes if "email" not in person.traits):
                for other in namesakes:
                    if other is not one and not one.differs_from(other):
                        links[one].add(other)
                        links[other].add(one)
        for circle in _connected(links):
            strictly = not any(person.listed for person in circle)
            if any(a.differs_from(b, strictly) for a in circle for b in circle):
                self._doubts += [(a.mentions[0], b.mentions[0]) for a in circle for b in links[a]]
            else:
                for person in circle[1:]:
                    self._join(circle[0].mentions[0], person.mentions[0])

    def _place_typed_names(self, ids: dict[str, Who]) -> None:
        typed = [p.mentions[0] for p in self.people if self._is_only_typed(p)]
        known = [p for p in self.people if not self._is_only_typed(p)]
        directory = Directory(p for p in known if self._is_person(p.mentions[0]))
        # Whom the teacher has said that each name was.
        vouched: dict[str, set[Person]] = collections.defaultdict(set)
        for decision in self._decided.values():
            vouched[squashed(decision.who.name)].update(self.person[who] for who in decision.same)
        fits: dict[Who, tuple[list[Person], str]] = {}
        for who in filter(self._is_person, typed):
            if (proven := ids.get(_as_id(who.name))) in self.person and proven:
                found, how = [self.person[proven]], "exact"
            else:
                found, how = directory.look_up(who.name)
            before = vouched[squashed(who.name)]
            if len(before) == 1 and before.issuperset(found):
                found, how = list(before), "exact"
            fits[who] = [] if who in self._decided else found, how
        claims = collections.Counter((w.exercise, p) for w, (ps, _how) in fits.items() for p in ps)
        strangers: dict[str, Who] = {}
        for who, (found, how) in fits.items():
            if not found:
                self._join_unless_told_not_to(strangers.setdefault(who.name, who), who)
            elif len(found) == 1 and (
                how == "exact" or (how == "longer" and claims[who.exercise, found[0]] == 1)
            ):
                self._join(found[0].mentions[0], who)
            else:
                self._leave_unplaced(who, [person.mentions[0] for person in found])
        self._join_by_name(list(dict.fromkeys(self.person[who] for who in strangers.values())))

    def _note_doubts(self) -> None:
        for who in self._unplaced:
            self.person[who].unplaced = True
        for one, other in ((self.person[a], self.person[b]) for a, b in self._doubts):
            told = any(t.startswith("apart") and t in other.traits for t in one.traits)
            if one is not other and not (told and one.differs_from(other)):
                one.maybe.add(other)
                other.maybe.add(one)
        for group in self.members:
            del self.person[group]


def _same_participant(one: str, other: str, group: str) -> bool:
    """Before Moodle 4.1, a group's work comes once for each member, as "Red-Ada Quill"."""
    names = [squashed(one), squashed(other)]
    names += [name.removeprefix(squashed(group)) for name in names]
    if spellings(one) & spellings(other) or (group and names[2] == names[3]):
        return True
    return "".join(ANONYMOUS) in names or (not group and "" in names)


def _connected(links: dict[Person, set[Person]]) -> Iterator[list[Person]]:
    seen: set[Person] = set()
    for start in links:
        if start in seen:
            continue
        circle = [start]
        seen.add(start)
        for person in circle:  # which grows as it is read
            circle += links[person] - seen
            seen |= links[person]
        yield circle
