"""One statement of a draft, and the ways to put other lines in its place."""

import ast

from nnkit.locate.draft import Line, row_of
from nnkit.locate.edit import Slip
from nnkit.locate.trace import Trace

Change = tuple[Slip, int, list[Line]]  # the slip, the cost, and the draft's new lines
LOOPS = ast.For, ast.While


class Step:
    def __init__(self, trace: Trace, node: ast.stmt) -> None:
        self.trace, self.draft, self.node = trace, trace.draft, node
        self.row, self.end = row_of(node), end_of(node)
        self.line, self.block = self.draft.lines[self.row], self.draft.lines[self.row : self.end]
        self.parent = self.draft.parents[node]
        self.variables = trace.variables(node)
        blocks = (getattr(self.parent, name, []) for name in ("body", "orelse", "finalbody"))
        siblings: list[ast.stmt] = next(block for block in blocks if node in block)
        position = siblings.index(node)
        self.earlier, self.later = siblings[:position], siblings[position + 1 :]
        self.loops = [outer for outer in self.draft.ancestors(node) if isinstance(outer, LOOPS)]

    def reworded(self, text: str) -> list[Line]:
        """The draft, with new text on the statement's first line."""
        return self.draft.with_line(self.row, self.line.saying(text))

    def replaced(self, *lines: Line) -> list[Line]:
        """The draft, with these in place of the whole statement."""
        return [*self.draft.lines[: self.row], *lines, *self.draft.lines[self.end :]]

    def moved(self, row: int, depth: int) -> list[Line]:
        """The draft, with the statement just before this row."""
        lines, gap = self.draft.lines, self.line.saying("pass")
        block = [line.shifted(depth - self.line.depth) for line in self.block]
        if row <= self.row:
            return [*lines[:row], *block, *lines[row : self.row], gap, *lines[self.end :]]
        return [*lines[: self.row], gap, *lines[self.end : row], *block, *lines[row:]]

    def depth_of(self, other: ast.stmt) -> int:
        return self.draft.lines[row_of(other)].depth


def end_of(statement: ast.stmt) -> int:
    """The row after its last."""
    return statement.end_lineno or 0
