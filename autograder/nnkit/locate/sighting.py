"""What the part at fault was worth, in the call that the student is shown."""

import ast
from dataclasses import dataclass
from typing import Any

from nnkit.contract.compare import difference
from nnkit.locate.draft import Draft, row_of
from nnkit.locate.edit import Edit
from nnkit.locate.lab import Lab, seen_in
from nnkit.locate.landmarks import MOST_VISITS, Reference
from nnkit.locate.trace import bindings, has_value
from nnkit.sandbox.plain import Other


@dataclass
class Sighting:
    text: str  # of the expression
    value: Any
    visit: int  # from 1; 0 if it was worked out only once
    is_after: bool  # it is the variable that the line sets


def sighting(lab: Lab, reference: Reference, edit: Edit, is_precise: bool) -> Sighting | None:
    """In a loop, the first value that the edit changes, or else that the reference never has."""
    draft, call = edit.draft, lab.evidence.first
    if not (node := _worth_showing(draft, edit.row, edit.part if is_precise else None)):
        return None
    if "random" in draft.text(node):  # to watch it would draw other numbers
        return None
    ours = lab.trace(draft, call, [node], MOST_VISITS).values[node]
    if edit.text or edit.lines:
        are_wrong = [bool(difference(*pair)) for pair in zip(ours, _after(lab, edit, node))]
    else:
        known = reference.known(call)
        are_wrong = [bool(known.series) and not known.has_entries_of(value) for value in ours]
    if len(ours) != 1 and not any(are_wrong):  # any turn that is shown may be a right one
        return None
    visit = are_wrong.index(True) if any(are_wrong) else 0
    if isinstance(ours[visit], Other):
        return None
    value = tuple(ours[visit]) if isinstance(node, ast.Tuple) else ours[visit]
    return Sighting(draft.text(node), value, visit + 1 if len(ours) > 1 else 0, not has_value(node))


def _worth_showing(draft: Draft, row: int, part: ast.expr | None) -> ast.expr | None:
    """The part, or what holds it if it is a constant; or else the variable that the line sets."""
    if not part:
        return next(iter(_set_at(draft, row)), None)
    for node in [part, *draft.ancestors(part)]:
        is_constant = not any(isinstance(inner, ast.Name) for inner in ast.walk(node))
        if isinstance(node, ast.expr) and has_value(node) and not is_constant:
            return node
    return None


def _after(lab: Lab, edit: Edit, node: ast.expr) -> list[Any]:
    """The same values, once the edit is made."""
    call = lab.evidence.first
    if edit.lines is None and edit.text and has_value(node):
        text = f"__see__(0, {MOST_VISITS}, ({edit.within(node)}))"
        watched = Edit(edit.draft, edit.slip, 0, edit.row, node, text)
        return [value for _label, value in seen_in(lab.trials([watched], call)[watched])]
    if not has_value(node):
        draft = edit.result
        for variable in _set_at(draft, edit.row)[:1]:
            return lab.trace(draft, call, [variable], MOST_VISITS).values[variable]
    return []


def _set_at(draft: Draft, row: int) -> list[ast.expr]:
    found = (node for node, statement in bindings(draft) if not hasattr(statement, "body"))
    return [node for node in found if isinstance(node, ast.expr) and row_of(node) == row]
