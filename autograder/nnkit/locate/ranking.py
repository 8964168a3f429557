"""Chooses between repairs. Often several lines allow one: a line can undo an earlier fault."""

import ast
import functools
from collections import Counter

from nnkit.locate import flow
from nnkit.locate.draft import Draft, main_expression, row_of
from nnkit.locate.edit import Edit, Slip
from nnkit.locate.lab import Lab
from nnkit.locate.landmarks import MOST_VISITS, Reference
from nnkit.locate.trace import Node, bindings, name_of

# What is added to an edit's cost. The figures come from answers whose faulty lines were marked.
SKIPS_CODE, DROPS_A_VARIABLE, USES_A_VARIABLE = 12, 7, -4
IN_A_HELPER, AT_A_WRONG_VALUE, AT_THE_CRASH = -5, -4, -6
IN_THE_FIRST_LINE = -3  # the student has rewritten the skeleton's
SAMPLE = 6  # calls, to see which lines run

# These show where a value is used. Any other slip is where the value is first computed.
_SHOWN_BY_USE = Slip.SHAPE, Slip.GUARD, Slip.TYPE
_REMOVALS = Slip.TOO_MUCH, Slip.NEEDLESS


class Ranking:
    def __init__(self, lab: Lab, reference: Reference) -> None:
        self.lab, self.reference = lab, reference
        self._weights: dict[Edit, int] = {}

    def likeliest(self, repairs: list[Edit]) -> list[Edit]:
        """The lightest of one line; or none, if nothing decides between lines."""
        least = min(map(self.weight, repairs), default=0)
        tied = [edit for edit in repairs if self.weight(edit) == least]
        if len({edit.span.line for edit in tied}) <= 1:
            return tied
        votes = Counter(edit.span.line for edit in tied).most_common()
        if votes[0][1] > votes[1][1]:
            return [edit for edit in tied if edit.span.line == votes[0][0]]
        if len({edit.slip for edit in tied}) > 1:
            return []
        tied = [edit for edit in tied if not _only_passes_it_on(edit)] or tied
        choose = max if tied[0].slip in _SHOWN_BY_USE else min
        return [choose(tied, key=lambda edit: edit.row)]

    def weight(self, edit: Edit) -> int:
        """Its cost, raised by signs that it goes round the fault, lowered by signs of the fault."""
        if edit not in self._weights:
            before, after = edit.draft, Draft(edit.applied())
            idle, were_idle = _idle_variables(after), _idle_variables(before)
            owner = before.function(before.statement_at(edit.row))
            error = self.lab.evidence.first.outcome.error
            is_moved = edit.slip in (Slip.PLACE, Slip.INDENTATION)
            signs = [
                (SKIPS_CODE, self._unreached(after) > self._unreached_now),
                (DROPS_A_VARIABLE, edit.slip not in _REMOVALS and idle - were_idle),
                (USES_A_VARIABLE, were_idle - idle),
                (IN_A_HELPER, getattr(owner, "name", self.lab.function) != self.lab.function),
                (AT_A_WRONG_VALUE, edit.row in self.astray and not is_moved),
                (IN_THE_FIRST_LINE, edit.slip is Slip.PARAMETERS),
                (AT_THE_CRASH, error and error.line == edit.span.line),
            ]
            added = sum(amount for amount, holds in signs if holds)
            self._weights[edit] = edit.cost + added
        return self._weights[edit]

    @functools.cached_property
    def _unreached_now(self) -> int:
        return self._unreached(self.lab.draft)

    def _unreached(self, draft: Draft) -> int:
        """How many of its statements never run. A `break` shows by the test before it."""
        calls = self.lab.spread(self.lab.evidence.calls, SAMPLE)
        unreached = [*filter(None, map(main_expression, draft.statements))]
        exits = (s for s in draft.statements if isinstance(s, ast.Break | ast.Continue))
        guards = {getattr(draft.parents[statement], "test", None) for statement in exits}
        for call in [self.lab.evidence.first, *calls]:
            if unreached:
                most = MOST_VISITS if guards else 1
                values = self.lab.trace(draft, call, unreached, most).values
                unreached = [
                    node
                    for node in unreached
                    if not values[node]
                    or (node in guards and all(v is False for v in values[node]))
                ]
        return len(unreached)

    @functools.cached_property
    def astray(self) -> set[int]:
        """The rows that compute something that the reference never does."""
        draft = self.lab.draft
        nodes: list[Node] = [*filter(None, map(main_expression, draft.statements))]
        nodes += [node for node, _statement in bindings(draft)]
        rows = set()
        for call in self.reference.failing[:3]:
            values = self.lab.trace(draft, call, nodes, MOST_VISITS).values
            known = self.reference.known(call)
            rows |= {row_of(node) for node in nodes if not known.has_entries_of(values[node])}
        return rows


def at_its_source(edit: Edit) -> Edit:
    """If the edit does without a variable that serves nothing else, the fault is in its value."""
    draft = edit.draft
    dropped = _idle_variables(Draft(edit.applied())) - _idle_variables(draft)
    if edit.slip in _REMOVALS or not dropped:
        return edit
    sources = [s for s in draft.statements if flow.written_by(s) & {name for _f, name in dropped}]
    match sources:
        case [ast.Assign([ast.Name()], value)] if (
            isinstance(edit.part, ast.Name) or edit.slip is Slip.VARIABLE
        ):
            return Edit(draft, Slip.FORMULA, edit.cost, row_of(value), value)
    return edit


def _only_passes_it_on(edit: Edit) -> bool:
    return isinstance(edit.part, ast.Name) and isinstance(
        edit.draft.parents[edit.part], ast.Return | ast.Tuple | ast.List
    )


def _idle_variables(draft: Draft) -> set[tuple[str, str]]:
    """Those that are set and never read, each with the name of its function."""
    read, written = set(), set()
    for node in draft.parents:
        if isinstance(node, ast.arg | ast.Name):
            scope = getattr(draft.function(node), "name", "")
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                read |= {(scope, node.id), ("", node.id)}
            else:
                written.add((scope, name_of(node)))
    return written - read
