"""From a function's failing calls to the line at fault: the experiments, from the surest."""

from dataclasses import dataclass, field

import numpy as np

from nnkit.contract.call import Call
from nnkit.contract.compare import size_of
from nnkit.explain.evidence import Evidence
from nnkit.locate import flow, ranking
from nnkit.locate.draft import Draft
from nnkit.locate.edit import FAR_FETCHED, LIKELY, OMISSIONS, POSSIBLE, Edit, Slip
from nnkit.locate.head_edits import forgetting_edits
from nnkit.locate.lab import BUDGET, Lab, Spent
from nnkit.locate.landmarks import Reference
from nnkit.locate.leads import Lead, Leads
from nnkit.locate.repairs import Repairs
from nnkit.locate.sighting import Sighting, sighting
from nnkit.locate.substitution import Substitution
from nnkit.locate.survey import Survey

LARGEST_CALL = 4000  # entries
MOST_LINES = 150
HEAVIEST = 33  # a repair that weighs more is as likely to be a coincidence
USUAL_PAIR, HELPFUL_PAIR, HEAVIEST_PAIR = 22, 40, 45
MOST_LEADS = 16
SURE_ENOUGH = 0.65  # a line that is less likely is shown with its rivals
OUTSIDER = 3  # times less likely than the first
MOST_SUSPECTS = 3
CLOSE = 2  # in weight: either repair may be the right one
# The question about either of two kindred slips fits the other too.
_KINDRED = {
    Slip.INDENTATION: Slip.PLACE,
    Slip.NEEDLESS: Slip.TOO_MUCH,
    Slip.FORMULA: Slip.VARIABLE,
    **dict.fromkeys(OMISSIONS, Slip.TOO_LITTLE),
}
_ABOUT_WHAT_RUNS = Slip.CONDITION, Slip.TOO_MUCH, Slip.NEEDLESS


@dataclass
class Finding:
    edit: Edit
    slip: Slip | None = None  # set where the kind and the part at fault are known, besides the line
    another: bool = False  # a second line needs a change
    tied: list[int] = field(default_factory=list)  # lines between which nothing decides
    is_mended: bool = False  # by an edit of this line, or of any of the tied ones
    sighting: Sighting | None = None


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
            return self._likeliest(self.repairs.found)
        if found := self._one_symptom():
            return found
        if self.evidence.first.outcome.error:  # its own line is a better guess than what follows
            return None
        found = self._changed_argument() or self._by_values() or self._two_edits()
        found = found or self._only_line() or self._few_suspects()
        # Where an edit works by keeping other code from running, the fault is in that code.
        detours = {edit.row for edit in self.repairs.found if self.survey.skips_code(edit)}
        return None if found and found.edit.row in detours else found

    def _likeliest(self, repairs: list[Edit], another: bool = False) -> Finding | None:
        if not (lines := ranking.candidates(repairs, self.survey)):
            return None
        if lines[0].chance >= SURE_ENOUGH:
            lines = lines[:1]
        else:
            lines = [line for line in lines if line.chance >= lines[0].chance / OUTSIDER]
        best, slip = lines[0].repairs[0], self._slip_of(lines)
        if len(lines) > 1:
            tied = sorted(line.repairs[0].span.line for line in lines)
            return Finding(best, slip, another, tied, is_mended=not another)
        source = ranking.at_its_source(best)
        if source is not best:
            return Finding(source, source.slip if slip else None, another)
        return Finding(best, slip, another, is_mended=not another)

    def _slip_of(self, lines: list[ranking.Candidate]) -> Slip | None:
        """The kind on which the likeliest repairs agree, if they do."""
        best = lines[0].repairs[0]
        if best.slip not in _ABOUT_WHAT_RUNS and self.survey.skips_code(best):
            return None  # it only happens to turn off a branch that should not be there
        kinds = [self._close_kinds(line.repairs) for line in lines]
        if len(lines) > 1 and len(shared := set.intersection(*kinds)) == 1:
            return shared.pop()
        every = set.union(*kinds)
        if not best.is_natural or len({_KINDRED.get(kind, kind) for kind in every}) > 1:
            return None
        return Slip.TOO_LITTLE if best.slip in OMISSIONS and len(every) > 1 else best.slip

    def _close_kinds(self, repairs: list[Edit]) -> set[Slip]:
        most = self.survey.weight(repairs[0]) + CLOSE
        return {e.slip for e in repairs if e.is_natural and self.survey.weight(e) <= most}

    def _something_kept(self) -> Finding | None:
        edits = forgetting_edits(self.lab.draft, self.lab.function)
        return self._likeliest(
            [e for e in edits if not self.lab.failure_of(e, self.evidence.calls)]
        )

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
            return self._likeliest(edits, another=True)
        return None

    def _by_values(self) -> Finding | None:
        """Of several results, only the one that the student is shown need come right."""
        lab, repairs, found = self.lab, self.repairs, None
        with lab.keeping(lab.left // 2), lab.judging_only(self._output_shown()):
            if lab.output is not None:
                edits = repairs.confirmed(repairs.tried, repairs.probe)
                found = self._likeliest(edits, another=True)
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
        if not 1 < len(lines) <= min(MOST_SUSPECTS, len(draft.statements) - 2):
            return None
        edit = Edit(draft, Slip.UNCLEAR, 0, min(self.suspects))
        return Finding(edit, tied=lines)

    def _output_shown(self) -> int | None:
        found, calls = self.evidence.difference, self.evidence.calls
        counts = {len(call.expected) if isinstance(call.expected, list) else 0 for call in calls}
        has_several = calls == self.evidence.alike and len(counts) == 1 and 1 < min(counts) <= 5
        return int(found.path[0]) if found and found.path and has_several else None

    def _two_edits(self) -> Finding | None:
        leads = Leads(self.repairs, self.reference).ranked(self.suspects)
        try:
            for rank, lead in enumerate(leads[:MOST_LEADS]):
                deepest = FAR_FETCHED if rank < 1 else POSSIBLE if rank < 5 else LIKELY
                dearest = min(_dearest_second(lead), deepest.stop - 1)
                if rest := self.repairs.after(lead.edit, dearest):
                    another = all(edit.span.line != lead.edit.span.line for edit in rest)
                    if self._leaves_the_mistake_told(lead.edit):
                        return Finding(rest[0], another=another)
                    is_precise = another and lead.edit.is_natural
                    return Finding(lead.edit, lead.edit.slip if is_precise else None, another)
        except Spent:
            pass
        # To put only some of the calls right, with no second edit to finish, is likely chance.
        is_chance = leads and leads[0].edit in self.repairs.still_failing and leads[0].mends < 0.9
        return None if is_chance else _clear_lead(leads)

    def _leaves_the_mistake_told(self, edit: Edit) -> bool:
        """Then the message is about the other fault, and the line must be too."""
        probe = self.repairs.probe
        told = probe.breach.cause if probe.breach else None
        return bool(told and self.lab.verdict(edit, probe, self.repairs.tried[edit]) == told.name)


def _symptom(call: Call) -> object:
    return call.outcome.error.line if call.outcome.error else call.result is None


def _dearest_second(lead: Lead) -> int:
    """Two edits can rewrite a great deal, so the first must make sense alone, or both be usual."""
    if lead.edit.slip is Slip.MISSING_STEP:
        return 0
    if lead.reaches and lead.mends and not lead.breaks:
        return HEAVIEST_PAIR - lead.edit.cost
    helps = lead.gain > 0 or lead.reaches or lead.mends > lead.breaks
    return (HELPFUL_PAIR if helps else USUAL_PAIR) - lead.edit.cost


def _clear_lead(leads: list[Lead]) -> Finding | None:
    """One line whose edit brings the result nearer by far than any other's does."""
    if not leads:
        return None
    best = leads[0]
    rivals = (lead.promise for lead in leads if lead.edit.span.line != best.edit.span.line)
    is_clear = best.gain >= 0.5 and best.promise >= max(0.5, next(rivals, -1) + 1)
    # An odd edit, or a bare constant, comes nearer by chance.
    is_usual = best.edit.is_natural and best.edit.slip is not Slip.FORMULA
    return Finding(best.edit) if is_clear and is_usual else None
