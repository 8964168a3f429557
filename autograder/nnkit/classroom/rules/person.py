"""The mentions that are taken to be one person, and how to find people by name."""

import collections
from collections.abc import Iterable
from dataclasses import dataclass, field

from nnkit.classroom.record.facts import Who
from nnkit.lms.names import spellings, words

ANONYMOUS = ("participant",)
TYPED = ("folder", "file")  # names that somebody typed, and that no account vouches for
_SOFT = "spelling"  # marks a difference that a class list overrules


@dataclass(eq=False)
class Person:
    mentions: list[Who]
    traits: dict[str, set[object]]  # of each, a person has one: two that differ are two people
    listed: bool  # on a roster, or in an LMS's table
    maybe: set[Person] = field(default_factory=set)  # others who could be this one
    unplaced: bool = False  # no person yet, only a name that could stand for any of `maybe`

    def differs_from(self, other: Person, strictly: bool = True) -> bool:
        return any(
            values.isdisjoint(other.traits.get(trait, values))
            for trait, values in self.traits.items()
            if strictly or not trait.startswith(_SOFT)
        )

    @property
    def spellings(self) -> set[str]:
        """A login is often the name, or the start of the address."""
        mentions = [who for who in self.mentions if who.source not in TYPED] or self.mentions
        texts = [(name_of(who), who.login, who.email.partition("@")[0]) for who in mentions]
        return {spelling for group in texts for text in group for spelling in spellings(text)}


def is_anonymous(who: Who) -> bool:
    if who.source == "canvas":
        return who.name == f"anon {who.number}"
    return who.source == "moodle" and words(who.name) == ANONYMOUS


def name_of(who: Who) -> str:
    return "" if is_anonymous(who) else who.name


def squashed(name: str) -> str:
    """The words in their order: "1-2" and "2-1" are two groups."""
    return "".join(words(name))


def traits_of(who: Who, on_roster: bool) -> dict[str, set[object]]:
    """A line that has left the roster may be one that is there now, before it was edited."""
    traits: dict[str, object] = {"email": who.email}
    if who.source != "roster":
        traits[f"{who.source} number {who.exercise}"] = who.number
    elif on_roster:
        traits["row"] = who
    if who.source in ("exchange", *TYPED):
        written = squashed(who.name) if who.source == "file" else who.name
        traits[f"{_SOFT} {who.source} {who.exercise}"] = written
    return {trait: {value} for trait, value in traits.items() if value}


class Directory:
    """People by name, in any order, case or accents."""

    def __init__(self, people: Iterable[Person]) -> None:
        self._by_spelling = collections.defaultdict(list)
        self._by_word = collections.defaultdict(set)
        for person in people:
            for spelling in person.spellings:
                self._by_spelling[spelling].append(person)
            for who in person.mentions if person.listed else ():
                for word in words(name_of(who)):
                    self._by_word[word].add(person)

    def called(self, name: str) -> list[Person]:
        found = (self._by_spelling.get(spelling, ()) for spelling in sorted(spellings(name)))
        return list(dict.fromkeys(person for people in found for person in people))

    def look_up(self, name: str) -> tuple[list[Person], str]:
        """Who it fits, and how: as their "exact" name, a "longer" text, or a "shorter" one."""
        if found := self.called(name):
            return found, "exact"
        parts = words(name)[:12]
        runs = (parts[i:j] for i in range(len(parts)) for j in range(i + 2, len(parts) + 1))
        if found := [p for run in runs for p in self.called(" ".join(run)) if p.listed]:
            return list(dict.fromkeys(found)), "longer"
        having = sorted((self._by_word.get(word, set()) for word in parts), key=len)
        return list(set.intersection(*having)) if having else [], "shorter"
