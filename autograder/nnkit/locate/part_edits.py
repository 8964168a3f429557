"""The slips that people make within an expression, as edits that would undo them.

In a template, {} stands for the expression itself. Nothing here knows of any exercise.
"""

import ast
import functools
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

from nnkit.locate import flow, tables
from nnkit.locate.draft import main_expression, row_of, runnable
from nnkit.locate.edit import Edit, Slip
from nnkit.locate.trace import NUMBERS, NUMERIC, SEQUENCES, Sort, Trace, has_value, parts, sort_of

_WORD = re.compile(r"(?<![\w.])\w+")
Change = tuple[Slip, int, str]  # the slip, the cost, and the new text


def part_edits(trace: Trace, costs: range, functions: dict[str, list[str]]) -> Iterator[Edit]:
    """`functions` has the parameters of each function of the student's file."""
    for node in parts(trace.draft):
        if row_of(node) in trace.rows:
            part = Part(trace, node, functions)
            for slip, cost, text in part.changes(costs):
                if cost in costs and text != part.text:
                    text = f"({text})" if has_value(node) else text
                    yield Edit(trace.draft, slip, cost, row_of(node), node, text)


class Part:
    def __init__(self, trace: Trace, node: ast.expr, functions: dict[str, list[str]]) -> None:
        self.trace, self.draft, self.node, self.functions = trace, trace.draft, node, functions
        self.parent = self.draft.parents[node]
        self.statement = self.draft.statement(node)
        self.text, self.sort = self.draft.text(node), trace.sort(node)

    def changes(self, costs: range) -> Iterator[Change]:
        if isinstance(self.node, ast.Slice):
            yield from self._slice(self.node)
        elif isinstance(self.node, ast.Tuple) and not has_value(self.node):
            yield from self._exchanged(self.node.elts, "{}")
        elif isinstance(self.node, ast.Subscript) and not has_value(self.node):
            yield from self._entry(self.node)
        if not has_value(self.node) or self._is_module:
            return
        yield from self._by_syntax()
        if self.node is main_expression(self.statement):
            yield from self._exchanged_variables()
        if self.sort is not None:
            yield from self._replaced()
            yield from self._wrapped()
            if 30 in costs:
                yield from self._with_a_term()
                yield from self._with_a_test()

    # What is there, changed

    def _by_syntax(self) -> Iterator[Change]:
        match self.node:
            case ast.Constant(value):
                yield from self._constant(value)
            case ast.BinOp():
                yield from self._arithmetic(self.node)
            case ast.Compare():
                yield from self._comparison(self.node)
            case ast.BoolOp(operator, operands):
                ours, other = (" and ", " or ") if isinstance(operator, ast.And) else (" or ", " and ")
                texts = list(map(self._of, operands))
                yield Slip.CONDITION, 10, other.join(texts)
                yield Slip.ORDER, 12, ours.join(texts[::-1])
                yield Slip.CONDITION, 14, " == ".join(texts)
                yield from ((Slip.CONDITION, 12, ours.join(rest)) for rest in _each_left_out(texts))
            case ast.UnaryOp(operator, operand):
                slip = Slip.CONDITION if isinstance(operator, ast.Not) else Slip.SIGN
                yield slip, 10, self._of(operand)
                if isinstance(operand, ast.Constant):
                    yield self._role or Slip.CONSTANT, 10, "0"
            case ast.IfExp(test, body, otherwise):
                yield Slip.ORDER, 11, f"{self._of(otherwise)} if {self._of(test)} else {self._of(body)}"
                yield from ((Slip.TOO_MUCH, 14, self._of(kept)) for kept in (body, otherwise))
            case ast.Call():
                yield from self._call(self.node)
            case ast.Attribute(owner, name):
                yield Slip.FUNCTION, 10, f"{self.text}()"
                yield Slip.SHAPE if name == "T" else Slip.TOO_MUCH, 11, self._of(owner)
                if name == "size":
                    yield from ((Slip.AXIS, 11, f"{self._of(owner)}.shape[{i}]") for i in (0, -1))
            case ast.Subscript(ast.Attribute(owner, "shape")):
                yield Slip.AXIS, 11, f"{self._of(owner)}.size"
            case ast.Subscript(owner, index):
                yield from self._entry(self.node)
                yield Slip.INDEX, 13, self._of(owner)
                yield Slip.INDEX, 16, f"{self._of(owner)}.ravel()"
                if has_value(index):
                    yield Slip.INDEX, 14, self._of(index)
                    yield Slip.GUARD, 14, f"{self._of(owner)}.get({self._of(index)}, 0)"
            case ast.Tuple(items) | ast.List(items):
                yield from self._listing(items, "[{}]" if isinstance(self.node, ast.List) else "({},)")
            case ast.SetComp() | ast.Set():
                yield Slip.TYPE, 11, f"[{self.text[1:-1]}]"
        for loop in getattr(self.node, "generators", []):
            for test in loop.ifs:
                yield Slip.CONDITION, 13, self.text.replace(f" if {self.draft.text(test)}", "", 1)
            if isinstance(loop.target, ast.Tuple) and len(loop.target.elts) == 2:
                first, second = map(self.draft.text, loop.target.elts)
                old = f"for {self.draft.text(loop.target)} in"
                yield Slip.ORDER, 11, self.text.replace(old, f"for {second}, {first} in", 1)

    def _entry(self, node: ast.Subscript) -> Iterator[Change]:
        owner, index = node.value, self._of(node.slice)
        if has_value(node.slice):
            yield Slip.AXIS, 14, f"{self._of(owner)}[:, {index}]"
        if isinstance(owner, ast.Subscript):
            yield Slip.INDEX, 11, f"{self._of(owner.value)}[{index}][{self._of(owner.slice)}]"

    def _exchanged_variables(self) -> Iterator[Change]:
        names = [n.id for n in ast.walk(self.node) if isinstance(n, ast.Name)]
        names = [name for name in dict.fromkeys(names) if name in self._variables][:6]
        for one, other in itertools.combinations(names, 2):
            swap = {one: other, other: one}
            yield Slip.ORDER, 13, _WORD.sub(lambda word: swap.get(word[0], word[0]), self.text)
        if len(names) < len([n for n in ast.walk(self.node) if isinstance(n, ast.Name)]):
            for name, other in itertools.product(names, self._variables):
                is_repeated = len(re.findall(rf"(?<![\w.]){name}\b", self.text)) > 1
                if is_repeated and _alike(sort_of(self._variables[name]), sort_of(self._variables[other])):
                    yield Slip.VARIABLE, 14, re.sub(rf"(?<![\w.]){name}\b", other, self.text)

    def _constant(self, value: Any) -> Iterator[Change]:
        slip = self._role or Slip.CONSTANT
        if isinstance(value, bool):
            yield slip, 10, str(not value)
        elif isinstance(value, int | float):
            near = [value + 1, value - 1, 0, 1, -value] if value % 1 == 0 else [-value, 1 - value]
            cost = 10 if self._role else 11
            yield from ((slip, cost, str(other)) for other in dict.fromkeys(near))
            others = [-1, 2, 0.5, value * 10, value / 10, "__np__.inf", "-__np__.inf", "None"]
            yield from ((slip, 16, str(other)) for other in others if other not in near)
            if value % 1:
                yield from ((slip, 12, other) for other in tables.USUAL_CONSTANTS)
            elif isinstance(value, int):
                yield from ((slip, 21, str(other)) for other in tables.USUAL_INTEGERS)
                yield Slip.TYPE, 15, f"{value}.0"
        elif isinstance(value, str):
            texts = [n.value for n in self.draft.parents if isinstance(n, ast.Constant)]
            texts += ["", " ", value.lower(), value.upper(), value.capitalize(), value.strip()]
            texts = [text for text in dict.fromkeys(texts) if isinstance(text, str)]
            yield from ((slip, 11, repr(text)) for text in texts[:20])
        if value is None or isinstance(value, bool):
            yield from ((slip, 15, other) for other in ("0", "-1", "True", "False", "None", "[]"))

    def _arithmetic(self, node: ast.BinOp) -> Iterator[Change]:
        left, right = self._of(node.left), self._of(node.right)
        symbol = tables.SYMBOLS.get(type(node.op), "")
        for other, cost in tables.OTHER_OPERATORS.get(symbol, {}).items():
            if other != "**" or isinstance(node.right, ast.Constant):  # a power could take for ever
                slip = Slip.SIGN if {symbol, other} == {"+", "-"} else Slip.OPERATOR
                yield slip, cost, f"{left} {other} {right}"
        if symbol != "*" and (symbol != "+" or self.sort in (Sort.LIST, Sort.TEXT)):
            yield Slip.ORDER, 10, f"{right} {symbol} {left}"
        if symbol in ("*", "@") and self.sort is Sort.ARRAY:
            yield from self._products(left, right)
        yield from ((self._role or Slip.TOO_MUCH, 11, kept) for kept in (left, right))
        if isinstance(node.left, ast.BinOp):
            first, inner = self._of(node.left.left), tables.SYMBOLS.get(type(node.left.op))
            yield Slip.BRACKETS, 10, f"{first} {inner} ({self._of(node.left.right)} {symbol} {right})"
            yield Slip.BRACKETS, 13, f"({first} {symbol} {right}) {inner} {self._of(node.left.right)}"
        if isinstance(node.right, ast.BinOp):
            inner, last = tables.SYMBOLS.get(type(node.right.op)), self._of(node.right.right)
            yield Slip.BRACKETS, 10, f"({left} {symbol} {self._of(node.right.left)}) {inner} {last}"
        if isinstance(node.left, ast.UnaryOp):
            yield Slip.BRACKETS, 10, f"-({self._of(node.left.operand)} {symbol} {right})"
        if isinstance(node.left, ast.Call) and len(node.left.args) == 1:
            inside = f"{self._of(node.left.args[0])} {symbol} {right}"
            yield Slip.BRACKETS, 12, f"{self.draft.text(node.left.func)}({inside})"
        if symbol in "+-" and isinstance(self.statement, ast.AugAssign):
            for counter in self._indices[-1:]:  # a term that is added at every turn, and not once
                yield Slip.PLACE, 18, f"{left} {symbol} {right} * ({counter} == 0)"
        if symbol == "//":
            yield Slip.OPERATOR, 13, f"-(-{left} // {right})"
        if symbol == "*" and isinstance(node.left, ast.List):
            yield Slip.SHARED, 11, f"[{self.draft.text(node.left)}[0] for _ in range({right})]"

    def _products(self, left: str, right: str) -> Iterator[Change]:
        for template in tables.PRODUCTS:
            yield Slip.SHAPE, 17, template.format(left, right)

    def _comparison(self, node: ast.Compare) -> Iterator[Change]:
        operands = list(map(self._of, [node.left, *node.comparators]))
        symbols = [tables.SYMBOLS[type(operator)] for operator in node.ops]
        for position, symbol in enumerate(symbols):
            for other in (found for found in tables.OTHER_COMPARISONS[symbol] if found != symbol):
                changed = [*symbols[:position], other, *symbols[position + 1 :], ""]
                yield Slip.COMPARISON, 10, " ".join(itertools.chain(*zip(operands, changed)))
        yield Slip.TOO_MUCH, 15, operands[0]
        yield Slip.CONDITION, 13, f"not {operands[0]}"
        if self.trace.sort(node.left) is Sort.LIST and len(operands) == 2:
            for index in (0, 1):
                yield Slip.INDEX, 14, f"{operands[0]}[{index}] {symbols[0]} {operands[1]}[{index}]"

    def _listing(self, items: list[ast.expr], template: str) -> Iterator[Change]:
        texts = list(map(self._of, items))
        if len(items) > 6:
            return
        yield from self._exchanged(items, template)
        if len(items) <= 2:
            yield from ((Slip.TOO_MUCH, 12, text) for text in texts)
        for rest in _each_left_out(texts):
            yield Slip.TOO_MUCH, 13, template.format(", ".join(rest)) if rest else "[]"
        for position in range(len(texts)):
            spread = [*texts[:position], f"*{texts[position]}", *texts[position + 1 :]]
            yield Slip.SHAPE, 14, template.format(", ".join(spread))
        for extra in [*self._variables, "0", "1"]:
            cost = 14 if isinstance(self.node, ast.List) else 22
            yield Slip.TOO_LITTLE, cost, template.format(", ".join([*texts, extra]))
            yield Slip.TOO_LITTLE, cost, template.format(", ".join([extra, *texts]))

    def _exchanged(self, items: list[ast.expr], template: str) -> Iterator[Change]:
        for texts in _each_pair_exchanged([self.draft.text(item) for item in items]):
            yield Slip.ORDER, 10, template.format(", ".join(texts))

    def _slice(self, node: ast.Slice) -> Iterator[Change]:
        low, high, step = (self._of(n) if n else "" for n in (node.lower, node.upper, node.step))
        ends = ["", "1", "-1", *self._names({Sort.INTEGER})]
        for end in ends:
            yield Slip.BOUNDS, 12, f"{end}:{high}:{step}"
            yield Slip.BOUNDS, 12, f"{low}:{end}:{step}"
        yield Slip.BOUNDS, 11, f"{high}:{low}:{step}"
        yield from ((Slip.BOUNDS, 12, other) for other in (f"-{high}:", f":-{low}") if len(other) > 2)
        yield from ((Slip.BOUNDS, 13, f"{low}:{high}:{other}") for other in ("", "-1"))
        if not (low or high or step):
            yield from ((Slip.INDEX, 16, name) for name in ["0", *self._indices])
            for name in self._names(SEQUENCES):
                yield Slip.INDEX, 17, f"__np__.arange(len({name}))"
        if low and high:
            yield Slip.BOUNDS, 13, f"{low}:{low} + {high}:{step}"
        if step:
            yield from ((Slip.BOUNDS, 14, other) for other in (f":{step}", f"{step}:"))

    def _call(self, node: ast.Call) -> Iterator[Change]:
        callee = self.draft.text(node.func)
        owner, _dot, name = callee.rpartition(".")
        plain = [self.draft.text(argument) for argument in node.args]
        named = {k.arg: f"{k.arg}={self._of(k.value)}" for k in node.keywords if k.arg}
        is_method = isinstance(node.func, ast.Attribute) and self._holds_data(node.func.value)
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
        if name in self.functions:
            is_helper = any(getattr(n, "name", "") == name for n in self.draft.tree.body)
            yield from ((Slip.FUNCTION, 11, called(other)) for other in self.functions if not is_helper)
            left_out = self.functions[name][len(plain) :]
            passed_on = {p: f"{p}={p}" for p in left_out if p in self._variables}
            for option in [passed_on, *({p: text} for p, text in passed_on.items())]:
                yield Slip.ARGUMENT, 10, called(**option)
            for parameter, variable in itertools.product(left_out, self._variables):
                yield Slip.ARGUMENT, 14, called(**{parameter: f"{parameter}={variable}"})
        if name in ("max", "min", "sorted"):
            for table in self._names({Sort.DICT}):
                yield Slip.ARGUMENT, 14, called(key=f"key={table}.get")
        for kept in dict.fromkeys([subject, *plain[:2]]):
            if kept and not kept.startswith("*"):
                yield Slip.TOO_MUCH, 11, kept
        for given in _each_pair_exchanged(plain[:5]):
            yield Slip.ORDER, 10, called(given=[*given, *plain[5:]])
        for given in _each_left_out(plain):
            yield Slip.BOUNDS if name == "range" else Slip.ARGUMENT, 13, called(given=given)
        for keyword in named:
            yield tables.KEYWORD_SLIPS.get(keyword, Slip.ARGUMENT), 11, called(**{keyword: ""})
        for options in tables.options(name):
            slip = tables.KEYWORD_SLIPS.get(next(iter(options)), Slip.ARGUMENT)
            yield slip, 10 + len(options), called(**{k: f"{k}={v}" for k, v in options.items()})
        operands = [f"({text})" for text in ([owner] if is_method else []) + plain]
        for slip, cost, template in tables.REWRITTEN_CALLS.get((name, len(operands)), []):
            yield slip, cost, template.format(*operands)
        if name == "sort" and is_method:
            yield Slip.FUNCTION, 11, called("sorted", [owner])
        if name in ("uniform", "integers", "choice", "normal") and plain:
            yield Slip.FUNCTION, 12, called(f"{owner}.standard_normal", plain[2:])
            yield Slip.FUNCTION, 12, f"{owner}.permutation({plain[0]})"
        if name in ("dot", "matmul") and len(operands) == 2:
            yield from self._products(*operands)
        if len(plain) == 1 and isinstance(node.args[0], ast.BinOp):
            inner = node.args[0]
            moved = f"{tables.SYMBOLS.get(type(inner.op))} {self._of(inner.right)}"
            yield Slip.BRACKETS, 12, f"{called(given=[self._of(inner.left)])} {moved}"
        for generator in self._names({Sort.GENERATOR}) if "random" in callee or "rng" in callee else ():
            for template in tables.DRAWS:
                text = template.format(rng=generator, name=name, given=", ".join(plain), all=called(""))
                yield Slip.CHANCE, 12, text

    # Something else in its place

    def _replaced(self) -> Iterator[Change]:
        slip = self._role or Slip.VARIABLE
        is_simple = isinstance(self.node, ast.Name | ast.Constant) or self.text in self._variables
        is_whole = self.node is main_expression(self.statement)
        if isinstance(self.statement, ast.Expr) and is_whole:
            return
        for name, value in self._variables.items():
            if _alike(self.sort, sort_of(value)):
                cost = 12 if is_simple else 16 if isinstance(self.node, ast.Subscript) else 23
                yield slip if is_simple else Slip.FORMULA, cost, name
            elif is_simple and not self._role:
                yield slip, 24, name
        if is_simple or isinstance(self.node, ast.Subscript | ast.Call):
            for text, sort in self._derived.items():
                if _alike(self.sort, sort):
                    yield slip if is_simple else Slip.FORMULA, 22 if is_simple else 25, text
        if not isinstance(self.node, ast.Constant):
            for text in tables.PLAIN_VALUES.get(self.sort, []):
                yield self._role or Slip.FORMULA, 18 if is_simple else 26, text

    def _wrapped(self) -> Iterator[Change]:
        if self._role and self.sort is Sort.INTEGER:
            if not isinstance(self.node, ast.Constant):
                yield from ((self._role, 11, f"({self.text}) {step}") for step in ("+ 1", "- 1"))
                yield from ((self._role, 21, t.format(self.text)) for t in ("-({})", "-({}) - 1"))
            return
        if self._is_test:
            yield Slip.CONDITION, 13, f"not ({self.text})"
            yield from ((Slip.CONDITION, 19, always) for always in ("True", "False"))
            if self.sort is not Sort.TRUTH:
                yield from ((Slip.CONDITION, 14, f"({self.text}) {t}") for t in tables.TESTS)
        if isinstance(self.node, ast.Constant) or isinstance(self.parent, ast.Expr):
            return
        if self.text.startswith("range(") or re.search(r"\b(cycle|count|repeat)\(", self._whole_text):
            return  # a list of these is the same, or has no end
        for slip, cost, template in tables.WRAPPERS.get(self.sort, []):
            yield slip, cost, template.replace("{}", f"({self.text})")
        if self.sort is Sort.ARRAY:
            for name in self._names({Sort.ARRAY}):
                yield Slip.SHAPE, 21, f"({self.text}).reshape({name}.shape)"
        if self.sort in NUMERIC | SEQUENCES:
            for name, parameters in self.functions.items():
                if len(parameters) == 1:
                    yield Slip.TOO_LITTLE, 20 + 4 * isinstance(self.parent, ast.Compare), f"{name}({self.text})"
        if isinstance(self.node, ast.Name):
            for name in self._names({Sort.LIST, Sort.TEXT}):
                yield Slip.INDEX, 24, f"{name}.index({self.text})"
                yield Slip.INDEX, 23, f"{name}[{self.text}]"
        if self.sort in SEQUENCES:
            for name in self._names({Sort.INTEGER}):
                yield Slip.INDEX, 22, f"({self.text})[{name}]"
                yield Slip.BOUNDS, 23, f"({self.text})[:{name}]"
                yield Slip.BOUNDS, 23, f"({self.text})[{name}:]"

    def _with_a_term(self) -> Iterator[Change]:
        if isinstance(self.parent, ast.Expr):
            return
        if self.sort in NUMERIC:
            terms = [(30, name) for name in self._names(NUMERIC)]
            if not self._role and not isinstance(self.node, ast.Constant):
                terms += [(32, text) for text, sort in self._derived.items() if sort in NUMERIC]
            for (cost, term), symbol in itertools.product(terms, "*/+-"):
                yield Slip.TOO_LITTLE, cost, f"({self.text}) {symbol} {term}"
            if self.node is main_expression(self.statement) and self.sort in NUMBERS:
                for left, right in itertools.permutations(self._names(NUMBERS)[-5:], 2):
                    yield from ((Slip.FORMULA, 34, f"{left} {op} {right}") for op in "+-*/")
        elif self.sort in SEQUENCES and not self._is_passed_on:  # a recursion would double it
            for name in self._variables:
                for term in (name, f"[{name}]"):
                    yield Slip.TOO_LITTLE, 31, f"({self.text}) + {term}"
                    yield Slip.TOO_LITTLE, 31, f"{term} + ({self.text})"

    def _with_a_test(self) -> Iterator[Change]:
        if not self._is_test or isinstance(self.parent, ast.BoolOp):
            return
        numbers = self._names(NUMBERS)[-6:]
        tests = [f"{prefix}{name}" for name in self._variables for prefix in ("", "not ")]
        for left, right in [*itertools.combinations(numbers, 2), *itertools.product(numbers, "012")]:
            tests += [f"{left} {symbol} {right}" for symbol in ("<", "<=", "==", "!=", ">=", ">")]
        for name, within in itertools.product(self._variables, self._names({Sort.LIST, Sort.DICT})):
            tests += [f"{name} in {within}", f"{name} not in {within}"]
        for test in tests:
            yield Slip.CONDITION, 30, test
            if " == " not in test and " != " not in test:
                yield from ((Slip.CONDITION, 32, f"{test} {word} ({self.text})") for word in ("and", "or"))

    # Its surroundings

    @functools.cached_property
    def _variables(self) -> dict[str, Any]:
        found = self.trace.variables(self.node)
        if not flow.writes_in_place(self.statement) or hasattr(self.statement, "body"):
            return found
        # A list that is put inside itself has no end, and numpy would look for one.
        used = {n.id for n in ast.walk(self.statement) if isinstance(n, ast.Name)}
        return {n: v for n, v in found.items() if n not in used or not isinstance(v, list | dict)}

    def _names(self, sorts: set[Sort]) -> list[str]:
        return [name for name, value in self._variables.items() if sort_of(value) in sorts]

    @functools.cached_property
    def _derived(self) -> dict[str, Sort]:
        """Short expressions made of the variables: a length, an entry, a complement."""
        found = {}
        for name, value in self._variables.items():
            if sort_of(value) in SEQUENCES and len(value):
                found[f"len({name})"] = Sort.INTEGER
                for index in ["0", "-1", *self._indices, *(f"{i} {step} 1" for i in self._indices[-1:] for step in "+-")]:
                    found[f"{name}[{index}]"] = sort_of(_plainly(value[0]))
            if sort_of(value) is Sort.INTEGER and name not in self._indices:
                found[f"{name} ** 0.5"] = Sort.FLOAT
            if sort_of(value) is Sort.ARRAY and value.ndim > 1:
                found[f"{name}.shape[-1] ** 0.5"] = Sort.FLOAT
                found |= dict.fromkeys([f"{name}.size", f"{name}.shape[-1]"], Sort.INTEGER)
            if sort_of(value) in (Sort.FLOAT, Sort.ARRAY):
                found[f"(1 - {name})"] = sort_of(value)
        return found

    @functools.cached_property
    def _indices(self) -> list[str]:
        """The counters of the loops around it."""
        around = list(self.draft.ancestors(self.node))
        loops = [*around, *(loop for node in around for loop in getattr(node, "generators", []))]
        targets = {ast.unparse(n.target).strip("(").partition(",")[0] for n in loops if isinstance(n, ast.For | ast.comprehension)}
        targets |= {m.id for n in loops if isinstance(n, ast.While) for m in ast.walk(n.test) if isinstance(m, ast.Name)}
        return [name for name in self._names({Sort.INTEGER}) if name in targets]

    @functools.cached_property
    def _role(self) -> Slip | None:
        """For what is, or is inside, an index, a loop's bound or an axis."""
        inner: ast.AST = self.node
        for outer in self.draft.ancestors(self.node):
            match outer:
                case ast.Subscript(ast.Attribute(attr="shape"), index) if index is inner:
                    return Slip.AXIS
                case ast.Subscript(slice=index) if index is inner:
                    return Slip.INDEX
                case ast.Slice() | ast.Call(func=ast.Name("range")):
                    return Slip.BOUNDS
                case ast.keyword("axis"):
                    return Slip.AXIS
                case ast.BinOp() | ast.UnaryOp() | ast.Tuple():
                    inner = outer
                case _:
                    return None
        return None

    @property
    def _is_test(self) -> bool:
        is_filter = self.node in getattr(self.parent, "ifs", [])
        return is_filter or getattr(self.parent, "test", None) is self.node or isinstance(self.parent, ast.BoolOp)

    @property
    def _is_passed_on(self) -> bool:
        calls = (n.func for n in self.draft.ancestors(self.node) if isinstance(n, ast.Call))
        return any(getattr(function, "id", "") in self.functions for function in calls)

    @property
    def _whole_text(self) -> str:
        return self.draft.text(self.node) if self.sort is not Sort.OTHER else runnable(self.draft.lines)

    @property
    def _is_module(self) -> bool:
        is_owner = isinstance(self.parent, ast.Attribute)
        return is_owner and isinstance(self.node, ast.Name | ast.Attribute) and not self._holds_data(self.node)

    def _holds_data(self, node: ast.expr) -> bool:
        values = self.trace.values.get(node, [])
        return not any(getattr(value, "type_name", "") == "module" for value in values)

    def _of(self, node: ast.expr) -> str:
        return f"({self.draft.text(node)})" if has_value(node) else self.draft.text(node)


def _alike(one: Sort | None, other: Sort) -> bool:
    return one is other or {one, other} <= NUMBERS or {one, other} == {Sort.ARRAY, Sort.LIST}


def _plainly(entry: Any) -> Any:
    return entry.item() if getattr(entry, "ndim", None) == 0 else entry


def _each_left_out(texts: list[str]) -> Iterator[list[str]]:
    return ([*texts[:i], *texts[i + 1 :]] for i in range(len(texts)))


def _each_pair_exchanged(texts: list[str]) -> Iterator[list[str]]:
    for i, j in itertools.combinations(range(len(texts)), 2):
        exchanged = texts[:]
        exchanged[i], exchanged[j] = texts[j], texts[i]
        yield exchanged
