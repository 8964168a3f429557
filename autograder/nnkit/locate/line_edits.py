"""The slips that people make with whole statements, as edits that would undo them."""

import ast
import itertools
import re
from collections.abc import Iterator

from nnkit.locate import flow, tables
from nnkit.locate.draft import Line, row_of
from nnkit.locate.edit import Edit, Slip
from nnkit.locate.trace import Sort, Trace, sort_of

Change = tuple[Slip, int, list[Line]]  # the slip, the cost, and the draft's new lines
_LOOPS = ast.For, ast.While


def line_edits(trace: Trace, costs: range) -> Iterator[Edit]:
    for statement in trace.draft.statements:
        step = Step(trace, statement)
        for slip, cost, lines in step.changes():
            if cost in costs:
                yield Edit(trace.draft, slip, cost, step.row, lines=lines)
        # What is missing after a block is missing after its last line.
        for slip, cost, lines in step.additions(costs):
            yield Edit(trace.draft, slip, cost, step.end - 1, lines=lines)


class Step:
    def __init__(self, trace: Trace, node: ast.stmt) -> None:
        self.trace, self.draft, self.node = trace, trace.draft, node
        self.row, self.end = row_of(node), node.end_lineno or 0
        self.line, self.block = self.draft.lines[self.row], self.draft.lines[self.row : self.end]
        self.parent = self.draft.parents[node]
        self.variables = trace.variables(node)

    def changes(self) -> Iterator[Change]:
        if (
            isinstance(self.node, ast.FunctionDef)
            or self.draft.function(self.node) is self.draft.tree
        ):
            return
        yield from self._reworded()
        if self.line.text.startswith(("print(", "pass", "elif ")):
            return
        yield Slip.NEEDLESS, 12, self._as(self.line.saying("pass"))
        yield from self._moved()
        yield from self._merged()
        yield from self._on_a_copy()

    def _on_a_copy(self) -> Iterator[Change]:
        """For a statement that writes into a parameter."""
        function = self.draft.function(self.node)
        if not isinstance(function, ast.FunctionDef) or not flow.writes_in_place(self.node):
            return
        head = self.draft.lines[row_of(function)]
        for name in flow.written_by(self.node) & {given.arg for given in function.args.args}:
            copying = head.saying(f"{name} = {name}.copy()").shifted(1)
            yield Slip.SHARED, 14, self.draft.with_line(row_of(function), head, copying)

    def _reworded(self) -> Iterator[Change]:
        text, of = self.line.text, self.draft.text
        reworded: list[tuple[Slip, int, str]] = []
        match self.node:
            case ast.AugAssign(target, operator, value):
                name, symbol = of(target), tables.SYMBOLS[type(operator)]
                for other, cost in tables.OTHER_OPERATORS.get(symbol, {}).items():
                    slip = Slip.SIGN if {symbol, other} == {"+", "-"} else Slip.OPERATOR
                    reworded += [(slip, cost, f"{name} {other}= {of(value)}")] * (other != "**")
                reworded.append((Slip.STORING, 11, f"{name} = {of(value)}"))
                reworded.append((Slip.SHARED, 11, f"{name} = {name} {symbol} ({of(value)})"))
                reworded.append((Slip.STORING, 13, f"{name}.append({of(value)})"))
                reworded += self._other_targets(target)
            case ast.Assign([target], value):
                name = of(target)
                if not isinstance(target, ast.Tuple):
                    reworded += [
                        (Slip.STORING, 11, f"{name} = {name} {s} ({of(value)})") for s in "+-*"
                    ]
                    for keep in ("max", "min"):
                        reworded.append((Slip.STORING, 15, f"{name} = {keep}({name}, {of(value)})"))
                    if name not in of(value):
                        reworded.append((Slip.STORING, 15, f"{name}.append({of(value)})"))
                    reworded.append((Slip.SHARED, 18, f"{name}[:] = {of(value)}"))
                if isinstance(target, ast.Subscript):
                    so_far = f"{of(target.value)}.get({of(target.slice)}, 0)"
                    reworded.append((Slip.STORING, 13, f"{name} = {so_far} + ({of(value)})"))
                reworded.append((Slip.STORING, 15, of(value)))
                reworded += self._other_targets(target)
            case ast.Assign(targets, value):
                apart = "; ".join(f"{of(target)} = {of(value)}" for target in targets)
                reworded.append((Slip.SHARED, 10, apart))
            case ast.Expr(ast.Call(ast.Name("print"), [*_texts, shown])):
                reworded.append((Slip.RETURN, 10, f"return {of(shown)}"))
            case ast.Expr(value):
                reworded.append((Slip.RETURN, 12, f"return {text}"))
                used = [n.id for n in ast.walk(value) if isinstance(n, ast.Name)]
                names = [name for name in dict.fromkeys(used) if name in self.variables]
                names += map(", ".join, itertools.pairwise(names[:3]))
                reworded += [(Slip.STORING, 11, f"{name} = {text}") for name in names]
                reworded.append((Slip.STORING, 11, text.replace(" == ", " = ", 1)))
                if found := re.fullmatch(r"(\w+)\.append\((.*)\)", text):
                    reworded.append((Slip.STORING, 15, f"{found[1]} = [{found[2]}]"))
            case ast.Break() | ast.Continue():
                reworded.append((Slip.FLOW, 11, "break" if text == "continue" else "continue"))
                reworded += [(Slip.FLOW, 15, f"return {name}") for name in self.variables]
            case ast.Return():
                reworded += [(Slip.FLOW, 14, word) for word in ("break", "continue")]
            case ast.For(target):
                reworded += self._other_targets(target)
            case ast.While():
                reworded.append((Slip.FLOW, 15, text.replace("while", "if", 1)))
            case ast.If():
                word, _space, rest = text.partition(" ")
                others = ["if"] if word == "elif" else ["elif", "while"]
                reworded += [(Slip.FLOW, 12, f"{other} {rest}") for other in others]
        for slip, cost, new in reworded:
            if new != text:
                yield slip, cost, self.draft.with_line(self.row, self.line.saying(new))

    def _other_targets(self, target: ast.expr) -> Iterator[tuple[Slip, int, str]]:
        def setting(text: str) -> str:
            return self.line.spliced(self.draft.columns(target), text).text

        if isinstance(target, ast.Tuple):
            yield Slip.ORDER, 10, setting(", ".join(map(self.draft.text, reversed(target.elts))))
            for entry in target.elts:
                yield from self._other_targets(entry)
        elif isinstance(target, ast.Name | ast.Attribute) and not isinstance(self.node, ast.For):
            for name, value in self.variables.items():
                if sort_of(value) is self.trace.sort(target):
                    yield Slip.STORING, 15, setting(name)

    def _moved(self) -> Iterator[Change]:
        siblings = self._siblings(self.node)
        position = siblings.index(self.node)
        for count, other in enumerate(reversed(siblings[:position][-4:])):
            yield Slip.PLACE, 13 if count == 0 else 16, self._placed(row_of(other), self.line.depth)
        for count, other in enumerate(siblings[position + 1 :][:4]):
            yield (
                Slip.PLACE,
                14 if count == 0 else 17,
                self._placed(other.end_lineno or 0, self.line.depth),
            )
        # Out of the blocks that hold it, to before or after each.
        for outer in self.draft.ancestors(self.node):
            if not isinstance(outer, (*_LOOPS, ast.If)):
                break
            depth, end = self.draft.lines[row_of(outer)].depth, outer.end_lineno or 0
            slip, cost = (Slip.INDENTATION, 10) if end == self.end else (Slip.PLACE, 14)
            yield slip, cost + 3 * isinstance(outer, ast.If), self._placed(end, depth)
            yield Slip.PLACE, 13, self._placed(row_of(outer), depth)
            if outer is self.parent and siblings[-1].end_lineno == end != self.end:
                rest = [line.shifted(-1) for line in self.draft.lines[self.row : end]]
                yield (
                    Slip.INDENTATION,
                    12 + 3 * isinstance(outer, ast.If),
                    [
                        *self.draft.lines[: self.row],
                        self.line.saying("pass"),
                        *rest,
                        *self.draft.lines[end:],
                    ],
                )
        # Into the block before it, or into a loop that follows.
        above = self.draft.lines[self.row - 1].depth if position else 0
        for depth in range(self.line.depth + 1, above + 1):
            yield Slip.INDENTATION, 11, self._placed(self.row, depth)
        if position and isinstance(before := siblings[position - 1], ast.If) and not before.orelse:
            branch = [line.shifted(1) for line in self.block]
            yield Slip.FLOW, 12, self._as(self.line.saying("else:"), *branch)
        for other in siblings[position + 1 :]:
            for loop in (n for n in ast.walk(other) if isinstance(n, _LOOPS)):
                depth = self.draft.lines[row_of(loop)].depth + 1
                yield Slip.PLACE, 12, self._placed(row_of(loop) + 1, depth)
        if isinstance(self.node, ast.If):
            yield from self._without_else(self.node)

    def _merged(self) -> Iterator[Change]:
        """Two assignments that should be made at once, or two loops that should go in step."""
        of, lines = self.draft.text, self.draft.lines
        match self.node, next((s for s in self.draft.statements if row_of(s) > self.row), None):
            case ast.Assign([first], value), ast.Assign([second], other) if (
                lines[self.end].depth == self.line.depth
            ):
                both = self.line.saying(
                    f"({of(first)}), ({of(second)}) = ({of(value)}), ({of(other)})"
                )
                yield Slip.STORING, 15, [*lines[: self.row], both, *lines[self.row + 2 :]]
            case ast.For(first, value, [_inner]), ast.For(second, other):
                both = self.line.saying(
                    f"for ({of(first)}), ({of(second)}) in zip({of(value)}, {of(other)}):"
                )
                yield Slip.FLOW, 12, self._as(both, *(line.shifted(-1) for line in self.block[2:]))

    def _without_else(self, node: ast.If) -> Iterator[Change]:
        if not node.orelse or self.draft.lines[row_of(node.orelse[0])].text.startswith("elif"):
            return
        row = row_of(node.orelse[0]) - 1
        for levels in range(1, self.line.depth):  # after the loop, as with `else: return False`
            rest = [line.shifted(-1 - levels) for line in self.draft.lines[row + 1 : self.end]]
            yield (
                Slip.INDENTATION,
                11,
                [*self.draft.lines[:row], *rest, *self.draft.lines[self.end :]],
            )

    def additions(self, costs: range) -> Iterator[Change]:
        """A statement that is missing after this one."""
        if isinstance(self.node, ast.Return | ast.Break | ast.Continue | ast.FunctionDef):
            return
        if self.line.text.startswith("elif ") or self.draft.function(self.node) is self.draft.tree:
            return
        variables = self.variables | self._set_here()
        lists = [name for name, value in variables.items() if sort_of(value) is Sort.LIST]
        added: list[tuple[Slip, int, str]] = []
        if any(isinstance(outer, _LOOPS) for outer in self.draft.ancestors(self.node)):
            is_last = self._siblings(self.node)[-1] is self.node
            ends_a_branch = is_last and isinstance(self.parent, ast.If)
            ends_a_turn = is_last and isinstance(self.parent, _LOOPS)
            added += [
                (Slip.FLOW, 13 if ends_a_branch else 24, "break"),
                (Slip.FLOW, 25, "continue"),
            ]
            for name, value in variables.items():
                starts = tables.PLAIN_VALUES.get(sort_of(value), [])[:2]
                added += [(Slip.MISSING_STEP, 28, f"{name} = {start}") for start in starts]
                added += [(Slip.MISSING_STEP, 28, f"{name} += 1")] * (
                    sort_of(value) is Sort.INTEGER
                )
            for name, other in itertools.permutations(variables, 2):
                if sort_of(variables[name]) is sort_of(variables[other]):
                    added.append(
                        (Slip.MISSING_STEP, 26 if ends_a_turn else 34, f"{name} = {other}")
                    )
        for name, other in itertools.product(lists, variables):
            if name != other:
                added.append((Slip.MISSING_STEP, 35, f"{name}.append({other})"))
        if isinstance(self.parent, ast.FunctionDef) and self.parent.body[-1] is self.node:
            added += [(Slip.RETURN, 20, f"return {name}") for name in [*variables, "True", "False"]]
            added += [(Slip.RETURN, 21, f"return len({name})") for name in lists]
        for slip, cost, text in added:
            if cost in costs:
                yield slip, cost, self._as(*self.block, self.line.saying(text))

    def _set_here(self) -> dict[str, object]:
        stored = (
            n
            for n in ast.walk(self.node)
            if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
        )
        return {n.id: self.trace.values[n][-1] for n in stored if self.trace.values.get(n)}

    def _siblings(self, node: ast.stmt) -> list[ast.stmt]:
        lists = (getattr(self.parent, name, []) for name in ("body", "orelse", "finalbody"))
        return next(found for found in lists if node in found)

    def _as(self, *lines: Line) -> list[Line]:
        """The draft, with these in place of the whole statement."""
        return [*self.draft.lines[: self.row], *lines, *self.draft.lines[self.end :]]

    def _placed(self, row: int, depth: int) -> list[Line]:
        """The draft, with the statement moved to just before this row."""
        lines, gap = self.draft.lines, self.line.saying("pass")
        moved = [line.shifted(depth - self.line.depth) for line in self.block]
        if row <= self.row:
            return [*lines[:row], *moved, *lines[row : self.row], gap, *lines[self.end :]]
        return [*lines[: self.row], gap, *lines[self.end : row], *moved, *lines[row:]]
