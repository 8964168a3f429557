"""One slip is often made twice: for the weights and the biases, for the rows and the columns."""

import ast
import itertools
import re
from collections.abc import Iterable, Iterator

from nnkit.locate.draft import WORD, Columns, Draft, renamed, row_of
from nnkit.locate.edit import Edit, Slip
from nnkit.locate.step import Step
from nnkit.locate.trace import Trace

Stretch = tuple[int, Columns]  # a row, and columns in it
_AXIS = re.compile(r"axis=([01])\b")


def twin_edits(draft: Draft, edits: Iterable[Edit]) -> Iterator[Edit]:
    """Each edit of one of two stretches that look alike, made in the other too."""
    twins = list(_twins(draft))
    for edit in edits:
        for (row, (start, end)), (other_row, other_columns) in twins:
            if edit.row != row:
                continue
            old, lines = draft.lines[row], edit.applied()
            before, after = old.cut(0, start), old.cut(end)
            new = lines[row].text
            is_within = new.startswith(before) and new.endswith(after) and new != old.text
            if not is_within or len(lines) != len(draft.lines):
                continue
            other = draft.lines[other_row].cut(*other_columns)
            copied = _translated(
                new[len(before) : len(new) - len(after)], old.cut(start, end), other
            )
            moved = len(new.encode()) - len(old.text.encode()) if other_row == row else 0
            columns = other_columns[0] + moved, other_columns[1] + moved
            lines = [*lines]
            lines[other_row] = lines[other_row].spliced(columns, copied)
            yield Edit(draft, edit.slip, edit.cost + 6, row, edit.part, lines=lines)


def axis_edits(draft: Draft) -> Iterator[Edit]:
    """The rows taken for the columns, throughout."""
    rows = [row for row, line in enumerate(draft.lines) if _AXIS.search(line.text)]
    if len(rows) > 1:
        lines = [
            line.saying(_AXIS.sub(lambda axis: f"axis={1 - int(axis[1])}", line.text))
            for line in draft.lines
        ]
        yield Edit(draft, Slip.AXIS, 12, rows[0], lines=lines)


def leftover_edits(trace: Trace) -> Iterator[Edit]:
    """A loop's variable is used after the loop, in each place where another was meant."""
    draft = trace.draft
    for loop in draft.statements:
        if not isinstance(loop, ast.For) or not isinstance(loop.target, ast.Name):
            continue
        step, old = Step(trace, loop), loop.target.id
        rows = [row_of(s) for s in step.later if old in WORD.findall(draft.lines[row_of(s)].text)]
        if len(rows) < 2:
            continue
        for name in step.variables:
            lines = list(draft.lines)
            for row in rows:
                lines[row] = lines[row].saying(renamed(lines[row].text, {old: name}))
            yield Edit(draft, Slip.VARIABLE, 12, rows[0], lines=lines)


def _twins(draft: Draft) -> Iterator[tuple[Stretch, Stretch]]:
    groups = [
        [(row_of(s), (0, len(draft.lines[row_of(s)].text.encode()))) for s in draft.statements]
    ]
    for node in draft.parents:
        if isinstance(node, ast.Tuple | ast.List) and isinstance(node.ctx, ast.Load):
            groups.append([(row_of(item), draft.columns(item)) for item in node.elts])
        elif isinstance(node, ast.BoolOp):
            groups.append([(row_of(item), draft.columns(item)) for item in node.values])
    for group in groups:
        forms = [WORD.sub("_", draft.lines[row].cut(*columns)) for row, columns in group]
        for (one, form), (other, other_form) in itertools.combinations(zip(group, forms), 2):
            if form == other_form and forms.count(form) <= 3:
                yield one, other


def _translated(text: str, ours: str, theirs: str) -> str:
    pairs = list(zip(WORD.findall(ours), WORD.findall(theirs)))
    return renamed(text, {other: one for one, other in pairs} | dict(pairs))
