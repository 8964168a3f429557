"""What the part at fault was worth, in the call that the student is shown."""

import ast
from dataclasses import dataclass
from typing import Any

from nnkit.contract.compare import difference
from nnkit.locate.draft import Draft, row_of
from nnkit.locate.edit import Edit
from nnkit.locate.lab import Lab, seen_in
from nnkit.locate.landmarks import MOST_VISITS
from nnkit.locate.trace import bindings, has_value
from nnkit.sandbox.plain import Other


@dataclass
class Sighting:
    text: str  # of the expression
    value: Any
    visit: int  # from 1; 0 if it was worked out only once
    is_after: bool  # it is the variable that the line sets


def sighting(lab: Lab, edit: Edit) -> Sighting | None:
    """In a loop, the first value that the edit changes."""
    draft, call = edit.draft, lab.evidence.first
    if not (node := _worth_showing(edit)):
        return None
    ours = lab.trace(draft, call, [node], MOST_VISITS).values[node]
    mended = _after(lab, edit, node)
    pairs = enumerate(zip(ours, mended))
    visit = next((i for i, pair in pairs if difference(*pair)), 0)
    if not ours or isinstance(ours[visit], Other):
        return None
    value = tuple(ours[visit]) if isinstance(node, ast.Tuple) else ours[visit]
    return Sighting(draft.text(node), value, visit + 1 if len(ours) > 1 else 0, not has_value(node))


def _worth_showing(edit: Edit) -> ast.expr | None:
    """The part, or what holds it if it is a constant; or else the variable that the line sets."""
    draft = edit.draft
    for node in [edit.part, *draft.ancestors(edit.part)] if edit.part else ():
        is_constant = not any(isinstance(inner, ast.Name) for inner in ast.walk(node))
        if isinstance(node, ast.expr) and has_value(node) and not is_constant:
            return node
    variables = _set_at(draft, edit.row)
    return variables[0] if variables and not edit.part else None


def _after(lab: Lab, edit: Edit, node: ast.expr) -> list[Any]:
    """The same values, once the edit is made."""
    call = lab.evidence.first
    if edit.lines is None and edit.text and has_value(node):
        text = f"__see__(0, {MOST_VISITS}, ({edit.within(node)}))"
        watched = Edit(edit.draft, edit.slip, 0, edit.row, node, text)
        return [value for _label, value in seen_in(lab.trials([watched], call)[watched])]
    if edit.lines is not None and not has_value(node):
        draft = Draft(edit.lines)
        for variable in _set_at(draft, edit.row)[:1]:
            return lab.trace(draft, call, [variable], MOST_VISITS).values[variable]
    return []


def _set_at(draft: Draft, row: int) -> list[ast.expr]:
    found = (node for node, statement in bindings(draft) if not hasattr(statement, "body"))
    return [node for node in found if isinstance(node, ast.expr) and row_of(node) == row]
