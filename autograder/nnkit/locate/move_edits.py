"""Edits that move a statement: past its neighbours, out of a block, or into one."""

import ast
from collections.abc import Iterator

from nnkit.locate import flow
from nnkit.locate.draft import main_expression, row_of
from nnkit.locate.edit import Slip
from nnkit.locate.step import LOOPS, Change, Step, end_of

FARTHEST = 4  # statements


def changes(step: Step) -> Iterator[Change]:
    if step.line.text.startswith("elif "):
        yield from _before_the_branch_above(step)
    if step.line.text.startswith(("print(", "pass", "elif ")):
        return
    # Of two neighbours in the wrong order, a tutor blames the one that comes too soon.
    for other in step.earlier[-FARTHEST:-1]:
        yield Slip.PLACE, 16, step.moved(row_of(other), step.line.depth)
    for count, other in enumerate(step.later[:FARTHEST]):
        yield Slip.PLACE, 17 if count else 13, step.moved(end_of(other), step.line.depth)
    yield from _outwards(step)
    yield from _inwards(step)
    yield from _else_after_the_loop(step)
    yield from _worked_out_once(step)


def _outwards(step: Step) -> Iterator[Change]:
    lines = step.draft.lines
    for outer in step.draft.ancestors(step.node):
        if not isinstance(outer, (*LOOPS, ast.If)):
            return
        if isinstance(outer, ast.If) and _would_overwrite(step, outer):
            return
        depth, end, extra = step.depth_of(outer), end_of(outer), 3 * isinstance(outer, ast.If)
        slip, cost = (Slip.INDENTATION, 10) if end == step.end else (Slip.PLACE, 14)
        yield slip, cost + extra, step.moved(end, depth)
        yield Slip.PLACE, 13, step.moved(row_of(outer), depth)
        if outer is step.parent and step.later and end_of(step.later[-1]) == end:
            rest = [step.line.saying("pass"), *(line.shifted(-1) for line in lines[step.row : end])]
            yield Slip.INDENTATION, 12 + extra, [*lines[: step.row], *rest, *lines[end:]]


def _would_overwrite(step: Step, choice: ast.If) -> bool:
    """What the other branch sets. The fault is then in that branch, or in the test."""
    other = choice.body if step.node in choice.orelse else choice.orelse
    targets = (target for statement in other for target in getattr(statement, "targets", []))
    return any(step.line.text.startswith(f"{step.draft.text(target)} = ") for target in targets)


def _inwards(step: Step) -> Iterator[Change]:
    if step.earlier:
        # To leave earlier, or to run less often, goes round many a fault.
        is_an_exit = any(isinstance(node, ast.Return) for node in ast.walk(step.node))
        cost = 17 if is_an_exit or isinstance(step.earlier[-1], ast.If) else 11
        for depth in range(step.line.depth + 1, step.draft.lines[step.row - 1].depth + 1):
            yield Slip.INDENTATION, cost, step.moved(step.row, depth)
        if isinstance(step.earlier[-1], ast.If) and not step.earlier[-1].orelse:
            branch = [line.shifted(1) for line in step.block]
            yield Slip.FLOW, 15, step.replaced(step.line.saying("else:"), *branch)
    for other in step.later:
        for loop in (node for node in ast.walk(other) if isinstance(node, LOOPS)):
            yield Slip.PLACE, 12, step.moved(row_of(loop) + 1, step.depth_of(loop) + 1)


def _else_after_the_loop(step: Step) -> Iterator[Change]:
    """As with `else: return False`, which gives up at the first entry."""
    lines, row = step.draft.lines, step.row - 1
    if not isinstance(step.parent, ast.If) or lines[row].text != "else:":
        return
    end = end_of(step.parent)
    for levels in range(2, step.line.depth):
        rest = [line.shifted(-levels) for line in lines[step.row : end]]
        yield Slip.INDENTATION, 11, [*lines[:row], *rest, *lines[end:]]
    if step.loops and end_of(step.loops[0]) == end:
        levels = step.depth_of(step.loops[0]) - lines[row].depth
        rest = [line.shifted(levels) for line in lines[row:end]]
        yield Slip.INDENTATION, 12, [*lines[:row], *rest, *lines[end:]]


def _before_the_branch_above(step: Step) -> Iterator[Change]:
    """An `elif` that is never reached, or too late."""
    lines, first = step.draft.lines, step.node
    assert isinstance(step.node, ast.If)
    end = end_of(step.node.body[-1])
    while lines[row_of(first)].text.startswith("elif "):
        first = step.draft.statement(step.draft.parents[first])
    top = row_of(first)
    branch = [step.line.saying(step.line.text.removeprefix("el")), *lines[step.row + 1 : end]]
    above = [lines[top].saying(f"el{lines[top].text}"), *lines[top + 1 : step.row]]
    yield Slip.PLACE, 17, [*lines[:top], *branch, *above, *lines[end:]]


def _worked_out_once(step: Step) -> Iterator[Change]:
    """A call inside a loop that reads what the loop changes, moved to before the loop."""
    whole, draft = main_expression(step.node), step.draft
    if not whole or not step.loops:
        return
    loop = step.loops[0]
    changed = {name for inner in loop.body for name in flow.written_by(inner)}
    for call in (node for node in ast.walk(whole) if isinstance(node, ast.Call)):
        if changed & {node.id for node in ast.walk(call) if isinstance(node, ast.Name)}:
            lines = draft.with_line(step.row, step.line.spliced(draft.columns(call), "__once__"))
            before = draft.lines[row_of(loop)].saying(f"__once__ = {draft.text(call)}")
            yield Slip.PLACE, 14, [*lines[: row_of(loop)], before, *lines[row_of(loop) :]]
