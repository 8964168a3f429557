"""Cut Python source into its top-level statements, so that a syntax error spoils only one."""

import ast
import copy
import functools
import re
import textwrap
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

OLDEST_PYTHON = 3, 14  # the browser's
FILENAME = "<answer>"
MAX_SYNTAX_ERRORS = 100

_DOCUMENTED = ast.Module, ast.FunctionDef, ast.ClassDef
_PLACEHOLDER = "raise NotImplementedError"
_DEFINITION = re.compile(r"\s*(?:async\s+)?(?:def|class)\s+(\w+)|(\w+)\s*[=(]")
_STARTS_DEFINITION = re.compile(r"(?:async\s+def|def|class)\s|@")
_STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
# What IPython, a paste or a newer Python leaves in code, and what it stands for.
_NOT_PYTHON = [
    ("[\u00a0\u202f]", " "),
    ("[\u200b\ufeff\x1a]", ""),
    (r"^(>>>|\.\.\.)( |$)", ""),
    (r"^([ \t]*)%pylab\b.*", r"\1from pylab import *"),
    (r"^lazy +(?=import|from)", ""),
    (r"^([ \t]*)%time +", r"\1"),
    (r"^([ \t]*)(%%?[A-Za-z]|![^=]).*", r"\1pass"),
]


@dataclass
class Statement:
    line: int
    text: str
    node: ast.stmt | None = None
    error: SyntaxError | None = None

    @functools.cached_property
    def names(self) -> list[str]:
        """The names that this statement defines."""
        match self.node:
            case None:
                found = _DEFINITION.match(self.text)
                return [found[1] or found[2]] if found else []
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                return [name]
        names = []
        for node in ast.walk(self.node):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                names.append(node.id)
            elif isinstance(node, ast.alias):
                names.append((node.asname or node.name).partition(".")[0])
        return names

    @property
    def uses(self) -> set[str]:
        """The names from the rest of the file that this statement reads."""
        read: set[str] = set()
        own: set[str] = set()
        for node in ast.walk(self.node) if self.node else ():
            if isinstance(node, ast.Name):
                (read if isinstance(node.ctx, ast.Load) else own).add(node.id)
            elif isinstance(node, ast.arg):
                own.add(node.arg)
        return read - own if isinstance(self.node, ast.FunctionDef | ast.ClassDef) else read

    @functools.cached_property  # before the sandbox adds anything to the tree
    def is_stub(self) -> bool:
        """Whether a function, or each method, is only a docstring, `pass` or a placeholder."""
        return isinstance(self.node, ast.FunctionDef | ast.ClassDef) and _is_empty(self.node)

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    def one_import_each(self) -> list[Statement]:
        """So that `import pandas, math` gives math, even where there is no pandas."""
        assert isinstance(self.node, ast.Import | ast.ImportFrom)
        singles = [copy.copy(self.node) for _alias in self.node.names]
        for single, alias in zip(singles, self.node.names):
            single.names = [alias]
        return [Statement(self.line, self.text, single) for single in singles]


def _is_empty(node: ast.stmt) -> bool:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return all(map(_is_empty, node.body))
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_text or isinstance(node, ast.Pass | ast.Raise)


def without_docstrings(tree: ast.AST) -> str:
    """The same for the same code, whatever its layout and its language. It changes the tree."""
    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node) is not None:
            del node.body[0]
    return ast.dump(tree)


def statements(cells: Sequence[str]) -> list[Statement]:
    """The statements of a file or of a notebook's cells. Lines are counted across the cells."""
    found: list[Statement] = []
    first = 1
    for cell in cells:
        try:
            found += _parse(cell.split("\n"), first)
        except SyntaxError:
            found += _salvage(_as_python(cell).split("\n"), first)
        first += cell.count("\n") + 1
    return list(_without_leftover_stubs(found))


def _as_python(cell: str) -> str:
    for pattern, replacement in _NOT_PYTHON:
        cell = re.sub(pattern, replacement, cell, flags=re.MULTILINE)
    return textwrap.dedent(cell)


def _without_leftover_stubs(found: list[Statement]) -> Iterator[Statement]:
    """The last definition counts, unless it is the skeleton's, left below the student's own."""
    written: set[str] = set()
    for statement in found:
        untouched = statement.is_stub and _PLACEHOLDER in statement.text
        if not untouched or written.isdisjoint(statement.names):
            yield statement
        if statement.text.startswith(("def ", "class ")) and not statement.is_stub:
            written.update(statement.names)


def definitions(*cells: str) -> dict[str, str]:
    """For each name, the text of the definition that counts."""
    found = (statement for statement in statements(cells) if not statement.is_import)
    return {name: statement.text.rstrip() for statement in found for name in statement.names}


def under_main_guard(cells: Sequence[str]) -> set[str]:
    """The names that are set under `if __name__ == "__main__":`."""
    guards = (s for s in statements(cells) if re.match(r"if\b.*__main__", s.text))
    return {name for guard in guards for name in guard.names}


def _parse(lines: list[str], first: int) -> list[Statement]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            text = "\n" * (first - 1) + "\n".join(lines)
            tree = ast.parse(text, FILENAME, feature_version=OLDEST_PYTHON)
            _require_old_syntax(text, tree)
    except (ValueError, RecursionError, MemoryError) as error:  # a null byte, endless nesting
        raise SyntaxError(str(error), (FILENAME, first, 0, "")) from None
    found = []
    for node in tree.body:
        line = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        end = node.end_lineno or line
        found.append(Statement(line, "\n".join(lines[line - first : end - first + 1]), node))
    return found


def _require_old_syntax(text: str, tree: ast.AST) -> None:
    """What Python 3.15 added, and `feature_version` lets through."""
    if not re.search(r"lazy|[\[({]\s*\*|^\s*\*", text, re.MULTILINE):
        return  # spares a walk through the tree
    for node in ast.walk(tree):
        unpacks = isinstance(getattr(node, "elt", None), ast.Starred)
        unpacks_dicts = isinstance(node, ast.DictComp) and node.value is None
        if unpacks or unpacks_dicts or getattr(node, "is_lazy", False):
            place = FILENAME, getattr(node, "lineno", 0), 0, ""
            raise SyntaxError("this is only supported in Python 3.15 and greater", place)


def _salvage(lines: list[str], first: int) -> Iterator[Statement]:
    """Parse each definition apart: an unclosed bracket or quote then stops at the next one."""
    starts = [
        i
        for i, line in enumerate(lines)
        if i and _STARTS_DEFINITION.match(line) and not lines[i - 1].startswith("@")
    ]
    errors = 0
    for start, end in pairwise([0, *starts, len(lines)]):
        while start < end and errors < MAX_SYNTAX_ERRORS:
            found, used = _up_to_error(lines[start:end], first + start)
            errors += any(statement.error for statement in found)
            start += used
            yield from found


def _up_to_error(lines: list[str], first: int) -> tuple[list[Statement], int]:
    """The statements up to and including the first broken one, and how many lines they take."""
    try:
        return _parse(lines, first), len(lines)
    except SyntaxError as caught:
        error = caught
    at = max(0, (error.lineno or first) - first)
    starts = [i for i, line in enumerate(lines) if _STARTS_STATEMENT.match(line)]
    begin = max((i for i in starts if i <= at), default=0)
    end = min((i for i in starts if i > at), default=len(lines))
    while True:
        try:
            before = _parse(lines[:begin], first)
            break
        except SyntaxError as earlier:  # as with a body that is not indented, or an open quote
            at = min((earlier.lineno or first) - first, begin - 1)
            begin = max((i for i in starts if i <= at), default=0)
    return [*before, Statement(first + begin, "\n".join(lines[begin:end]), error=error)], end
