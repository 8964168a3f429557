"""Edits that change what a statement does with its value: where it goes, or what runs next."""

import ast
import itertools
import re
from collections.abc import Iterator

from nnkit.locate import flow, tables
from nnkit.locate.draft import renamed, row_of
from nnkit.locate.edit import Slip
from nnkit.locate.step import Change, Step
from nnkit.locate.trace import Sort, sort_of

Wording = tuple[Slip, int, str]  # the slip, the cost, and the line's new text


def changes(step: Step) -> Iterator[Change]:
    for slip, cost, text in _wordings(step):
        if text != step.line.text:
            yield slip, cost, step.reworded(text)
    if not step.line.text.startswith(("print(", "pass", "elif ")):
        yield Slip.NEEDLESS, 11, step.replaced(step.line.saying("pass"))
        yield from _on_a_copy(step)
        yield from _merged(step)
        yield from _by_position(step)
        yield from _unless_empty(step)
    if isinstance(step.node, ast.For):
        yield from _own_counter(step, step.node)
    if step.line.text.startswith("elif "):
        yield from _separate_tests(step)


def _wordings(step: Step) -> Iterator[Wording]:
    text, of = step.line.text, step.draft.text
    match step.node:
        case ast.AugAssign():
            yield from _update(step, step.node)
        case ast.Assign([target], value):
            yield from _assignment(step, target, of(value))
        case ast.Assign(targets, value):
            yield Slip.SHARED, 10, "; ".join(f"{of(target)} = {of(value)}" for target in targets)
        case ast.Expr(ast.Call(ast.Name("print"), [*_texts, shown])):
            if not any(isinstance(later, ast.Return) and later.value for later in step.later):
                yield Slip.RETURN, 10, f"return {of(shown)}"
        case ast.Expr(value):
            yield from _bare_expression(step, value)
        case ast.Break() | ast.Continue():
            yield Slip.FLOW, 11, "break" if text == "continue" else "continue"
            yield from ((Slip.FLOW, 15, f"return {name}") for name in step.variables)
        case ast.Return():
            yield from ((Slip.FLOW, 14, word) for word in ("break", "continue"))
        case ast.For(target):
            yield from _other_targets(step, target)
        case ast.While():
            yield Slip.FLOW, 15, text.replace("while", "if", 1)
        case ast.If():
            word, _space, rest = text.partition(" ")
            others = ["if"] if word == "elif" else ["elif", "while"]
            yield from ((Slip.FLOW, 10, f"{other} {rest}") for other in others)


def _update(step: Step, node: ast.AugAssign) -> Iterator[Wording]:
    name, value = step.draft.text(node.target), step.draft.text(node.value)
    symbol = tables.SYMBOLS[type(node.op)]
    for other, cost in tables.OTHER_OPERATORS.get(symbol, {}).items():
        if other != "**":  # a power could take for ever
            yield tables.operator_slip(symbol, other), cost, f"{name} {other}= {value}"
    yield Slip.STORING, 11, f"{name} = {value}"
    is_a_difference = isinstance(getattr(node.value, "op", None), ast.Sub)
    may_cancel_out = isinstance(node.value, ast.Name) or is_a_difference
    if symbol == "+" and may_cancel_out:
        yield Slip.NEGATIVES, 16, f"{name} += abs({value})"
    yield Slip.SHARED, 11, f"{name} = {name} {symbol} ({value})"
    if name not in value:
        yield Slip.STORING, 13, f"{name}.append({value})"
    if isinstance(node.target, ast.Subscript) and ":" not in name:
        owner, index = step.draft.text(node.target.value), step.draft.text(node.target.slice)
        yield Slip.UNCLEAR, 15, f"__np__.add.at({owner}, ({index}), {value})"  # a repeated index
    yield from _other_targets(step, node.target)


def _assignment(step: Step, target: ast.expr, value: str) -> Iterator[Wording]:
    name = step.draft.text(target)
    yield Slip.STORING, 15, value
    yield from _other_targets(step, target)
    if isinstance(target, ast.Tuple):
        return
    # A value that is made from the old one has not forgotten it.
    slip = Slip.UNCLEAR if re.search(rf"\b{re.escape(name)}(?!\w)", value) else Slip.STORING
    yield from ((slip, 11, f"{name} = {name} {symbol} ({value})") for symbol in "+-*")
    yield from ((Slip.STORING, 15, f"{name} = {keep}({name}, {value})") for keep in ("max", "min"))
    yield Slip.STORING, 18, f"{name}[:] = {value}"
    if name not in value:
        yield Slip.STORING, 15, f"{name}.append({value})"
    if isinstance(target, ast.Subscript):
        so_far = f"{step.draft.text(target.value)}.get({step.draft.text(target.slice)}, 0)"
        yield Slip.STORING, 13, f"{name} = {so_far} + ({value})"


def _bare_expression(step: Step, value: ast.expr) -> Iterator[Wording]:
    text = step.line.text
    yield Slip.RETURN, 12, f"return {text}"
    used = dict.fromkeys(node.id for node in ast.walk(value) if isinstance(node, ast.Name))
    names = [name for name in used if name in step.variables]
    if any(found is None for found in step.trace.values.get(value, [])):  # nothing to keep
        names = []
    pairs = map(", ".join, itertools.pairwise(names[:3]))
    yield from ((Slip.STORING, 11, f"{target} = {text}") for target in [*names, *pairs])
    yield from ((Slip.STORING, 12, f"{name} = list({text})") for name in names)
    yield Slip.STORING, 11, text.replace(" == ", " = ", 1)
    if found := re.fullmatch(r"(\w+)\.append\((.*)\)", text):
        yield Slip.STORING, 15, f"{found[1]} = [{found[2]}]"
        yield Slip.STORING, 15, f"{found[1]}[-1] = {found[2]}"


def _other_targets(step: Step, target: ast.expr) -> Iterator[Wording]:
    def setting(text: str) -> str:
        return step.line.spliced(step.draft.columns(target), text).text

    if isinstance(target, ast.Tuple):
        for entry in target.elts:
            yield from _other_targets(step, entry)
    elif isinstance(target, ast.Name | ast.Attribute) and not isinstance(step.node, ast.For):
        for name, value in step.variables.items():
            if sort_of(value) is step.trace.sort(target):
                yield Slip.STORING, 15, setting(name)


def _on_a_copy(step: Step) -> Iterator[Change]:
    """For the first statement that writes into a parameter."""
    draft, function = step.draft, step.draft.function(step.node)
    if not isinstance(function, ast.FunctionDef):
        return
    head = draft.lines[row_of(function)]
    writers = [
        s for s in draft.statements if draft.function(s) is function and flow.writes_in_place(s)
    ]
    for name in (parameter.arg for parameter in function.args.args):
        if step.node is next((s for s in writers if name in flow.written_by(s)), None):
            copying = head.saying(f"{name} = {name}.copy()").shifted(1)
            yield Slip.SHARED, 14, draft.with_line(row_of(function), head, copying)


def _by_position(step: Step) -> Iterator[Change]:
    """A loop's entry is looked up with index(), which finds the first of two that are equal."""
    for loop in (found for found in step.loops if isinstance(found, ast.For)):
        entry, entries = step.draft.text(loop.target), step.draft.text(loop.iter)
        if (lookup := f"{entries}.index({entry})") in step.line.text:
            lines, row = step.reworded(step.line.text.replace(lookup, "__at__")), row_of(loop)
            lines[row] = lines[row].saying(f"for __at__, ({entry}) in enumerate({entries}):")
            yield Slip.REPEATS, 12, lines


def _own_counter(step: Step, loop: ast.For) -> Iterator[Change]:
    """A loop's variable has the name of another, which it overwrites."""
    if isinstance(loop.target, ast.Name) and loop.target.id in step.variables:
        names = {loop.target.id: "__own__"}
        head = step.line.spliced(step.draft.columns(loop.target), "__own__")
        body = (line.saying(renamed(line.text, names)) for line in step.block[1:])
        yield Slip.STORING, 13, step.replaced(head, *body)


def _separate_tests(step: Step) -> Iterator[Change]:
    """Every `elif` from here on, as an `if`."""
    block = [
        line.saying(line.text.removeprefix("el")) if line.text.startswith("elif ") else line
        for line in step.block
    ]
    yield Slip.FLOW, 15, step.replaced(*block)


def _unless_empty(step: Step) -> Iterator[Change]:
    found = re.fullmatch(r"\w+(?:\.append\(|\[\w+\] = )(\w+)\)?", step.line.text)
    if found and sort_of(step.variables.get(found[1])) in (Sort.LIST, Sort.TEXT, Sort.INTEGER):
        yield (
            Slip.GUARD,
            19,
            step.replaced(step.line.saying(f"if {found[1]}:"), step.line.shifted(1)),
        )


def _merged(step: Step) -> Iterator[Change]:
    """Two assignments that should be made at once, or two loops that should go in step."""
    of, lines = step.draft.text, step.draft.lines
    match step.node, step.later:
        case ast.Assign([first], value), [ast.Assign([second], other), *_rest]:
            both = f"({of(first)}), ({of(second)}) = ({of(value)}), ({of(other)})"
            merged = [*lines[: step.row], step.line.saying(both), *lines[step.row + 2 :]]
            yield Slip.STORING, 15, merged
        case ast.For(first, value, [ast.For(second, other)]), _later:
            both = f"for ({of(first)}), ({of(second)}) in zip({of(value)}, {of(other)}):"
            body = (line.shifted(-1) for line in step.block[2:])
            yield Slip.FLOW, 12, step.replaced(step.line.saying(both), *body)
