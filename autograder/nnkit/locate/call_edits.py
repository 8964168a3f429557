"""Edits of a call: another function, other arguments, or the same ones in another order."""

import ast
import itertools
from collections.abc import Iterable, Iterator

from nnkit.locate import tables
from nnkit.locate.edit import Slip
from nnkit.locate.part import Change, Part, each_left_out, each_pair_exchanged
from nnkit.locate.trace import Sort


def changes(part: Part, node: ast.Call) -> Iterator[Change]:
    callee = part.draft.text(node.func)
    owner, _dot, name = callee.rpartition(".")
    plain = [part.draft.text(argument) for argument in node.args]
    named = {k.arg: f"{k.arg}={part.of(k.value)}" for k in node.keywords if k.arg}
    is_method = isinstance(node.func, ast.Attribute) and part.holds_data(node.func.value)
    subject = owner if is_method else next(iter(plain), "")

    def called(function: str = callee, given: Iterable[str] = plain, **options: str) -> str:
        return f"{function}({', '.join([*given, *filter(None, (named | options).values())])})"

    for other in tables.relatives(name):
        if owner:
            yield Slip.FUNCTION, 10, called(f"{owner}.{other}")
        else:
            yield Slip.FUNCTION, 10, called(other)
        if owner in ("", "math") or is_method:
            given = [owner, *plain] if is_method else plain
            yield Slip.FUNCTION, 11, called(f"__np__.{other}", given)
    if name in part.functions:
        is_helper = any(getattr(n, "name", "") == name for n in part.draft.tree.body)
        yield from ((Slip.FUNCTION, 11, called(other)) for other in part.functions if not is_helper)
        left_out = part.functions[name][len(plain) :]
        passed_on = {p: f"{p}={p}" for p in left_out if p in part.variables}
        for option in [passed_on, *({p: text} for p, text in passed_on.items())]:
            yield Slip.ARGUMENT, 10, called(**option)
        for parameter, variable in itertools.product(left_out, part.variables):
            yield Slip.ARGUMENT, 14, called(**{parameter: f"{parameter}={variable}"})
    if name == "range" and len(plain) <= 2:
        for size in ["2", *part.names({Sort.INTEGER})]:
            yield Slip.BOUNDS, 17, called(given=["0", *plain, size][-3:])
    if name == "range" and len(plain) == 1:  # over the rows, and not over the entries
        for array in (found for found in part.names({Sort.ARRAY}) if found in plain[0]):
            yield Slip.BOUNDS, 17, f"__np__.ndindex({array}.shape)"
    if name == "pop" and is_method and isinstance(part.parent, ast.Expr):
        yield from ((Slip.FUNCTION, 20, f"{owner}.remove({entry})") for entry in part.variables)
    if name in ("max", "min", "sorted"):
        for table in part.names({Sort.DICT}):
            yield Slip.ARGUMENT, 14, called(key=f"key={table}.get")
    for kept in dict.fromkeys([subject, *plain[:2]]):
        if kept and not kept.startswith("*") and not isinstance(part.parent, ast.Expr):
            yield Slip.TOO_MUCH, 11, kept
    for given in each_pair_exchanged(plain[:5]):
        yield Slip.ORDER, 10, called(given=[*given, *plain[5:]])
    for given in each_left_out(plain):
        yield Slip.BOUNDS if name == "range" else Slip.ARGUMENT, 13, called(given=given)
    for keyword in named:
        yield tables.KEYWORD_SLIPS.get(keyword, Slip.ARGUMENT), 11, called(**{keyword: ""})
    for options in tables.options(name):
        slip = tables.KEYWORD_SLIPS.get(next(iter(options)), Slip.ARGUMENT)
        yield slip, 10 + len(options), called(**{k: f"{k}={v}" for k, v in options.items()})
    operands = [f"({text})" for text in ([owner] if is_method else []) + plain]
    for slip, cost, template in tables.REWRITTEN_CALLS.get((name, len(operands)), []):
        yield slip, cost, template.format(*operands)
    if name in ("sort", "reverse") and is_method and not isinstance(part.parent, ast.Expr):
        yield Slip.FUNCTION, 12, f"{owner}[::-1]"
        yield Slip.FUNCTION, 11, called("sorted", [owner])
    if name in ("uniform", "integers", "choice", "normal") and plain:
        yield Slip.FUNCTION, 12, called(f"{owner}.standard_normal", plain[2:])
        yield Slip.FUNCTION, 12, f"{owner}.permutation({plain[0]})"
    if name in ("dot", "matmul") and len(operands) == 2:
        yield from products(part, *operands)
    if len(plain) == 1 and isinstance(node.args[0], ast.BinOp):
        inner = node.args[0]
        start = f"{called(given=[part.of(inner.left)])} {tables.SYMBOLS.get(type(inner.op))}"
        yield Slip.BRACKETS, 12, f"{start} {part.of(inner.right)}"
        yield Slip.BRACKETS, 14, f"{start} {called(given=[part.of(inner.right)])}"
    match node.args:
        case [ast.Call(function, [innermost], [])]:
            outer = part.draft.text(function)
            yield Slip.ORDER, 13, f"{outer}({called(given=[part.of(innermost)])})"
            yield Slip.ORDER, 14, f"{outer}([{called(given=['_'])} for _ in {part.of(innermost)}])"
    if owner in part.names({Sort.GENERATOR}) and not plain:  # one draw, where many are needed
        sizes = part.names({Sort.INTEGER})
        for size in [*sizes, *map(", ".join, itertools.permutations(sizes, 2))]:
            yield Slip.CHANCE, 14, called(size=f"size=({size})")
    if "random" in callee or "rng" in callee:
        for generator, template in itertools.product(part.names({Sort.GENERATOR}), tables.DRAWS):
            text = template.format(rng=generator, name=name, given=", ".join(plain), all=called(""))
            yield Slip.CHANCE, 12, text
        for order in part.names({Sort.ARRAY}):  # the draw that was made already
            yield Slip.CHANCE, 12, order
            yield Slip.CHANCE, 12, f"({', '.join(plain)})[{order}]"


def products(part: Part, left: str, right: str) -> Iterator[Change]:
    for template in tables.PRODUCTS:
        yield Slip.SHAPE, 17, template.format(left, right)
