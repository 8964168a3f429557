"""The code under suspicion, with one statement on each line, so that it is easy to edit."""

import ast
import collections
import functools
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from nnkit.source import Statement, statements

Columns = tuple[int, int]  # in bytes, as `ast` counts them
WORD = re.compile(r"(?<![\w.])\w+")  # a name or a number, but no attribute
HOLE = "(__hole__(locals()) if 1 else ({}))"  # the old text stays, so that a closure still closes


@dataclass(frozen=True)
class Span:
    """A stretch of one line of the student's file."""

    line: int
    start: int = 0
    end: int = 0  # 0 for the end of the line


@dataclass(frozen=True)
class Line:
    depth: int
    text: str
    number: int  # in the student's file
    spans: Mapping[Columns, Span] = field(default_factory=dict)  # where its parts are in that file

    def cut(self, start: int, end: int | None = None) -> str:
        return self.text.encode()[start:end].decode()

    def saying(self, text: str) -> Line:
        return Line(self.depth, text, self.number)

    def spliced(self, columns: Columns, text: str) -> Line:
        return self.saying(self.cut(0, columns[0]) + text + self.cut(columns[1]))

    def shifted(self, levels: int) -> Line:
        return replace(self, depth=self.depth + levels)

    @functools.cached_property
    def runnable(self) -> str:
        """With its turns counted, and with no printing, which is slow."""
        indent = "\t" * self.depth
        if self.text.startswith(("for ", "while ", "def ")):
            return f"{indent}{self.text}\n{indent}\t__turn__()"
        return indent + ("pass" if self.text.startswith("print(") else self.text)


def runnable(lines: Sequence[Line]) -> str:
    return "\n".join(line.runnable for line in lines)


class Draft:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = list(lines)
        self.tree = ast.parse("\n".join("\t" * line.depth + line.text for line in lines))
        self.parents = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        self.statements = sorted(
            (node for node in self.parents if isinstance(node, ast.stmt)), key=row_of
        )

    @classmethod
    def of(cls, cells: Sequence[str], function: str, trusted: Collection[str] = ()) -> Draft:
        """A function, with the helpers and the constants that it uses, apart from `trusted`."""
        nodes = [found.node for found in _used_by(statements(cells), function, trusted)]
        module = ast.Module([node for node in nodes if node], [])
        for node in ast.walk(module):
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
                node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node)]
        texts = [text for text in ast.unparse(module).split("\n") if text.strip()]
        bare = cls([Line((len(t) - len(t.lstrip())) // 4, t.lstrip(), 0) for t in texts])
        return cls(bare._placed(module))

    def _placed(self, original: ast.Module) -> list[Line]:
        """The two trees have one form, so a walk pairs their nodes."""
        numbers: dict[int, int] = {}
        spans: list[dict[Columns, Span]] = [{} for _line in self.lines]
        for ours, theirs in zip(ast.walk(self.tree), ast.walk(original)):
            if isinstance(ours, ast.stmt) and isinstance(theirs, ast.stmt):
                numbers[row_of(ours)] = theirs.lineno
            elif isinstance(ours, ast.expr) and isinstance(theirs, ast.expr):
                end = theirs.end_col_offset if theirs.end_lineno == theirs.lineno else 0
                span = Span(theirs.lineno, theirs.col_offset, end or 0)
                spans[row_of(ours)][self.columns(ours)] = span
        return [
            Line(line.depth, line.text, numbers.get(row, 0), spans[row])
            for row, line in enumerate(self.lines)
        ]

    def columns(self, node: ast.expr) -> Columns:
        depth = self.lines[row_of(node)].depth
        return node.col_offset - depth, (node.end_col_offset or 0) - depth

    def text(self, node: ast.expr) -> str:
        return self.lines[row_of(node)].cut(*self.columns(node))

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        """From the nearest."""
        while node in self.parents:
            node = self.parents[node]
            yield node

    def statement(self, node: ast.AST) -> ast.stmt:
        return next(n for n in [node, *self.ancestors(node)] if isinstance(n, ast.stmt))

    def whole_around(self, node: ast.expr) -> ast.expr | None:
        """The main expression of its statement, if it is part of that."""
        return self._wholes.get(node)

    @functools.cached_property
    def _wholes(self) -> dict[ast.AST, ast.expr]:
        wholes = filter(None, map(main_expression, self.statements))
        return {node: whole for whole in wholes for node in ast.walk(whole)}

    @functools.cached_property
    def forms(self) -> dict[str, list[str]]:
        """The texts of its operations and calls, by what they are without names and numbers."""
        found = collections.defaultdict(list)
        nodes = (node for node in self.parents if isinstance(node, ast.BinOp | ast.Call))
        for text in dict.fromkeys(map(self.text, nodes)):
            found[WORD.sub("_", text)].append(text)
        return found

    def statement_at(self, row: int) -> ast.stmt:
        return next(node for node in self.statements if row_of(node) == row)

    def function(self, node: ast.AST) -> ast.AST:
        """The one whose body holds this node, or else the module."""
        return next((n for n in self.ancestors(node) if isinstance(n, ast.FunctionDef)), self.tree)

    def with_line(self, row: int, *lines: Line) -> list[Line]:
        return [*self.lines[:row], *lines, *self.lines[row + 1 :]]

    def with_hole(self, whole: ast.expr) -> str:
        row, hole = row_of(whole), HOLE.format(self.text(whole))
        return runnable(self.with_line(row, self.lines[row].spliced(self.columns(whole), hole)))


def renamed(text: str, names: Mapping[str, str]) -> str:
    return WORD.sub(lambda word: names.get(word[0], word[0]), text)


def row_of(node: ast.stmt | ast.expr | ast.arg) -> int:
    return node.lineno - 1


def main_expression(statement: ast.stmt) -> ast.expr | None:
    """What it computes: the right of an assignment, the test of an `if`, what a `for` goes over."""
    found = (getattr(statement, name, None) for name in ("value", "test", "iter"))
    whole = next(filter(None, found), None)
    match whole:
        case ast.Call(func=ast.Name("print")) | ast.Yield() | ast.YieldFrom():
            return None
    return None if isinstance(statement, ast.Assert) else whole


def _used_by(found: list[Statement], function: str, trusted: Collection[str]) -> list[Statement]:
    last: dict[str, Statement] = {}
    for statement in found:
        is_definition = isinstance(statement.node, ast.FunctionDef | ast.ClassDef)
        if is_definition or _is_constant(statement):
            last |= dict.fromkeys(statement.names, statement)
    wanted: dict[int, Statement] = {}
    pending = [function]
    while pending:
        used = last.get(pending.pop())
        if used and used.line not in wanted:
            wanted[used.line] = used
            pending += used.uses - set(trusted)
    return [wanted[line] for line in sorted(wanted)]


def _is_constant(statement: Statement) -> bool:
    """It is run again for each experiment, so it must call nothing."""
    if not isinstance(statement.node, ast.Assign):
        return False
    return not any(isinstance(node, ast.Call) for node in ast.walk(statement.node))
