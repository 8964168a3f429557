"""Edits that change what an expression says: its operator, its order, its brackets."""

import ast
import itertools
import re
from collections.abc import Iterator

from nnkit.locate import call_edits, literal_edits, tables
from nnkit.locate.draft import WORD, main_expression, renamed
from nnkit.locate.edit import Slip
from nnkit.locate.part import Change, Part, alike, each_left_out, each_pair_exchanged
from nnkit.locate.trace import SEQUENCES, Sort, has_value, sort_of

_INEQUALITY = re.compile(r" ([<>])=? ")


def changes(part: Part) -> Iterator[Change]:
    node = part.node
    if has_value(node):
        yield from _by_syntax(part)
        if node is main_expression(part.statement):
            yield from _exchanged_variables(part)
            yield from _exchanged_entries(part)
        elif isinstance(node, ast.Compare):
            yield from _exchanged_variables(part)
    elif isinstance(node, ast.Slice):
        yield from _slice(part, node)
    elif isinstance(node, ast.Tuple) and isinstance(part.parent, ast.Subscript):
        for _slip, cost, text in _exchanged(part, node.elts, "{}"):  # as in [:, 0]
            yield Slip.AXIS, cost, text
        if len(node.elts) == 2:
            row, column = map(part.draft.text, node.elts)
            yield from ((Slip.INDEX, 16, text) for text in (f":, {column}", f"{row}, :"))
    elif isinstance(node, ast.Tuple):  # the names that a result is unpacked into
        yield from ((slip, 13, text) for slip, _cost, text in _exchanged(part, node.elts, "{}"))
    elif isinstance(node, ast.Subscript):
        yield from _entry(part, node)


def _by_syntax(part: Part) -> Iterator[Change]:
    match part.node:
        case ast.Constant(value):
            yield from literal_edits.of_a_constant(part, value)
        case ast.BinOp():
            yield from _arithmetic(part, part.node)
        case ast.Compare():
            yield from _comparison(part, part.node)
        case ast.BoolOp(operator, operands):
            ours, other = (" and ", " or ") if isinstance(operator, ast.And) else (" or ", " and ")
            texts = list(map(part.of, operands))
            yield Slip.CONDITION, 10, other.join(texts)
            yield Slip.ORDER, 12, ours.join(texts[::-1])
            yield Slip.CONDITION, 14, " == ".join(texts)
            if isinstance(test := operands[0], ast.Compare):  # as in c == "a" or "b"
                choices = ", ".join([part.of(test.comparators[0]), *texts[1:]])
                yield Slip.CONDITION, 10, f"{part.of(test.left)} in ({choices})"
                start = f"{part.of(test.left)} {tables.SYMBOLS[type(test.ops[0])]} "
                yield Slip.CONDITION, 11, ours.join([texts[0], *(start + t for t in texts[1:])])
            if isinstance(test := operands[-1], ast.Compare):  # as in a and b == c
                end = f" {tables.SYMBOLS[type(test.ops[0])]} {part.of(test.comparators[0])}"
                yield Slip.CONDITION, 11, ours.join([*(t + end for t in texts[:-1]), texts[-1]])
            yield from ((Slip.CONDITION, 12, ours.join(rest)) for rest in each_left_out(texts))
            yield from _both_ends(part)
        case ast.UnaryOp(operator, operand):
            slip = Slip.CONDITION if isinstance(operator, ast.Not) else Slip.SIGN
            yield slip, 10, part.of(operand)
            if isinstance(operand, ast.Constant):
                yield part.role or Slip.CONSTANT, 10, "0"
        case ast.IfExp(test, body, otherwise):
            yield Slip.ORDER, 11, f"{part.of(otherwise)} if {part.of(test)} else {part.of(body)}"
            yield from ((Slip.TOO_MUCH, 14, part.of(kept)) for kept in (body, otherwise))
        case ast.Call():
            yield from call_edits.changes(part, part.node)
        case ast.Attribute(owner, name):
            yield Slip.FUNCTION, 10, f"{part.text}()"
            yield Slip.SHAPE if name == "T" else Slip.TOO_MUCH, 11, part.of(owner)
            if name == "size":
                yield from ((Slip.COUNT, 11, f"{part.of(owner)}.shape[{i}]") for i in (0, -1))
        case ast.Subscript(ast.Attribute(owner, "shape")):
            yield Slip.COUNT, 11, f"{part.of(owner)}.size"
        case ast.Subscript(owner, index):
            yield from _entry(part, part.node)
            yield Slip.TOO_MUCH, 13, part.of(owner)
            yield Slip.UNCLEAR, 16, f"{part.of(owner)}.ravel()"
            if has_value(index):
                yield Slip.VARIABLE, 14, part.of(index)
                yield Slip.GUARD, 14, f"{part.of(owner)}.get({part.of(index)}, 0)"
        case ast.Tuple(items) | ast.List(items):
            yield from _listing(part, items, "[{}]" if isinstance(part.node, ast.List) else "({},)")
        case ast.JoinedStr():
            yield from literal_edits.of_an_f_string(part)
        case ast.SetComp() | ast.Set():
            yield Slip.TYPE, 11, f"[{part.text[1:-1]}]"
    for loop in getattr(part.node, "generators", []):
        yield from _comprehension(part, loop)


def _comprehension(part: Part, loop: ast.comprehension) -> Iterator[Change]:
    of, text = part.draft.text, part.text
    entry, entries = of(loop.target), of(loop.iter)
    head = f"for {entry} in {entries}"
    for test in loop.ifs:
        yield Slip.CONDITION, 13, text.replace(f" if {of(test)}", "", 1)
    if isinstance(loop.target, ast.Name) and not loop.ifs:
        for kept in (loop.target, getattr(part.node, "elt", loop.target)):  # drops empty ones
            yield Slip.GUARD, 22, text.replace(head, f"{head} if {part.of(kept)}", 1)
    if isinstance(loop.target, ast.Tuple) and len(loop.target.elts) == 2:
        first, second = map(of, loop.target.elts)
        yield Slip.ORDER, 11, text.replace(head, f"for {second}, {first} in {entries}", 1)
    if (lookup := f"{entries}.index({entry})") in text:
        counted = text.replace(head, f"for __at__, ({entry}) in enumerate({entries})", 1)
        yield Slip.REPEATS, 12, counted.replace(lookup, "__at__")
    match part.node:
        case ast.ListComp(ast.ListComp(value, [inner])):  # the rows for the columns
            yield (
                Slip.ORDER,
                10,
                f"[[{of(value)} {head}] for {of(inner.target)} in {of(inner.iter)}]",
            )


def _entry(part: Part, node: ast.Subscript) -> Iterator[Change]:
    owner, index = node.value, part.of(node.slice)
    if has_value(node.slice):
        yield Slip.AXIS, 14, f"{part.of(owner)}[:, {index}]"
    if has_value(node.slice) and part.sort is Sort.ARRAY:
        for other in part.indices:
            yield Slip.AXIS, 16, f"{part.of(owner)}[:, {other}]"
    if isinstance(owner, ast.Subscript):
        yield Slip.INDEX, 11, f"{part.of(owner.value)}[{index}][{part.of(owner.slice)}]"


def _exchanged_variables(part: Part) -> Iterator[Change]:
    names = [n.id for n in ast.walk(part.node) if isinstance(n, ast.Name)]
    names = [name for name in dict.fromkeys(names) if name in part.variables][:6]
    for one, other in itertools.combinations(names, 2):
        yield Slip.ORDER, 19, renamed(part.text, {one: other, other: one})
    for name, other in itertools.product(names, part.variables):
        are_alike = alike(sort_of(part.variables[name]), sort_of(part.variables[other]))
        if are_alike and WORD.findall(part.text).count(name) > 1:
            yield Slip.VARIABLE, 14, renamed(part.text, {name: other})


def _exchanged_entries(part: Part) -> Iterator[Change]:
    entries = [part.draft.text(n) for n in ast.walk(part.node) if isinstance(n, ast.Subscript)]
    for one, other in itertools.combinations(list(dict.fromkeys(entries))[:6], 2):
        if one not in other and other not in one:
            pieces = (piece.replace(other, one) for piece in part.text.split(one))
            yield Slip.VARIABLE, 20, other.join(pieces)


def _arithmetic(part: Part, node: ast.BinOp) -> Iterator[Change]:
    left, right = part.of(node.left), part.of(node.right)
    symbol = tables.SYMBOLS.get(type(node.op), "")
    for other, cost in tables.OTHER_OPERATORS.get(symbol, {}).items():
        if other != "**" or _is_a_safe_exponent(part, node.right):
            slip = part.role or tables.operator_slip(symbol, other)
            yield slip, cost, f"{left} {other} {right}"
    if symbol != "*" and (symbol != "+" or part.sort in (Sort.LIST, Sort.TEXT)):
        yield Slip.ORDER, 10, f"{right} {symbol} {left}"
    if symbol in ("*", "@") and part.sort is Sort.ARRAY:
        yield from call_edits.products(part, left, right)
    yield from ((part.role or Slip.TOO_MUCH, 11, kept) for kept in (left, right))
    if isinstance(node.left, ast.BinOp):
        first, inner = part.of(node.left.left), tables.SYMBOLS.get(type(node.left.op))
        yield Slip.BRACKETS, 10, f"{first} {inner} ({part.of(node.left.right)} {symbol} {right})"
        yield Slip.BRACKETS, 13, f"({first} {symbol} {right}) {inner} {part.of(node.left.right)}"
        if symbol == inner == "+" and part.sort in (Sort.LIST, Sort.TEXT):
            yield Slip.ORDER, 11, f"{right} + {part.of(node.left.right)} + {first}"
        if isinstance(start := node.left.left, ast.BinOp):  # as in k * a - b + c
            factor = f"{part.of(start.left)} {tables.SYMBOLS.get(type(start.op))}"
            rest = f"{part.of(start.right)} {inner} {part.of(node.left.right)} {symbol} {right}"
            yield Slip.BRACKETS, 11, f"{factor} ({rest})"
    if isinstance(node.right, ast.BinOp):
        inner, last = tables.SYMBOLS.get(type(node.right.op)), part.of(node.right.right)
        yield Slip.BRACKETS, 10, f"({left} {symbol} {part.of(node.right.left)}) {inner} {last}"
    if isinstance(node.left, ast.UnaryOp):
        yield Slip.BRACKETS, 10, f"-({part.of(node.left.operand)} {symbol} {right})"
    if isinstance(node.left, ast.Call) and len(node.left.args) == 1:
        yield from _into_the_call(part, node.left, symbol, node.right)
    if symbol in "+-" and isinstance(part.statement, ast.AugAssign):
        for counter in part.indices[-1:]:  # a term that is added at every turn, and not once
            yield Slip.PLACE, 18, f"{left} {symbol} {right} * ({counter} == 0)"
    if symbol == "^" and isinstance(node.left, ast.BinOp):  # a power would bind more tightly
        yield Slip.OPERATOR, 10, part.text.replace(" ^ ", " ** ")
    if symbol == "//":
        yield Slip.OPERATOR, 13, f"-(-{left} // {right})"
    if symbol == "*" and isinstance(node.left, ast.List):
        yield Slip.SHARED, 11, f"[{part.draft.text(node.left)}[0] for _ in range({right})]"


def _is_a_safe_exponent(part: Part, node: ast.expr) -> bool:
    """Any other power could take for ever."""
    return isinstance(node, ast.Constant) or part.draft.text(node) in part.indices


def _into_the_call(part: Part, call: ast.Call, symbol: str, right: ast.expr) -> Iterator[Change]:
    """The operation, done before the call instead of after it."""
    callee, inner = part.draft.text(call.func), part.of(call.args[0])
    options = "".join(f", {ast.unparse(keyword)}" for keyword in call.keywords)
    yield Slip.BRACKETS, 12, f"{callee}({inner} {symbol} {part.of(right)}{options})"
    if part.trace.sort(call.args[0]) is Sort.LIST:
        yield Slip.BRACKETS, 14, f"{callee}([_ {symbol} {part.of(right)} for _ in {inner}])"
    if isinstance(right, ast.Call) and right.args and part.draft.text(right.func) == callee:
        yield Slip.BRACKETS, 14, f"{callee}({inner} {symbol} {part.of(right.args[0])})"


def _comparison(part: Part, node: ast.Compare) -> Iterator[Change]:
    operands = list(map(part.of, [node.left, *node.comparators]))
    symbols = [tables.SYMBOLS[type(operator)] for operator in node.ops]
    for position, symbol in enumerate(symbols):
        for other in (found for found in tables.OTHER_COMPARISONS[symbol] if found != symbol):
            changed = [*symbols[:position], other, *symbols[position + 1 :], ""]
            has_a_direction = symbol[0] in "<>" and other[0] in "<>"
            slip = Slip.COMPARISON if has_a_direction else Slip.CONDITION
            yield slip, 10, " ".join(itertools.chain(*zip(operands, changed)))
    yield from _both_ends(part)
    match node:
        case ast.Compare(_left, [_operator], [ast.Constant(int(bound))]):
            for symbol, near in itertools.product(("==", "!="), (bound - 1, bound + 1)):
                yield Slip.CONDITION, 15, f"{operands[0]} {symbol} {near}"
    yield Slip.TOO_MUCH, 15, operands[0]
    yield Slip.CONDITION, 13, f"not {operands[0]}"
    if symbols == ["<"] and part.trace.sort(node.left) is Sort.INTEGER:
        yield Slip.CONDITION, 16, f"0 <= {part.text}"  # a negative index wraps round
    if symbols[0].endswith("in"):
        yield Slip.CONDITION, 15, f"{operands[0]} {symbols[0]} {operands[1]}[-1:]"
    if part.trace.sort(node.left) is Sort.LIST and len(operands) == 2:
        for index in (0, 1):
            yield Slip.CONDITION, 14, f"{operands[0]}[{index}] {symbols[0]} {operands[1]}[{index}]"


def _both_ends(part: Part) -> Iterator[Change]:
    """For a test of a range, which takes in both of its ends, or neither."""
    if len(_INEQUALITY.findall(part.text)) == 2:
        for template in (r" \1 ", r" \1= "):
            yield Slip.COMPARISON, 14, _INEQUALITY.sub(template, part.text)


def _listing(part: Part, items: list[ast.expr], template: str) -> Iterator[Change]:
    texts = list(map(part.of, items))
    if len(items) > 6:
        return
    yield from _exchanged(part, items, template)
    if re.fullmatch(r"\(\d+, \d+\)", part.text):  # a decimal comma
        yield Slip.TYPE, 10, part.text.replace(", ", ".")
    if len(items) <= 2:
        yield from ((Slip.TOO_MUCH, 12, text) for text in texts)
    for rest in each_left_out(texts):
        yield Slip.TOO_MUCH, 13, template.format(", ".join(rest)) if rest else "[]"
    for position in range(len(texts)):
        spread = [*texts[:position], f"*{texts[position]}", *texts[position + 1 :]]
        yield Slip.SHAPE, 14, template.format(", ".join(spread))
    is_of_letters = bool(texts) and all(re.fullmatch(r"\('.'\)", text) for text in texts)
    letters = map(repr, literal_edits.letters_met(part)) if is_of_letters else []
    for extra in [*part.variables, "0", "1", *letters]:
        cost = 14 if isinstance(part.node, ast.List) and items else 22
        yield Slip.TOO_LITTLE, cost, template.format(", ".join([*texts, extra]))
        yield Slip.TOO_LITTLE, cost, template.format(", ".join([extra, *texts]))


def _exchanged(part: Part, items: list[ast.expr], template: str) -> Iterator[Change]:
    for texts in each_pair_exchanged([part.draft.text(item) for item in items]):
        yield Slip.ORDER, 10, template.format(", ".join(texts))


def _slice(part: Part, node: ast.Slice) -> Iterator[Change]:
    low, high, step = (part.of(n) if n else "" for n in (node.lower, node.upper, node.step))
    ends = ["", "1", "-1", *part.names({Sort.INTEGER})]
    for end in ends:
        yield Slip.BOUNDS, 12, f"{end}:{high}:{step}"
        yield Slip.BOUNDS, 12, f"{low}:{end}:{step}"
    yield Slip.BOUNDS, 11, f"{high}:{low}:{step}"
    yield from ((Slip.BOUNDS, 12, other) for other in (f"-{high}:", f":-{low}") if len(other) > 2)
    yield from ((Slip.BOUNDS, 13, f"{low}:{high}:{other}") for other in ("", "-1"))
    if not step and (not high or high.strip("()") in part.variables):
        yield from ((Slip.INDEX, 16, name) for name in ["0", *part.indices])
        for name in part.names(SEQUENCES):
            yield Slip.INDEX, 17, f"__np__.arange(len({name}))"
    if isinstance(node.upper, ast.UnaryOp):  # [:-n] is empty where n is 0
        yield Slip.BOUNDS, 12, f"{low}:{high} or None:{step}"
    if low and high:
        for name in part.names({Sort.INTEGER}):  # the number of a block, taken for its start
            yield Slip.BOUNDS, 18, f"{low} * {name}:{low} * {name} + {name}"
        yield Slip.BOUNDS, 13, f"{low}:{low} + {high}:{step}"
    if step:
        yield from ((Slip.BOUNDS, 14, other) for other in (f":{step}", f"{step}:"))
