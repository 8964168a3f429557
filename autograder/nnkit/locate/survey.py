"""How a draft behaves, before an edit and after: what runs, and which of its values stray.

A value strays if the reference never computes it in the same call.
"""

import ast
import functools
from collections import Counter

from nnkit.locate.draft import Draft, main_expression, row_of
from nnkit.locate.edit import Edit
from nnkit.locate.lab import Lab
from nnkit.locate.landmarks import MOST_VISITS, Known, Reference, marks_in
from nnkit.locate.trace import Node, Trace, bindings

DETOUR = 15  # makes the search go on past an edit that works by keeping code from running
SAMPLE = 6  # calls, to see which lines run
FAILING = 2  # calls, in which every value is watched


class Survey:
    def __init__(self, lab: Lab, reference: Reference) -> None:
        self.lab, self.reference = lab, reference
        self._unreached: dict[Draft, int] = {}
        self._traces: dict[Draft, list[tuple[Trace, Known]]] = {}

    def weight(self, edit: Edit) -> int:
        return edit.cost + (DETOUR if self.skips_code(edit) else 0)

    def skips_code(self, edit: Edit) -> bool:
        if edit.lines is None and not edit.text:  # it blames a value, and changes nothing
            return False
        return self._count_unreached(edit.result) > self._count_unreached(self.lab.draft)

    @functools.cached_property
    def astray(self) -> set[int]:
        """The rows whose result strays, by more than its sign."""
        draft = self.lab.draft
        nodes: list[Node] = [*filter(None, map(main_expression, draft.statements))]
        nodes += [node for node, _statement in bindings(draft)]
        rows = set()
        for call in self.reference.failing[:3]:
            values = self.lab.trace(draft, call, nodes, MOST_VISITS).values
            known = self.reference.known(call)
            rows |= {row_of(node) for node in nodes if not known.has_entries_of(values[node])}
        return rows

    @functools.cached_property
    def first_astray(self) -> set[int]:
        """For each call, the row of the first value to stray."""
        rows = set()
        for trace, known in self._watched(self.lab.draft):
            for node, value in trace.seen:
                if known.series and _works_something_out(node) and known.strangers_in(value):
                    rows.add(row_of(node))
                    break
        return rows

    def strays(self, draft: Draft) -> int:
        return sum(
            len(set().union(*map(marks_in, trace.values.values())) - known.marks)
            for trace, known in self._watched(draft)
        )

    def live_tests(self, draft: Draft) -> int:
        """How many `if` statements go both ways."""
        tests = (s.test for s in draft.statements if isinstance(s, ast.If))
        traces = [trace for trace, _known in self._watched(draft)]
        return sum(len({repr(v) for t in traces for v in t.values[test]}) > 1 for test in tests)

    def repeats(self, draft: Draft) -> int:
        """How many assignments work out what another one does."""
        values = (s.value for s in draft.statements if isinstance(s, ast.Assign))
        counts = Counter(
            repr([trace.values[value] for trace, _known in self._watched(draft)])
            for value in values
            if isinstance(value, ast.BinOp | ast.Call)
        )
        return counts.total() - len(counts)

    def _watched(self, draft: Draft) -> list[tuple[Trace, Known]]:
        if draft not in self._traces:
            calls = self.reference.failing[:FAILING] or self.lab.evidence.failing[:1]
            self._traces[draft] = [
                (self.lab.trace(draft, call, most=MOST_VISITS), self.reference.known(call))
                for call in calls
            ]
        return self._traces[draft]

    def _count_unreached(self, draft: Draft) -> int:
        """How many of its statements never run. A `break` shows by the test before it."""
        if draft in self._unreached:
            return self._unreached[draft]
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
        self._unreached[draft] = len(unreached)
        return len(unreached)


def _works_something_out(node: Node) -> bool:
    is_only_read = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
    return not is_only_read and not isinstance(node, ast.Constant | ast.arg)
