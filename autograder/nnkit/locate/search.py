"""From a function's failing calls to the line at fault: the experiments, from the surest."""

from dataclasses import dataclass

import numpy as np

from nnkit.contract.compare import size_of
from nnkit.explain.evidence import Evidence
from nnkit.locate import flow
from nnkit.locate.draft import Draft
from nnkit.locate.edit import Edit, Slip
from nnkit.locate.lab import BUDGET, Lab, Spent
from nnkit.locate.landmarks import Reference
from nnkit.locate.leads import Lead, Leads
from nnkit.locate.line_edits import forgetting_edits
from nnkit.locate.ranking import Ranking, at_its_source
from nnkit.locate.repairs import Repairs
from nnkit.locate.sighting import Sighting, sighting
from nnkit.locate.substitution import Substitution

LARGEST_CALL = 20_000  # entries
MOST_LINES = 150
HEAVIEST = 33  # a repair that weighs more is as likely to be a coincidence
MOST_LEADS = 16
DEBUG = []


@dataclass
class Finding:
    edit: Edit
    is_precise: bool = True  # the part at fault and the kind of slip are known, besides the line
    another: bool = False  # a second line needs a change
    sighting: Sighting | None = None
    basis: str = ""


def find(evidence: Evidence) -> Finding | None:
    first, attempt = evidence.first, evidence.attempt
    if not first.arguments or size_of(first.arguments) > LARGEST_CALL:
        return None
    # The other functions of the course have passed their own checks, or this one would blame them.
    contracts = [attempt.contract, *attempt.contract.earlier]
    trusted = {name for contract in contracts for name in contract.exercise.functions}
    try:
        draft = Draft.of(attempt.answer.cells, first.function, trusted)
        if not 0 < len(draft.lines) <= MOST_LINES:
            return None
        with np.errstate(all="ignore"):
            return Search(Lab(evidence, draft)).run()
    except (Spent, RecursionError, SyntaxError) as e:  # no search is worth a verdict
        DEBUG.append(repr(e))
        return None


class Search:
    def __init__(self, lab: Lab) -> None:
        self.lab, self.evidence = lab, lab.evidence
        self.reference = Reference(lab.evidence)
        self.ranking = Ranking(lab, self.reference)
        self.suspects: set[int] = set()
        self.culprit = None

    def run(self) -> Finding | None:
        found = None
        with self.lab.keeping(BUDGET // 20):
            found = self._experiments()
        if found:
            found.sighting = sighting(self.lab, found.edit)
        return found

    def _experiments(self) -> Finding | None:
        lab = self.lab
        if not lab.repeats_alone(self.evidence.first):
            edits = forgetting_edits(lab.draft, lab.function)
            return self._likeliest([e for e in edits if not lab.failure_of(e, self.evidence.calls)], "kept")
        self.repairs = Repairs(lab, self.ranking)
        with lab.keeping(BUDGET * 2 // 5):
            self.repairs.search()
        if any(self.ranking.weight(edit) <= HEAVIEST for edit in self.repairs.found):
            return self._likeliest(self.repairs.found, "one")
        if self.evidence.first.outcome.error:  # its own line is a better guess than what follows
            return None
        return self._changed_argument() or self._one_output() or self._two_edits() or (self.culprit and Finding(self.culprit, False, basis='elim'))

    def _likeliest(self, repairs: list[Edit], basis) -> Finding | None:
        edits = self.ranking.likeliest(repairs)
        DEBUG.extend((e.span.line, e.slip.name, e.cost, self.ranking.weight(e), e.part and e.draft.text(e.part), e.text) for e in repairs)
        if edits:
            w = self.ranking.weight(edits[0]); basis += f' w{w // 4 * 4} m{min(9, min([self.ranking.weight(e) - w for e in repairs if e.span.line != edits[0].span.line], default=99))} {edits[0].slip.name}{edits[0].cost//10}'
        return Finding(at_its_source(edits[0]), len({e.slip for e in edits}) == 1, basis=basis) if edits else None

    def _changed_argument(self) -> Finding | None:
        """The statement without which an argument stays as it was."""
        changed = set(self.repairs.probe.outcome.changed)
        for edit, trial in self.repairs.tried.items() if self.evidence.first.outcome.changed else ():
            is_spared = trial.reply and set(trial.reply.changed) < changed
            if is_spared and edit.slip is Slip.NEEDLESS:
                if flow.writes_in_place(edit.draft.statement_at(edit.row)):
                    return Finding(Edit(edit.draft, Slip.SHARED, 0, edit.row), basis="changed")
        return None

    def _one_output(self) -> Finding | None:
        """Of several results, only the one that the student is shown need come right."""
        found, lab = self.evidence.difference, self.lab
        counts = {len(c.expected) if isinstance(c.expected, list) else 0 for c in self.evidence.calls}
        if found and found.path and len(counts) == 1 and 1 < min(counts) <= 5:
            lab.output = int(found.path[0])
        try:
            with lab.keeping(lab.left // 2):
                if lab.output is not None:
                    edits = self.repairs.confirmed(self.repairs.tried, self.repairs.probe)
                    if finding := self._likeliest(edits, "output"):
                        finding.another = True
                        return finding
                self.culprit, self.suspects = Substitution(lab, self.reference).narrow()
                DEBUG.append(("cut", [lab.draft.lines[r].number for r in self.suspects]))
                if self.culprit and self.culprit.part:
                    return Finding(self.culprit, basis="values")
        finally:
            lab.output = None
        return None

    def _two_edits(self) -> Finding | None:
        leads = []
        with self.lab.keeping(0):
            leads = Leads(self.repairs, self.reference).ranked(self.suspects)
            for rank, lead in enumerate(leads[:MOST_LEADS]):
                if rest := self.repairs.after(lead.edit, rounds=3 if rank < 1 else 2 if rank < 5 else 1):
                    DEBUG.extend((e.span.line, e.slip.name, e.cost, e.part and e.draft.text(e.part), e.text) for e in [lead.edit, *rest])
                    another = all(edit.span.line != lead.edit.span.line for edit in rest)
                    return Finding(lead.edit, another, another, basis=f"two {lead.edit.cost + rest[0].cost}")
        return self._clear_lead(leads)

    def _clear_lead(self, leads: list[Lead]) -> Finding | None:
        if not leads:
            return None
        best = leads[0]
        rival = next((l.promise for l in leads if l.edit.span.line != best.edit.span.line), -9)
        e = best.edit
        DEBUG.append((e.span.line, e.slip.name, e.cost, e.part and e.draft.text(e.part), e.text))
        if best.gain >= 0.5 and best.promise >= max(0.5, rival + 1):
            return Finding(best.edit, False, basis="lead")
        return None
