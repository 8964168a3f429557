"""Where no one edit repairs a function: the edits that bring it nearest to being right."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from nnkit.contract.compare import difference
from nnkit.locate.edit import FAR_FETCHED, Edit, Slip
from nnkit.locate.lab import WRONG, seen_in
from nnkit.locate.landmarks import MOST_VISITS, Reference, marks_in
from nnkit.locate.repairs import Repairs
from nnkit.sandbox import plain
from nnkit.sandbox.runner import Outcome

SHORT_LIST = 100
FAILING, PASSING = 8, 4  # calls, on which the short list is compared


@dataclass
class Lead:
    edit: Edit
    gain: float = 0  # in likeness to the expected result, on the probe
    reaches: bool = False  # a value of the reference's, which nothing did before
    mends: float = 0  # its share of the failing calls
    breaks: float = 0  # its share of the passing ones
    is_suspect: bool = False

    @property
    def promise(self) -> float:
        signs = self.gain + 1.5 * self.reaches + 0.7 * self.is_suspect
        return signs + 2 * (self.mends - self.breaks) - self.edit.cost / 10


class Leads:
    def __init__(self, repairs: Repairs, reference: Reference) -> None:
        self.repairs, self.reference = repairs, reference
        self.lab, self.probe = repairs.lab, repairs.probe
        breach = self.probe.breach
        self.expected = breach.expected if breach and breach.difference else self.probe.expected
        self.wanted = marks_in(self.expected)

    def ranked(self, suspects: Collection[int]) -> list[Lead]:
        """`suspects` are the rows to which other experiments have narrowed the fault."""
        leads = list(self._distinct())
        self._note_landmarks(leads)
        for lead in leads:
            lead.is_suspect = lead.edit.row in suspects
        leads = sorted(leads, key=lambda lead: -lead.promise)[:SHORT_LIST]
        edits, evidence = [lead.edit for lead in leads], self.lab.evidence
        failing = self.lab.spread(evidence.failing, FAILING)
        passing = self.lab.spread([call for call in evidence.calls if not call.failed], PASSING)
        for call in failing + passing:
            mended = set(self.lab.mending(edits, call))
            for lead in leads:
                if call.failed and lead.edit in mended:
                    lead.mends += 1 / len(failing)
                elif not call.failed and lead.edit not in mended:
                    lead.breaks += 1 / len(passing)
        return sorted(leads, key=lambda lead: -lead.promise)

    def _distinct(self) -> Iterator[Lead]:
        """Of the edits that give one result, the cheapest; unless it is a mere 0 or True."""
        start = self._likeness(self.probe.outcome)
        met = {(plain.pack(self.probe.result), bool(self.probe.outcome.changed))}
        likeness: dict[Any, float] = {}
        breach = self.probe.breach
        told = breach.cause.name if breach and breach.cause else WRONG
        for edit, trial in sorted(self.repairs.tried.items(), key=lambda item: item[0].cost):
            if not (reply := trial.reply) or not reply.value or edit in self.repairs.found:
                continue
            # To cut off the entries that go wrong brings a result nearer, and mends nothing.
            is_a_cut = edit.slip is Slip.BOUNDS and not edit.is_natural
            if edit.slip is Slip.SPECIAL_CASE or is_a_cut:
                continue
            key = reply.value, bool(reply.changed)
            is_telling = sum(map(len, reply.value)) > 3 and edit not in self.repairs.still_failing
            if is_telling and key in met:
                continue
            met.add(key)
            if key not in likeness:
                likeness[key] = self._likeness(Outcome.of(reply))
                self.lab.spend(60 + sum(map(len, reply.value)) // 6)
            # A rule that names another mistake has got past the first.
            moved_on = self.lab.verdict(edit, self.probe, trial) not in (told, WRONG)
            gain = likeness[key] - start + 0.5 * moved_on
            if gain > 0 or edit.cost not in FAR_FETCHED:
                yield Lead(edit, gain)

    def _likeness(self, outcome: Outcome) -> float:
        """To the expected result: in its form, and in its entries."""
        if self.expected is None:
            return -bool(outcome.changed)
        has_form = not outcome.error and not difference(outcome.value, self.expected, None)
        got = marks_in(outcome.value)
        shared = len(self.wanted & got) / max(1, len(self.wanted | got))
        return has_form + 2 * shared - bool(outcome.changed)

    def _note_landmarks(self, leads: list[Lead]) -> None:
        if self.probe not in self.reference.failing:
            return
        known = self.reference.known(self.probe).marks
        trace = self.lab.trace(self.lab.draft, self.probe, most=MOST_VISITS)
        had = marks_in(list(trace.values.values()))
        peeks = {
            replace(lead.edit, text=f"__see__(0, 1, {lead.edit.text})"): lead
            for lead in leads
            if lead.edit.lines is None and lead.edit.text.startswith("(")
        }
        for peek, trial in self.lab.trials(list(peeks), self.probe).items():
            marks = marks_in([value for _label, value in seen_in(trial)])
            peeks[peek].reaches = marks <= known and bool(marks - had)
