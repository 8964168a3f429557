"""The slips that people make within an expression, as edits that would undo them.

Nothing here knows of any exercise.
"""

import ast
import itertools
import re
from collections.abc import Iterator

from nnkit.locate import flow, syntax_edits, value_edits
from nnkit.locate.draft import row_of
from nnkit.locate.edit import FAR_FETCHED, Edit, Slip
from nnkit.locate.part import Part
from nnkit.locate.trace import Trace, has_value, parts

_SORT = re.compile(r"\bsort(?:ed)?\(")


def part_edits(trace: Trace, costs: range, functions: dict[str, list[str]]) -> Iterator[Edit]:
    sorts_by_hand = flow.compares_entries(trace.draft)
    for node in parts(trace.draft):
        part = Part(trace, node, functions)
        if row_of(node) not in trace.rows or part.is_module:
            continue
        changed = () if costs is FAR_FETCHED else syntax_edits.changes(part)
        for slip, cost, text in itertools.chain(changed, value_edits.changes(part, costs)):
            if cost not in costs or text == part.text:
                continue
            if sorts_by_hand and len(_SORT.findall(text)) > len(_SORT.findall(part.text)):
                continue  # it would do the job of the student's own loop, whatever is wrong there
            text = f"({text})" if has_value(node) else text
            yield Edit(trace.draft, _as_told(slip, part), cost, row_of(node), node, text)


def _as_told(slip: Slip, part: Part) -> Slip:
    """What the part is for may say more than the edit does."""
    if slip is Slip.FUNCTION and part.role:
        return part.role
    is_vague = slip is Slip.TOO_LITTLE or part.text == "None"
    return Slip.UNCLEAR if is_vague and isinstance(part.statement, ast.If | ast.While) else slip
