"""Marks and dates that a teacher typed in nbgrader become decisions."""

import hashlib
from datetime import datetime, timedelta

import msgspec
from msgspec.structs import replace

from nnkit.classroom.gradebook import Baseline, Cell, Contents, Entry, Gradebook
from nnkit.classroom.record.facts import Fact, Manual, Marked, Seen, Who
from nnkit.classroom.rules.people import Student
from nnkit.classroom.rules.standing import anchor, by_student, in_force
from nnkit.classroom.state import State
from nnkit.errors import UserError
from nnkit.exchange import local_time
from nnkit.i18n import _


def take_edits(state: State, book: Gradebook, skip_due_date: bool = False) -> Contents:
    """Record them, and return what the gradebook holds."""
    contents, baseline = book.read(), book.baseline
    if baseline and baseline.contents == contents and baseline.facts <= state.record.length:
        return contents
    if book.assignment:
        edits = _Edits(state, book, contents, baseline)
        if not skip_due_date:
            edits.take_due_date()
        edits.take_entries()
        state.add(edits.facts)
        functions = baseline.functions if baseline else []
        book.baseline = Baseline(contents, edits.shown, functions, state.record.length)
    return contents


class _Edits:
    def __init__(
        self, state: State, book: Gradebook, contents: Contents, baseline: Baseline | None
    ) -> None:
        self.state, self.exercise, self.contents = state, book.exercise, contents
        self.seen = {fact.token for fact in state.record.all(Seen)}
        self.facts: list[Fact] = []
        self.shown = dict(baseline.shown) if baseline else {}
        # A backup from before the record began: nothing tells which of its values are edits.
        self.is_ancient = baseline is None and book.assignment in self.seen
        if baseline is None:
            baseline = Baseline(token=book.assignment)
        elif baseline.facts > state.record.length:  # it is the record that was restored
            baseline = Baseline(Contents(baseline.contents.due), token=baseline.token)
        self.before, self.token = baseline.contents, baseline.token

    def take_due_date(self) -> None:
        classroom, typed = self.state.classroom, self.contents.due
        if typed == self.before.due or self.is_ancient or not self._is_new("due", typed):
            return
        written = self.state.dates(self.exercise).due
        if written not in (self.before.due, typed):
            raise self._conflict(written, typed)
        if written != typed:
            text = typed and classroom.settings.as_written(typed)
            classroom.change_setting(["due", self.exercise], text)

    def _conflict(self, written: datetime | None, typed: datetime | None) -> UserError:
        zone = self.state.classroom.settings.timezone
        ours, theirs = (local_time(due, zone) if due else "-" for due in (written, typed))
        message = _(
            "{name} is due {ours} in class.toml, and {theirs} in nbgrader. "
            "Say which: nnkit class release {name} --due WHEN"
        )
        return UserError(message.format(name=self.exercise, ours=ours, theirs=theirs))

    def take_entries(self) -> None:
        people = self.state.people
        decisions = by_student(people, self.state.record.of(Marked, self.exercise))
        for name, entry in self.contents.entries.items():
            before = self.before.entries.get(name) or Entry()
            if entry == before:
                continue
            who, work = self.shown[name] = self.shown.get(name) or self._whose(name)
            students = people.of(who)
            earlier = decisions[students[0]] if students else []
            prior = in_force(earlier, work, dropped=set()) or Marked(self.exercise, who, work)
            marked = _with_edits(prior, before, entry, self.contents.maxima, work)
            may_count = marked != prior and not (self.is_ancient and earlier)
            if may_count and self._is_new(name, entry.cells, entry.flagged):
                self.facts.append(replace(marked, who=who))
            may_count = entry.extension != before.extension and not self.is_ancient
            if may_count and self._is_new(name, entry.extension):
                for student in students:
                    self._take_extension(student, entry.extension)

    def _whose(self, name: str) -> tuple[Who, str]:
        for student in self.state.people.with_id(name):
            past = self.state.history(self.exercise, student)
            version = past.counted or past.newest
            return anchor(student, past), version.work if version else ""
        return Who("teacher", name), ""

    def _take_extension(self, student: Student, seconds: float) -> None:
        due = self.contents.due
        until = due + timedelta(seconds=seconds) if due and seconds else None
        self.state.extend(self.exercise, student, until)

    def _is_new(self, *edit: object) -> bool:
        token = hashlib.sha256(msgspec.json.encode([self.token, *edit])).hexdigest()[:16]
        if token not in self.seen:
            self.facts.append(Seen(token))
        return token not in self.seen


def _with_edits(
    prior: Marked, before: Entry, entry: Entry, maxima: dict[str, float], work: str
) -> Marked:
    """The teacher's last word, with what they have changed since in the formgrader."""
    pairs = {name: (before.cells.get(name, Cell()), cell) for name, cell in entry.cells.items()}
    marked_anew = [name for name, (old, new) in pairs.items() if _points_changed(old, new)]
    if marked_anew and prior.total is not None:  # all the points that they saw replace the total
        prior, marked_anew = replace(prior, total=None, out_of=0), list(pairs)
    functions = prior.by_function
    for name, (old, new) in pairs.items():
        manual = functions.get(name, Manual(name, maxima[name]))
        if name in marked_anew:
            manual = Manual(name, maxima[name], new.manual, new.extra, manual.comment)
        if new.comment != old.comment:
            manual = replace(manual, comment=new.comment)
        functions[name] = manual
    return replace(
        prior,
        work=work if marked_anew else prior.work,
        functions=tuple(m for m in functions.values() if m.has_points or m.comment),
        flagged=entry.flagged if entry.flagged != before.flagged else prior.flagged,
    )


def _points_changed(old: Cell, new: Cell) -> bool:
    """Or were confirmed, with the formgrader's Resolve button."""
    confirmed = old.needs_a_look and not new.needs_a_look and (old.manual is not None or old.extra)
    return (old.manual, old.extra) != (new.manual, new.extra) or bool(confirmed)
