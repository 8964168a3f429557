"""One expression of a draft, and what surrounds it."""

import ast
import functools
import itertools
import re
from collections.abc import Iterator
from typing import Any

from nnkit.locate import flow
from nnkit.locate.draft import WORD
from nnkit.locate.edit import Slip
from nnkit.locate.trace import NUMBERS, SEQUENCES, Sort, Trace, has_value, sort_of

Change = tuple[Slip, int, str]  # the slip, the cost, and the expression's new text


class Part:
    def __init__(self, trace: Trace, node: ast.expr, functions: dict[str, list[str]]) -> None:
        """`functions` has the parameters of each function of the student's file."""
        self.trace, self.draft, self.node, self.functions = trace, trace.draft, node, functions
        self.parent = self.draft.parents[node]
        self.statement = self.draft.statement(node)
        self.text, self.sort = self.draft.text(node), trace.sort(node)

    @functools.cached_property
    def variables(self) -> dict[str, Any]:
        found = self.trace.variables(self.node)
        if self._is_in_an_exponent:  # a running total there could take for ever
            return {n: v for n, v in found.items() if n not in self._set_in_loops}
        if not flow.writes_in_place(self.statement) or hasattr(self.statement, "body"):
            return found
        # A list that is put inside itself has no end, and numpy would look for one.
        used = {n.id for n in ast.walk(self.statement) if isinstance(n, ast.Name)}
        return {n: v for n, v in found.items() if n not in used or not isinstance(v, list | dict)}

    @property
    def _is_in_an_exponent(self) -> bool:
        around = [self.node, *self.draft.ancestors(self.node)]
        operations = (node for node in around if isinstance(node, ast.BinOp))
        return any(isinstance(node.op, ast.Pow) and node.right in around for node in operations)

    @functools.cached_property
    def _set_in_loops(self) -> set[str]:
        loops = (s for s in self.draft.statements if isinstance(s, ast.For | ast.While))
        steps = (n for loop in loops for n in ast.walk(loop) if isinstance(n, ast.stmt))
        return {name for s in steps if not isinstance(s, ast.For) for name in flow.written_by(s)}

    def names(self, sorts: set[Sort]) -> list[str]:
        return [name for name, value in self.variables.items() if sort_of(value) in sorts]

    @functools.cached_property
    def derived(self) -> dict[str, Sort]:
        """Short expressions made of the variables: a length, an entry, a complement."""
        found = {}
        for name, value in self.variables.items():
            if sort_of(value) in SEQUENCES and len(value):
                found[f"len({name})"] = Sort.INTEGER
                for index in [
                    "0",
                    "-1",
                    *self.indices,
                    *(f"{i} {step} 1" for i in self.indices[-1:] for step in "+-"),
                ]:
                    found[f"{name}[{index}]"] = sort_of(_plainly(value[0]))
                if len(value) == 2:  # a pair, whose halves may differ in sort
                    found[f"{name}[-1]"] = sort_of(_plainly(value[-1]))
                if sort_of(_plainly(value[0])) in NUMBERS:
                    found[f"sum({name})"] = Sort.FLOAT
            if getattr(value, "ndim", 0) == 2 and len(self.indices) > 1:
                found[f"{name}[{self.indices[0]}, {self.indices[1]}]"] = Sort.FLOAT
            if sort_of(value) is Sort.INTEGER and name not in self.indices:
                found[f"{name} ** 0.5"] = Sort.FLOAT
            if sort_of(value) is Sort.ARRAY and value.ndim > 1:
                found[f"{name}.shape[-1] ** 0.5"] = Sort.FLOAT
                found |= dict.fromkeys([f"{name}.size", f"{name}.shape[-1]"], Sort.INTEGER)
            if sort_of(value) in (Sort.FLOAT, Sort.ARRAY):
                found[f"(1 - {name})"] = sort_of(value)
        return found

    def constants(self, kind: type) -> list[Any]:
        """All of this type that are written in the draft."""
        values = (n.value for n in self.draft.parents if isinstance(n, ast.Constant))
        return [*dict.fromkeys(value for value in values if type(value) is kind)]

    @property
    def lookalikes(self) -> list[str]:
        """The draft's other expressions of this form, such as `x - mx` for `y - my`."""
        return self.draft.forms[WORD.sub("_", self.text)][:4]

    @property
    def other_uses(self) -> list[str]:
        """The draft's short expressions that are made of this variable, such as `limit - room`."""
        around = set(self.draft.ancestors(self.node))
        names = (n for n in self.draft.parents if isinstance(n, ast.Name) and n.id == self.text)
        uses = (self.draft.parents[name] for name in names)
        kinds = ast.BinOp | ast.Subscript
        found = (use for use in uses if isinstance(use, kinds) and use not in around)
        return [*dict.fromkeys(map(self.draft.text, found))][:4]

    @functools.cached_property
    def indices(self) -> list[str]:
        """The counters of the loops around it."""
        around = list(self.draft.ancestors(self.node))
        loops = [*around, *(loop for node in around for loop in getattr(node, "generators", []))]
        counters = set()
        for loop in loops:
            if isinstance(loop, ast.For | ast.comprehension):
                first = loop.target.elts[0] if isinstance(loop.target, ast.Tuple) else loop.target
                counters.add(ast.unparse(first))
            elif isinstance(loop, ast.While):
                counters |= {n.id for n in ast.walk(loop.test) if isinstance(n, ast.Name)}
        return [name for name in self.names({Sort.INTEGER}) if name in counters]

    @functools.cached_property
    def role(self) -> Slip | None:
        """For what is, or is inside, an index, a loop's bound or an axis."""
        inner: ast.AST = self.node
        for outer in self.draft.ancestors(self.node):
            match outer:
                case ast.Subscript(ast.Attribute(attr="shape"), index) if index is inner:
                    return Slip.COUNT
                case ast.Subscript(slice=index) if index is inner:
                    return Slip.INDEX
                case ast.Slice() | ast.Call(ast.Name("range") | ast.Attribute(attr="arange")):
                    return Slip.BOUNDS
                case ast.keyword("axis"):
                    return Slip.AXIS
                case ast.BinOp() | ast.UnaryOp() | ast.Tuple():
                    inner = outer
                case _:
                    return None
        return None

    @property
    def is_test(self) -> bool:
        is_filter = self.node in getattr(self.parent, "ifs", [])
        return (
            is_filter
            or getattr(self.parent, "test", None) is self.node
            or isinstance(self.parent, ast.BoolOp)
        )

    @functools.cached_property
    def is_gathered(self) -> bool:
        """It is returned, and made of what an earlier loop has built up."""
        used = {n.id for n in ast.walk(self.node) if isinstance(n, ast.Name)}
        loops = (s for s in self.draft.statements if isinstance(s, ast.For | ast.While))
        steps = (n for loop in loops for n in ast.walk(loop) if isinstance(n, ast.stmt))
        is_returned = isinstance(self.statement, ast.Return)
        return is_returned and any(flow.written_by(step) & used for step in steps)

    @property
    def may_be_endless(self) -> bool:
        """As what itertools gives may be: nobody must make a list of it."""
        lines = self.draft.lines if self.sort is Sort.OTHER else []
        return any(re.search(r"\b(cycle|count|repeat)\(", line.text) for line in lines)

    @property
    def is_module(self) -> bool:
        is_owner = isinstance(self.parent, ast.Attribute)
        return (
            is_owner
            and isinstance(self.node, ast.Name | ast.Attribute)
            and not self.holds_data(self.node)
        )

    def holds_data(self, node: ast.expr) -> bool:
        values = self.trace.values.get(node, [])
        return not any(getattr(value, "type_name", "") == "module" for value in values)

    def of(self, node: ast.expr) -> str:
        return f"({self.draft.text(node)})" if has_value(node) else self.draft.text(node)


def alike(one: Sort | None, other: Sort) -> bool:
    return one is other or {one, other} <= NUMBERS or {one, other} == {Sort.ARRAY, Sort.LIST}


def each_left_out(texts: list[str]) -> Iterator[list[str]]:
    return ([*texts[:i], *texts[i + 1 :]] for i in range(len(texts)))


def each_pair_exchanged(texts: list[str]) -> Iterator[list[str]]:
    for i, j in itertools.combinations(range(len(texts)), 2):
        exchanged = texts[:]
        exchanged[i], exchanged[j] = texts[j], texts[i]
        yield exchanged


def _plainly(entry: Any) -> Any:
    return entry.item() if getattr(entry, "ndim", None) == 0 else entry
