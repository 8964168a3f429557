"""Chooses between repairs. Often several lines allow one: a line can undo an earlier fault."""

import ast
import functools
from collections import Counter

from nnkit.locate import flow
from nnkit.locate.draft import Draft, main_expression, row_of
from nnkit.locate.edit import LIKELY, Edit, Slip
from nnkit.locate.lab import Lab
from nnkit.locate.landmarks import MOST_VISITS, Reference
from nnkit.locate.trace import Node, bindings, name_of

# What is added to an edit's cost. These were fitted to answers whose faulty lines were marked.
SKIPS_CODE, UNDOES_A_LINE = 15, 8
USES_A_VARIABLE = -4  # that was lying idle
IN_A_HELPER = -8  # or in a constant, outside the function
AT_THE_FIRST_WRONG_VALUE, AT_THE_CRASH, IN_A_BARE_CALL = -5, -6, -2
FOR_ITS_SLIP = {Slip.FORMULA: -6, Slip.PARAMETERS: -7, Slip.SHAPE: 9, Slip.INDENTATION: 4}
SAMPLE = 6  # calls, to see which lines run
_ADDITIONS = {Slip.TOO_LITTLE, Slip.BOUNDS, Slip.GUARD, Slip.UNCLEAR}


class Ranking:
    def __init__(self, lab: Lab, reference: Reference) -> None:
        self.lab, self.reference = lab, reference
        self._weights: dict[Edit, int] = {}
        self._skips: dict[Edit, bool] = {}

    def likeliest(self, repairs: list[Edit]) -> list[Edit]:
        weights = {e: self.weight(e) + UNDOES_A_LINE * _undoes_a_line(e, repairs) for e in repairs}
        least = min(weights.values(), default=0)
        tied = [_at_its_source(edit) for edit in repairs if weights[edit] == least]
        # A missing step belongs where the value is worked out, not where it is passed on.
        if {edit.slip for edit in tied} <= _ADDITIONS:
            tied = [edit for edit in tied if not isinstance(edit.part, ast.Name)] or tied
        tied.sort(key=lambda edit: not edit.is_natural)
        votes = Counter(edit.span.line for edit in tied)
        return [edit for edit in tied if votes[edit.span.line] == max(votes.values())]

    def weight(self, edit: Edit) -> int:
        """Its cost, raised by signs that it goes round the fault, lowered by signs of the fault."""
        if edit not in self._weights:
            before, after = edit.draft, Draft(edit.applied())
            statement = before.statement_at(edit.row)
            *_inner, top, _module = [statement, *before.ancestors(statement)]
            owner = getattr(top, "name", "")
            # Exchanging a helper's variables only makes up for a call in the wrong order.
            is_an_exchange = edit.slip is Slip.ORDER and edit.cost == LIKELY[-1]
            error = self.lab.evidence.first.outcome.error
            is_moved = edit.slip in (Slip.PLACE, Slip.INDENTATION)
            signs = [
                (SKIPS_CODE, self.skips_code(edit)),
                (USES_A_VARIABLE, _idle_variables(before) - _idle_variables(after)),
                (IN_A_HELPER, owner != self.lab.function and not is_an_exchange),
                (
                    AT_THE_FIRST_WRONG_VALUE,
                    edit.row == min(self.astray, default=-1) and not is_moved,
                ),
                (AT_THE_CRASH, error and error.line == edit.span.line),
                (IN_A_BARE_CALL, isinstance(statement, ast.Expr)),
            ]
            added = sum(amount for amount, holds in signs if holds)
            self._weights[edit] = edit.cost + added + FOR_ITS_SLIP.get(edit.slip, 0)
        return self._weights[edit]

    def skips_code(self, edit: Edit) -> bool:
        if edit.lines is None and not edit.text:  # it blames a value, and changes nothing
            return False
        if edit not in self._skips:
            self._skips[edit] = self._unreached(Draft(edit.applied())) > self._unreached_now
        return self._skips[edit]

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


def _undoes_a_line(edit: Edit, repairs: list[Edit]) -> bool:
    """It corrects a variable where that is read, though the line that sets it could do less."""
    if not isinstance(edit.part, ast.Name) or f"({edit.part.id})" not in edit.text[1:]:
        return False
    sources = (other.row for other in repairs if other.slip is Slip.TOO_MUCH)
    return any(edit.part.id in flow.written_by(edit.draft.statement_at(row)) for row in sources)


def _at_its_source(edit: Edit) -> Edit:
    """If the edit does without a variable that serves nothing else, the fault is in its value."""
    draft = edit.draft
    dropped = _idle_variables(Draft(edit.applied())) - _idle_variables(draft)
    if edit.slip in (Slip.TOO_MUCH, Slip.NEEDLESS) or not dropped:
        return edit
    sources = [s for s in draft.statements if flow.written_by(s) & {name for _f, name in dropped}]
    block = draft.parents[draft.statement_at(edit.row)]
    match sources:
        case [ast.Assign([ast.Name()], value) as source] if draft.parents[source] is block and (
            isinstance(edit.part, ast.Name) or edit.slip is Slip.VARIABLE
        ):
            return Edit(draft, Slip.FORMULA, edit.cost, row_of(value), value)
    return edit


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
