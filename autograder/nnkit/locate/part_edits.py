"""The slips that people make within an expression, as edits that would undo them.

Nothing here knows of any exercise.
"""

import itertools
from collections.abc import Iterator

from nnkit.locate import syntax_edits, value_edits
from nnkit.locate.draft import row_of
from nnkit.locate.edit import FAR_FETCHED, Edit, Slip
from nnkit.locate.part import Part
from nnkit.locate.trace import Trace, has_value, parts


def part_edits(trace: Trace, costs: range, functions: dict[str, list[str]]) -> Iterator[Edit]:
    for node in parts(trace.draft):
        part = Part(trace, node, functions)
        if row_of(node) not in trace.rows or part.is_module:
            continue
        changed = () if costs is FAR_FETCHED else syntax_edits.changes(part)
        for slip, cost, text in itertools.chain(changed, value_edits.changes(part, costs)):
            if cost in costs and text != part.text:
                text = f"({text})" if has_value(node) else text
                if slip is Slip.FUNCTION and part.role:
                    slip = part.role
                yield Edit(trace.draft, slip, cost, row_of(node), node, text)
