"""The slips that people make with whole statements, as edits that would undo them."""

import ast
import itertools
from collections.abc import Iterator

from nnkit.locate import missing_edits, move_edits, statement_edits
from nnkit.locate.draft import row_of
from nnkit.locate.edit import Edit
from nnkit.locate.step import Step
from nnkit.locate.trace import Trace


def line_edits(trace: Trace, costs: range) -> Iterator[Edit]:
    draft = trace.draft
    for statement in draft.statements:
        if isinstance(statement, ast.FunctionDef) or draft.function(statement) is draft.tree:
            continue
        step = Step(trace, statement)
        changes = itertools.chain(statement_edits.changes(step), move_edits.changes(step))
        for slip, cost, lines in changes:
            if cost in costs:
                yield Edit(draft, slip, cost, step.row, lines=lines)
        # What is missing is told at the line before the gap, or at the return that comes too soon.
        returns = [later for later in step.later[:1] if isinstance(later, ast.Return)]
        row = row_of(returns[0]) if returns else step.end - 1
        for slip, cost, added in missing_edits.additions(step):
            if cost in costs:
                yield Edit(draft, slip, cost, row, lines=step.replaced(*step.block, *added))
