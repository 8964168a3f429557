"""From a function's failing calls to the line at fault: the experiments, from the surest."""

import numpy as np

from nnkit.contract.call import Call
from nnkit.contract.compare import size_of
from nnkit.explain.evidence import Evidence
from nnkit.locate import flow, pairs
from nnkit.locate.draft import Draft
from nnkit.locate.edit import LIKELY, Edit, Slip
from nnkit.locate.finding import MOST_LISTED, Finding, likeliest
from nnkit.locate.head_edits import forgetting_edits
from nnkit.locate.lab import BUDGET, Lab
from nnkit.locate.landmarks import Reference
from nnkit.locate.leads import Leads
from nnkit.locate.repairs import Repairs
from nnkit.locate.sighting import sighting
from nnkit.locate.substitution import Substitution
from nnkit.locate.survey import Survey

LARGEST_CALL = 4000  # entries
MOST_LINES = 150
HEAVIEST = 33  # a repair that weighs more is as likely to be a coincidence


def find(evidence: Evidence) -> Finding | None:
    first, attempt = evidence.first, evidence.attempt
    if size_of(first.arguments) > LARGEST_CALL:
        return None
    # The other functions of the course have passed their own checks, or this one would blame them.
    contracts = [attempt.contract, *attempt.contract.earlier]
    trusted = {name for contract in contracts for name in contract.exercise.functions}
    draft = Draft.of(attempt.answer.cells, first.function, trusted)
    if not 0 < len(draft.lines) <= MOST_LINES:
        return None
    lab, reference, found = Lab(evidence, draft), Reference(evidence), None
    with np.errstate(all="ignore"):
        with lab.keeping(BUDGET // 20):
            found = Search(lab, reference).run()
        lab.left = BUDGET // 20
        with lab.keeping(0):
            if found:
                found.sighting = sighting(lab, reference, found.edit, bool(found.slip))
    return found


class Search:
    def __init__(self, lab: Lab, reference: Reference) -> None:
        self.lab, self.evidence, self.reference = lab, lab.evidence, reference
        self.survey = Survey(lab, self.reference)
        self.repairs = Repairs(lab, self.survey)
        self.suspects: set[int] = set()  # the rows to which the fault has been narrowed

    def run(self) -> Finding | None:
        if not self.lab.repeats_alone(self.evidence.first):
            return self._something_kept()
        with self.lab.keeping(BUDGET * 2 // 5):
            self.repairs.search()
        if any(self.survey.weight(edit) <= HEAVIEST for edit in self.repairs.found):
            return likeliest(self.repairs.found, self.survey)
        if found := self._one_symptom():
            return found
        if self.evidence.first.outcome.error:  # its own line is a better guess than what follows
            return None
        found = self._changed_argument() or self._by_values() or self._two_edits()
        found = found or self._only_line() or self._few_suspects()
        # Where an edit works by keeping other code from running, the fault is in that code.
        detours = {edit.row for edit in self.repairs.found if self.survey.skips_code(edit)}
        return None if found and found.edit.row in detours else found

    def _something_kept(self) -> Finding | None:
        edits = forgetting_edits(self.lab.draft, self.lab.function)
        repairs = [edit for edit in edits if not self.lab.failure_of(edit, self.evidence.calls)]
        return likeliest(repairs, self.survey)

    def _changed_argument(self) -> Finding | None:
        """The statement without which an argument stays as it was."""
        if not self.evidence.first.outcome.changed:
            return None
        changed = set(self.repairs.probe.outcome.changed)
        for edit, trial in self.repairs.tried.items():
            is_spared = trial.reply and set(trial.reply.changed) < changed
            is_writing = flow.writes_in_place(edit.draft.statement_at(edit.row))
            if is_spared and edit.slip in (Slip.NEEDLESS, Slip.SHARED) and is_writing:
                return Finding(Edit(edit.draft, Slip.SHARED, 0, edit.row), Slip.SHARED)
        return None

    def _one_symptom(self) -> Finding | None:
        """Where some calls crash and others do not, one edit may put the first sort right."""
        repairs, symptom = self.repairs, _symptom(self.evidence.first)
        calls = [call for call in repairs.calls if not call.failed or _symptom(call) == symptom]
        if len(calls) == len(repairs.calls) or repairs.probe not in calls:
            return None
        with self.lab.keeping(self.lab.left * 3 // 4):
            usual = {e: trial for e, trial in repairs.tried.items() if e.cost in LIKELY}
            edits = repairs.confirmed(usual, repairs.probe, calls)
            edits = [edit for edit in edits if not self.survey.skips_code(edit)]
            return likeliest(edits, self.survey, another=True)
        return None

    def _by_values(self) -> Finding | None:
        """Of several results, only the one that the student is shown need come right."""
        lab, repairs, found = self.lab, self.repairs, None
        with lab.keeping(lab.left // 2), lab.judging_only(self._output_shown()):
            if lab.output is not None:
                edits = repairs.confirmed(repairs.tried, repairs.probe)
                found = likeliest(edits, self.survey, another=True)
            if not found:
                culprit, self.suspects = Substitution(lab, self.reference).narrow()
                found = Finding(culprit, culprit.slip) if culprit else None
        return found

    def _only_line(self) -> Finding | None:
        draft = self.lab.draft
        numbers = {span.line for line in draft.lines[1:] for span in line.spans.values()}
        is_alone = len(draft.lines) == 2 and len(numbers) == 1
        return Finding(Edit(draft, Slip.UNCLEAR, 0, 1)) if is_alone else None

    def _few_suspects(self) -> Finding | None:
        draft = self.lab.draft
        lines = sorted({draft.lines[row].number for row in self.suspects})
        if not 1 < len(lines) <= min(MOST_LISTED, len(draft.statements) - 2):
            return None
        edit = Edit(draft, Slip.UNCLEAR, 0, min(self.suspects))
        return Finding(edit, tied=lines)

    def _output_shown(self) -> int | None:
        found, calls = self.evidence.difference, self.evidence.calls
        counts = {len(call.expected) if isinstance(call.expected, list) else 0 for call in calls}
        has_several = calls == self.evidence.alike and len(counts) == 1 and 1 < min(counts) <= 5
        return int(found.path[0]) if found and found.path and has_several else None

    def _two_edits(self) -> Finding | None:
        with self.lab.keeping(0):
            leads = Leads(self.repairs, self.reference).ranked(self.suspects)
            return pairs.find(leads, self.repairs)
        return None


def _symptom(call: Call) -> object:
    return call.outcome.error.line if call.outcome.error else call.result is None
