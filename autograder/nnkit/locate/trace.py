"""What the parts of a draft were worth in one call."""

import ast
import functools
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any

import numpy as np

from nnkit.locate.draft import Draft, Line, main_expression, row_of

Node = ast.expr | ast.arg


class Sort(Enum):
    TRUTH = auto()
    INTEGER = auto()
    FLOAT = auto()
    ARRAY = auto()
    LIST = auto()
    TEXT = auto()
    DICT = auto()
    GENERATOR = auto()
    OTHER = auto()


NUMBERS = {Sort.INTEGER, Sort.FLOAT}
NUMERIC = {*NUMBERS, Sort.ARRAY}
SEQUENCES = {Sort.ARRAY, Sort.LIST, Sort.TEXT}
_SORTS = {
    bool: Sort.TRUTH,
    int: Sort.INTEGER,
    float: Sort.FLOAT,
    np.ndarray: Sort.ARRAY,
    list: Sort.LIST,
    str: Sort.TEXT,
    dict: Sort.DICT,
}


def sort_of(value: Any) -> Sort:
    is_generator = type(value).__name__ == "Generator"
    return Sort.GENERATOR if is_generator else _SORTS.get(type(value), Sort.OTHER)


def parts(draft: Draft) -> list[ast.expr]:
    """Every expression that could be edited, in reading order."""
    found: list[ast.expr] = []
    for statement in draft.statements:
        tops = [*getattr(statement, "targets", []), getattr(statement, "target", None)]
        tops.append(main_expression(statement))
        if isinstance(statement, ast.FunctionDef):
            tops += statement.args.defaults
        for top in filter(None, tops):
            found += _within(top)
    return found


def _within(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.expr):
        yield node
    if isinstance(node, ast.JoinedStr):  # only what is in its braces can stand alone
        for piece in node.values:
            if isinstance(piece, ast.FormattedValue):
                yield from _within(piece.value)
        return
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.Call) and child is node.func):
            yield from _within(child)
        elif isinstance(child, ast.Attribute):
            yield from _within(child.value)


def has_value(node: ast.expr) -> bool:
    """Whether it could stand in brackets, and be read."""
    if isinstance(node, ast.Tuple) and any(isinstance(item, ast.Slice) for item in node.elts):
        return False
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    return is_read and not isinstance(node, ast.Slice | ast.Starred | ast.Lambda)


def bindings(draft: Draft) -> Iterator[tuple[Node, ast.stmt]]:
    """Each parameter and each variable that a statement sets, with that statement."""
    for statement in draft.statements:
        if isinstance(statement, ast.FunctionDef):
            yield from ((parameter, statement) for parameter in statement.args.args)
        pending = [*getattr(statement, "targets", []), getattr(statement, "target", None)]
        for target in pending:
            if isinstance(target, ast.Tuple | ast.List):
                pending += target.elts
            elif isinstance(target, ast.Name | ast.Attribute):
                yield target, statement


def name_of(node: Node) -> str:
    return node.arg if isinstance(node, ast.arg) else ast.unparse(node)


def watching(draft: Draft, nodes: Sequence[Node], most: int) -> list[Line]:
    """Lines that report the first `most` values of each node, under its position in `nodes`."""
    labels = {node: label for label, node in enumerate(nodes)}
    insertions: list[list[tuple[int, int, str]]] = [[] for _line in draft.lines]
    for node, label in labels.items():
        if isinstance(node, ast.expr) and has_value(node):
            start, end = draft.columns(node)
            insertions[row_of(node)] += [(start, -end, f"__see__({label}, {most}, (")]
            insertions[row_of(node)] += [(end, -(10**9), "))")]
    after: list[list[str]] = [[] for _line in draft.lines]
    for node, statement in bindings(draft):
        if node in labels:
            after[row_of(statement)].append(f"__see__({labels[node]}, {most}, {name_of(node)})")
    lines = []
    for line, inserted, reports in zip(draft.lines, insertions, after):
        for column, _order, text in sorted(inserted, reverse=True):
            line = line.spliced((column, column), text)
        lines.append(line)
        lines += [line.saying(text).shifted(line.text.endswith(":")) for text in reports]
    return lines


class Trace:
    def __init__(self, draft: Draft, nodes: Sequence[Node], seen: list[tuple[Node, Any]]) -> None:
        """`seen` is in the order in which the values were worked out."""
        self.draft, self.seen = draft, seen
        self.values: dict[Node, list[Any]] = {node: [] for node in nodes}
        for node, value in seen:
            self.values[node].append(value)

    def sort(self, node: Node) -> Sort | None:
        """None for what never ran."""
        found = self.values.get(node)
        return sort_of(found[-1]) if found else None

    @functools.cached_property
    def rows(self) -> set[int]:
        """Of the lines that ran, in part at least."""
        return {row_of(node) for node, found in self.values.items() if found}

    def variables(self, at: ast.expr | ast.stmt) -> dict[str, Any]:
        """Those that can be read there, each with a value that it had."""
        draft = self.draft
        scopes = {draft.tree, *(n for n in draft.ancestors(at) if isinstance(n, ast.FunctionDef))}
        found = {}
        for node, statement, name in self._bindings:
            scope = statement if isinstance(node, ast.arg) else draft.function(statement)
            is_set = scope in scopes and (scope is draft.tree or row_of(statement) < row_of(at))
            if is_set or (name.startswith("self.") and scope not in scopes):
                found[name] = self.values[node][-1]
        for outer in draft.ancestors(at):
            for loop in getattr(outer, "generators", []):
                for name in (n.id for n in ast.walk(loop.target) if isinstance(n, ast.Name)):
                    found[name] = self._value_within(outer, name)
        return found

    @functools.cached_property
    def _bindings(self) -> list[tuple[Node, ast.stmt, str]]:
        return [(n, s, name_of(n)) for n, s in bindings(self.draft) if self.values.get(n)]

    def _value_within(self, comprehension: ast.AST, name: str) -> Any:
        uses = (n for n in ast.walk(comprehension) if isinstance(n, ast.Name) and n.id == name)
        return next((self.values[use][-1] for use in uses if self.values.get(use)), 0)
