"""Edits that go by an expression's value: another in its place, or one more step done to it."""

import ast
import itertools
from collections.abc import Iterator

from nnkit.locate import tables
from nnkit.locate.draft import WORD, main_expression
from nnkit.locate.edit import FAR_FETCHED, Slip
from nnkit.locate.part import Change, Part, alike
from nnkit.locate.trace import NUMBERS, NUMERIC, SEQUENCES, Sort, has_value, sort_of


def changes(part: Part, costs: range) -> Iterator[Change]:
    if not has_value(part.node) or part.sort is None:
        return
    if costs is FAR_FETCHED:
        yield from _with_a_term(part)
        yield from _with_a_test(part)
    else:
        yield from _replaced(part)
        yield from _wrapped(part)


def _replaced(part: Part) -> Iterator[Change]:
    if part.node in getattr(part.parent, "keys", []):  # of a table, where no variable belongs
        return
    slip = part.role or Slip.VARIABLE
    is_simple = isinstance(part.node, ast.Name | ast.Constant) or part.text in part.variables
    is_whole = part.node is main_expression(part.statement)
    if isinstance(part.statement, ast.Expr) and is_whole:
        return
    for name, value in part.variables.items():
        if alike(part.sort, sort_of(value)):
            cost = 12 if is_simple else 16 if isinstance(part.node, ast.Subscript) else 23
            yield slip if is_simple else Slip.FORMULA, cost, name
        elif is_simple and not part.role:
            yield slip, 24, name
    if is_simple or isinstance(part.node, ast.Subscript | ast.Call):
        for text, sort in part.derived.items():
            if alike(part.sort, sort):
                yield slip if is_simple else Slip.FORMULA, 22 if is_simple else 25, text
    if is_whole and not is_simple:
        for name, parameters in part.functions.items():
            if len(parameters) > 1 and part.variables.keys() >= set(parameters):
                yield Slip.FORMULA, 24, f"{name}({', '.join(parameters)})"
    if isinstance(part.node, ast.BinOp | ast.Call):
        yield from ((Slip.VARIABLE, 20, text) for text in part.lookalikes)
    elif isinstance(part.node, ast.Name):
        yield from ((Slip.TOO_LITTLE, 22, text) for text in part.other_uses)
    if part.text == "[]":  # the loop that fills it may start at the second entry
        yield from ((Slip.FORMULA, 24, f"list({name}[:1])") for name in part.names(SEQUENCES))
    if not isinstance(part.node, ast.Constant):
        for text in tables.PLAIN_VALUES.get(part.sort, []):
            yield part.role or Slip.FORMULA, 18 if is_simple else 26, text


def _wrapped(part: Part) -> Iterator[Change]:
    if part.role and part.sort is Sort.INTEGER:
        if not isinstance(part.node, ast.Constant):
            yield from ((part.role, 11, f"({part.text}) {step}") for step in ("+ 1", "- 1"))
            yield from ((part.role, 21, t.format(part.text)) for t in ("-({})", "-({}) - 1"))
            yield from _other_positions(part, part.role)
        return
    if part.is_test:
        yield Slip.CONDITION, 13, f"not ({part.text})"
        yield from ((Slip.CONDITION, 19, always) for always in ("True", "False"))
        if part.sort is not Sort.TRUTH:
            yield from ((Slip.CONDITION, 14, f"({part.text}) {t}") for t in tables.TESTS)
        if part.sort is Sort.TEXT:  # any text counts as true
            for text in [*part.constants(str), *map(str, part.trace.values[part.node])][:6]:
                yield Slip.CONDITION, 15, f"({part.text}) == {text!r}"
        for name, test in itertools.product(part.names({Sort.TEXT}), tables.TEXT_TESTS):
            if name in WORD.findall(part.text):
                yield from ((Slip.CONDITION, 22, f"{no}{name}.{test}()") for no in ("", "not "))
    if isinstance(part.node, ast.Constant) or isinstance(part.parent, ast.Expr):
        return
    if part.text.startswith("range(") or part.may_be_endless:
        return
    is_an_operand = isinstance(part.parent, ast.BinOp | ast.Compare)
    for slip, cost, template in tables.WRAPPERS.get(part.sort, []):
        if slip is Slip.BOUNDS and part.is_gathered:  # the fault is more likely in the loop
            slip, cost = Slip.UNCLEAR, 29
        if is_an_operand and (slip, cost, template) in tables.ON_NUMBERS:
            slip = Slip.UNCLEAR  # the other operand could as well be changed
        if slip is Slip.SHARED and isinstance(part.parent, ast.For):
            slip = Slip.UNCLEAR  # the list has one name, and changes during the loop
        yield slip, cost, template.replace("{}", f"({part.text})")
    if part.sort is Sort.ARRAY:
        for name in part.names({Sort.ARRAY}):
            yield Slip.SHAPE, 21, f"({part.text}).reshape({name}.shape)"
    if part.sort in NUMERIC | SEQUENCES:
        for name, parameters in part.functions.items():
            if len(parameters) == 1:
                yield (
                    Slip.TOO_LITTLE,
                    20 + 4 * isinstance(part.parent, ast.Compare),
                    f"{name}({part.text})",
                )
    if isinstance(part.node, ast.Name):
        for name in part.names({Sort.LIST, Sort.TEXT}):
            yield Slip.INDEX, 24, f"{name}.index({part.text})"
            yield Slip.INDEX, 23, f"{name}[{part.text}]"
        for name in part.names({Sort.DICT}):  # a key, for its value
            yield Slip.VARIABLE, 18, f"{name}[{part.text}]"
    if part.sort in SEQUENCES and not part.is_test and not isinstance(part.node, ast.List):
        for name in part.names({Sort.INTEGER}):
            yield Slip.INDEX, 22, f"({part.text})[{name}]"
            yield Slip.BOUNDS, 23, f"({part.text})[:{name}]"
            yield Slip.BOUNDS, 23, f"({part.text})[{name}:]"
        for name in part.indices:  # the entries so far
            yield Slip.BOUNDS, 22, f"({part.text})[:{name} + 1]"
    if part.sort is Sort.DICT:
        for name in part.names({Sort.TEXT, Sort.INTEGER}):
            yield Slip.INDEX, 22, f"({part.text})[{name}]"
    if part.sort in SEQUENCES and isinstance(part.parent, ast.Return) and not part.is_gathered:
        for name in part.names(SEQUENCES):
            yield Slip.UNCLEAR, 24, f"({part.text})[:len({name})]"


def _other_positions(part: Part, slip: Slip) -> Iterator[Change]:
    """For an index that should wrap round, or a bound that should leave room for a window."""
    if isinstance(part.parent, ast.BinOp | ast.UnaryOp):
        return
    if isinstance(part.parent, ast.Subscript):
        yield slip, 21, f"({part.text}) % len({part.of(part.parent.value)})"
    if slip is Slip.BOUNDS:
        yield slip, 19, f"max({part.text}, 0)"
        for name in part.names({Sort.INTEGER}):
            yield slip, 23, f"({part.text}) - {name} + 1"


def _with_a_term(part: Part) -> Iterator[Change]:
    if isinstance(part.parent, ast.Expr):
        return
    if part.sort in NUMERIC:
        terms = [(30, name) for name in part.names(NUMERIC)]
        if not part.role and not isinstance(part.node, ast.Constant):
            terms += [(32, text) for text, sort in part.derived.items() if sort in NUMERIC]
        is_whole = part.node is main_expression(part.statement)
        if part.sort is Sort.INTEGER and (is_whole or isinstance(part.node, ast.Name)):
            terms += [(32, str(n)) for n in dict.fromkeys([10, *part.constants(int)]) if n > 2][:4]
        for (cost, term), symbol in itertools.product(terms, "*/+-"):
            yield Slip.TOO_LITTLE, cost, f"({part.text}) {symbol} {term}"
        if part.sort is Sort.INTEGER and not isinstance(part.node, ast.Constant):
            for modulus in [*tables.MODULI, *part.names({Sort.INTEGER})]:
                yield Slip.LIMIT, 31, f"({part.text}) % {modulus}"
        if part.sort is Sort.FLOAT and is_whole:
            for bound, symbol in itertools.product([*part.names(NUMBERS), "0.5"], (">", ">=")):
                yield Slip.TOO_LITTLE, 30, f"1 * ({part.text} {symbol} {bound})"
        if part.sort in NUMBERS and not part.role:
            for name, keep in itertools.product(part.names(NUMBERS), ("max", "min")):
                cost = 31 if isinstance(part.node, ast.Name) else 33
                yield Slip.LIMIT, cost, f"{keep}({part.text}, {name})"
        if is_whole and part.sort in NUMBERS:
            for left, right in itertools.permutations(part.names(NUMBERS)[-5:], 2):
                yield from ((Slip.FORMULA, 34, f"{left} {op} {right}") for op in "+-*/")
    elif part.sort in SEQUENCES:
        if isinstance(part.parent, ast.For):
            return
        for name in part.variables:
            for term in (name, f"[{name}]"):
                yield Slip.TOO_LITTLE, 31, f"({part.text}) + {term}"
                yield Slip.TOO_LITTLE, 31, f"{term} + ({part.text})"
        if part.sort is Sort.TEXT and part.node is main_expression(part.statement):
            for text in part.constants(str)[:10]:
                yield Slip.TOO_LITTLE, 30, f"({part.text}) + {text!r}"


def _with_a_test(part: Part) -> Iterator[Change]:
    is_an_answer = part.sort is Sort.TRUTH and isinstance(part.parent, ast.Return)
    if not (part.is_test or is_an_answer) or isinstance(part.parent, ast.BoolOp):
        return
    numbers = part.names(NUMBERS)[-6:]
    tests = [f"{prefix}{name}" for name in part.variables for prefix in ("", "not ")]
    for left, right in [*itertools.combinations(numbers, 2), *itertools.product(numbers, "012")]:
        tests += [f"{left} {symbol} {right}" for symbol in ("<", "<=", "==", "!=", ">=", ">")]
    for name, size in itertools.product(part.names({Sort.LIST}), part.names({Sort.INTEGER})[-3:]):
        tests.append(f"{size} < len({name})" if size in part.indices else f"len({name}) < {size}")
    for left, right in itertools.combinations(part.names({Sort.TEXT})[-5:], 2):
        tests += [f"{left} == {right}", f"{left} != {right}"]
    for name, within in itertools.product(part.variables, part.names({Sort.LIST, Sort.DICT})):
        tests += [f"{name} in {within}", f"{name} not in {within}"]
    yield from ((Slip.CONDITION, 30, test) for test in tests)
    for word, test in itertools.product(("and", "or"), tests):
        yield Slip.CONDITION, 31, f"{test} {word} ({part.text})"
