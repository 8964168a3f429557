"""Looks for the edits that put every call right."""

import ast
from collections.abc import Iterator, Sequence

from nnkit.contract.call import Call
from nnkit.locate.constant_edits import constant_edits
from nnkit.locate.edit import FAR_FETCHED, LIKELY, POSSIBLE, Edit, Slip
from nnkit.locate.head_edits import parameter_edits, special_case_edits
from nnkit.locate.lab import RIGHT, Lab
from nnkit.locate.line_edits import line_edits
from nnkit.locate.part_edits import part_edits
from nnkit.locate.survey import Survey
from nnkit.locate.trace import Trace
from nnkit.locate.twin_edits import axis_edits, leftover_edits, twin_edits
from nnkit.sandbox import wire
from nnkit.source import statements

RIVALRY = 14  # a repair that costs this much more than the cheapest is not looked for
CHEAP = 160  # for one call


class Repairs:
    def __init__(self, lab: Lab, survey: Survey) -> None:
        self.lab, self.survey, evidence = lab, survey, lab.evidence
        self.calls = [*evidence.failing, *(call for call in evidence.calls if not call.failed)]
        # The call that every edit is tried on: the first, unless another is much cheaper.
        self.probe = min(evidence.failing, key=lambda call: max(lab.cost(call), CHEAP))
        self.tried: dict[Edit, wire.Trial] = {}  # on the probe
        self.still_failing: dict[Edit, Call] = {}  # for the edits that put the probe right
        self.found: list[Edit] = []
        nodes = (statement.node for statement in statements(evidence.attempt.answer.cells))
        self._functions = {
            node.name: [parameter.arg for parameter in node.args.args]
            for node in nodes
            if isinstance(node, ast.FunctionDef)
        }

    def search(self) -> None:
        """Fills `found`, round by round, until no later round could bring a likelier repair."""
        for edits, light_enough in self._rounds(self.lab.trace(self.lab.draft, self.probe)):
            trials = self.lab.trials(self._affordable(edits, self.probe), self.probe)
            self.tried |= trials
            self.found += self.confirmed(trials, self.probe)
            if any(self.survey.weight(edit) < light_enough for edit in self.found):
                return

    def after(self, lead: Edit, dearest: int) -> list[Edit]:
        """The edits that put right what this one leaves wrong, without adding a step."""
        if dearest < LIKELY.start:
            return []
        probe = self.still_failing.get(lead, self.probe)
        trace = self.lab.trace(lead.result, probe)
        for costs in (LIKELY, POSSIBLE, FAR_FETCHED):
            if costs.start > dearest:
                break
            edits = self._edits(trace, costs)
            edits = [e for e in edits if e.cost <= dearest and e.slip is not Slip.MISSING_STEP]
            if found := self.confirmed(
                self.lab.trials(self._affordable(edits, probe), probe), probe
            ):
                return found
        return []

    def confirmed(
        self, trials: dict[Edit, wire.Trial], probe: Call, only: Sequence[Call] = ()
    ) -> list[Edit]:
        """The cheapest of these edits that put every call right: one for each line and slip."""
        left = [e for e, trial in trials.items() if self.lab.verdict(e, probe, trial) == RIGHT]
        left.sort(key=lambda edit: edit.cost)
        found: list[Edit] = []
        while left and not (found and left[0].cost > found[0].cost + RIVALRY):
            edit = left.pop(0)
            rivals = [other for other in found if other.span.line == edit.span.line]
            if any(other.slip is edit.slip or other.cost < edit.cost for other in rivals):
                continue
            if failure := self.lab.failure_of(edit, only or self.calls):
                # What defeats one edit is likely to defeat many, and one call is quick to try.
                kept = self.lab.mending(left, failure)
                if self.lab.output is None and not only:
                    self.still_failing |= dict.fromkeys({edit, *left} - {*kept}, failure)
                left = kept
            else:
                found.append(edit)
        return found

    def _affordable(self, edits: list[Edit], call: Call) -> list[Edit]:
        """As many of the likeliest as leave enough to confirm a repair."""
        count = max(0, self.lab.left * 2 // 3 // self.lab.cost(call))
        if count < len(edits):
            edits = sorted(edits, key=lambda e: e.cost - 6 * (e.row in self.survey.astray))
        return edits[:count]

    def _rounds(self, trace: Trace) -> Iterator[tuple[list[Edit], int]]:
        """Each with the weight under which a repair ends the search."""
        likely = self._edits(trace, LIKELY)
        yield likely, 13
        possible = self._edits(trace, POSSIBLE)
        twice = twin_edits(trace.draft, [edit for edit in likely + possible if edit.cost < 23])
        yield [*constant_edits(self.lab, trace, self.probe), *possible], 20
        yield list(twice), 26
        yield self._edits(trace, FAR_FETCHED), 0

    def _edits(self, trace: Trace, costs: range) -> list[Edit]:
        found = [*part_edits(trace, costs, self._functions), *line_edits(trace, costs)]
        if costs is LIKELY:
            asked = self.lab.evidence.contract.exercise.parameters.get(self.lab.function, [])
            found += parameter_edits(trace.draft, self.lab.function, asked)
            found += [*axis_edits(trace.draft), *leftover_edits(trace)]
        elif costs is POSSIBLE and trace.draft is self.lab.draft:
            found += special_case_edits(trace.draft, self.probe)
        return sorted(found, key=lambda edit: edit.cost)
