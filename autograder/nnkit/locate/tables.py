"""What gets taken for what in Python and numpy, and what gets forgotten. Numbers are costs."""

import ast

from nnkit.locate.edit import Slip
from nnkit.locate.trace import Sort

Template = tuple[Slip, int, str]

SYMBOLS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.MatMult: "@",
    ast.BitXor: "^",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}
OTHER_OPERATORS = {
    "+": {"-": 10, "*": 11, "/": 15},
    "-": {"+": 10, "*": 12, "/": 12, "%": 18},
    "*": {"+": 11, "/": 10, "@": 10, "**": 10, "-": 15},
    "/": {"*": 10, "//": 10, "-": 14, "+": 16, "%": 16},
    "//": {"/": 10, "%": 10, "*": 16},
    "%": {"//": 10, "/": 14},
    "**": {"*": 10},
    "@": {"*": 10},
    "^": {"**": 10},
    "&": {"|": 10, "==": 12},
    "|": {"&": 10, "^": 12},
}
_ORDERS = ["<", "<=", ">", ">=", "==", "!="]
OTHER_COMPARISONS = {
    **dict.fromkeys(_ORDERS, _ORDERS),
    "is": ["==", "is not"],
    "is not": ["!=", "is"],
    "in": ["not in", "=="],
    "not in": ["in", "!="],
}
TESTS = ["is None", "is not None", "> 0", "< 0", "== 0", "== 1"]
TEXT_TESTS = ["isalpha", "isdigit", "isalnum"]

USUAL_CONSTANTS = ["0", "1", "1e-12", "1e-8", "1 - 1e-12", "__np__.e", "__np__.pi"]
USUAL_INTEGERS = [3, 4, 10, 12, 26, 60, 100, 180, 255, 1000]
PLAIN_VALUES: dict[Sort | None, list[str]] = {
    Sort.INTEGER: ["0", "1", "-1", "2"],
    Sort.FLOAT: ["0", "1", "0.5"],
    Sort.TRUTH: ["True", "False"],
    Sort.LIST: ["[]"],
    Sort.TEXT: ["''"],
}

_FAMILIES = [
    "sum mean max min prod median cumsum",
    "sum len",
    "std var",
    "argmax argmin max min",
    "argsort sort",
    "maximum minimum",
    "log log2 log10 log1p exp",
    "exp exp2 expm1 tanh",
    "sqrt square abs",
    "sin cos tan",
    "asin acos atan",
    "arcsin arccos arctan",
    "cumsum cumprod",
    "tile repeat",
    "fliplr flipud",
    "pop popleft",
    "radians degrees",
    "round floor ceil int float",
    "any all",
    "zeros ones empty",
    "zeros_like ones_like empty_like copy",
    "dot multiply outer",
    "add subtract",
    "vstack hstack column_stack concatenate array",
    "flatten ravel",
    "list set sorted reversed tuple",
    "append extend remove",
    "sort reverse",
    "keys values items",
    "lower upper strip",
    "strip lstrip rstrip",
    "ljust rjust",
    "split rsplit splitlines",
    "title capitalize",
    "union intersection difference",
    "isalpha isalnum isdigit islower isupper",
    "find rfind count index",
    "startswith endswith",
    "random standard_normal",
    "permutation shuffle",
]


def operator_slip(old: str, new: str) -> Slip:
    return Slip.SIGN if {old, new} == {"+", "-"} else Slip.OPERATOR


def relatives(name: str) -> list[str]:
    families = [family.split() for family in _FAMILIES]
    return list(
        dict.fromkeys(n for family in families if name in family for n in family if n != name)
    )


_AXES = [
    *({"axis": axis} for axis in ("0", "1", "None")),
    {"keepdims": "True"},
    *({"axis": axis, "keepdims": "True"} for axis in ("0", "1")),
]
_TIE_BREAKS = "-x[1], x[0]", "-x[0], x[1]", "-x[0], -x[1], x[2]", "-x[1], -x[2], x[0]"
_OPTIONS: dict[str, list[dict[str, str]]] = {
    "sum mean max min amax amin prod std var median argmax argmin norm any all": _AXES,
    "cumsum diff concatenate stack sort argsort flip roll": _AXES[:2],
    "std var": [{"ddof": "1"}],
    "sorted sort": [
        {"reverse": "True"},
        *({"key": f"lambda x: ({key})", "reverse": "False"} for key in _TIE_BREAKS),
    ],
    "sorted sort max min": [
        {"key": key} for key in ("lambda x: x[0]", "lambda x: x[1]", "abs", "len", "sum")
    ],
    "array asarray zeros ones empty full zeros_like ones_like empty_like eye": [
        {"dtype": "float"},
        {"dtype": "int"},
    ],
    "choice": [{"replace": "False"}],
    "round": [{"ndigits": "1"}, {"ndigits": "2"}],
    "triu tril": [{"k": "1"}, {"k": "-1"}],
    "enumerate": [{"start": "1"}],
    "convolve correlate": [{"mode": repr(mode)} for mode in ("full", "same", "valid")],
    "linspace": [{"endpoint": "False"}],
}
KEYWORD_SLIPS = {"axis": Slip.AXIS, "keepdims": Slip.SHAPE, "dtype": Slip.TYPE}


def options(name: str) -> list[dict[str, str]]:
    return [
        found for names, listed in _OPTIONS.items() if name in names.split() for found in listed
    ]


# By a function's name and the number of its operands, of which a method's object is the first.
REWRITTEN_CALLS: dict[tuple[str, int], list[Template]] = {
    ("append", 2): [(Slip.ORDER, 18, "{0}.insert(0, {1})")],
    ("insert", 3): [(Slip.ORDER, 12, "{0}.append({2})")],
    ("dot", 2): [(Slip.FUNCTION, 11, "{0} * {1}")],
    ("zip", 2): [(Slip.BOUNDS, 16, "__import__('itertools').zip_longest({0}, {1}, fillvalue=0)")],
    ("pop", 1): [(Slip.INDEX, 12, "{0}.pop(0)")],
    ("pop", 2): [
        (Slip.INDEX, 10, "{0}.pop()"),
        (Slip.FUNCTION, 12, "{0}.remove({1})"),
        (Slip.FUNCTION, 12, "{0}[{1}]"),
    ],
    ("remove", 2): [(Slip.FUNCTION, 12, "{0}.pop({1})")],
    ("range", 1): [
        (Slip.BOUNDS, 12, "range(1, {0})"),
        (Slip.BOUNDS, 13, "range(1, {0} + 1)"),
        (Slip.BOUNDS, 17, "range(-1, {0})"),  # round a cycle, from the last entry
        (Slip.ORDER, 18, "range({0})[::-1]"),
    ],
    ("range", 2): [
        (Slip.BOUNDS, 13, "range({0}, {1}, -1)"),
        (Slip.ORDER, 18, "range({0}, {1})[::-1]"),
    ],
    ("range", 3): [(Slip.ORDER, 14, "range({0}, {1}, {2})[::-1]")],
    ("len", 1): [(Slip.COUNT, 13, "__np__.size({0})"), (Slip.COUNT, 13, "len({0}[0])")],
    ("fromkeys", 3): [(Slip.SHARED, 12, "{{_: {2} for _ in {1}}}")],
    ("set", 1): [(Slip.FUNCTION, 14, "dict.fromkeys({0})")],
    ("copy", 1): [(Slip.SHARED, 12, "[entry.copy() for entry in {0}]")],
    ("list", 1): [(Slip.SHARED, 12, "[entry.copy() for entry in {0}]"), (Slip.SHAPE, 12, "[{0}]")],
    ("reshape", 2): [(Slip.SHAPE, 13, "{0}.T")],
    ("reshape", 3): [(Slip.SHAPE, 13, "{0}.T")],
    ("abs", 1): [(Slip.FUNCTION, 13, "{0} ** 2"), (Slip.FUNCTION, 14, "-{0}")],
    ("round", 1): [(Slip.FUNCTION, 15, "1 * ({0} > 0.5)")],
}
PRODUCTS = ["{0}.T @ {1}", "{0} @ {1}.T", "{1}.T @ {0}", "{1} @ {0}.T"]
FORMATS = ["", ":02d", ":03d", ":.0f", ":.1f", ":.2f"]
PLACEHOLDERS = ["", " ", "?", "_", "-", "*"]
MODULI = ["2", "10", "12", "24", "26", "60", "360"]
DRAWS = [
    "{rng}",
    "{rng}.{name}{all}",
    "{rng}.standard_normal(({given}))",
    "{rng}.permutation({given})",
]

ON_NUMBERS: list[Template] = [
    (Slip.SIGN, 14, "-{}"),
    *((Slip.OFF_BY_ONE, 21, text) for text in ("{} + 1", "{} - 1")),
    *((Slip.SCALE, 21, text) for text in ("{} * 2", "{} / 2")),
    *((Slip.TOO_LITTLE, 21, text) for text in ("{} ** 2", "1 - {}", "1 / {}")),
    (Slip.NEGATIVES, 21, "abs({})"),
]
_ON_FRACTIONS: list[Template] = [
    *((Slip.TOO_LITTLE, 21, f"__np__.{name}({{}})") for name in ("sqrt", "exp", "log", "radians")),
    *((Slip.SCALE, 23, text) for text in ("{} * 100", "{} / 100")),
    (Slip.NEGATIVES, 23, "__np__.maximum({}, 0)"),
    (Slip.GUARD, 22, "__np__.clip({}, 1e-12, 1 - 1e-12)"),
    (Slip.GUARD, 21, "__np__.nan_to_num({})"),
]
_ON_SEQUENCES: list[Template] = [
    (Slip.ORDER, 20, "{}[::-1]"),
    *((Slip.BOUNDS, 22, text) for text in ("{}[1:]", "{}[:-1]")),
    *((Slip.INDEX, 21, text) for text in ("{}[0]", "{}[-1]")),
    (Slip.TOO_LITTLE, 23, "len({})"),
]
WRAPPERS: dict[Sort | None, list[Template]] = {
    Sort.TRUTH: [(Slip.CONDITION, 15, "not {}"), (Slip.TYPE, 20, "int({})")],
    Sort.INTEGER: [
        *ON_NUMBERS,
        (Slip.TYPE, 22, "float({})"),
        (Slip.TYPE, 22, "bool({})"),
        (Slip.CONDITION, 22, "not {}"),
        (Slip.TYPE, 22, "str({})"),
        (Slip.SCALE, 23, "{} / 100"),
        (Slip.NEGATIVES, 23, "max({}, 0)"),
        (Slip.SCALE, 24, "{} * 10"),
        *((Slip.TOO_LITTLE, 21, f"__np__.{name}({{}})") for name in ("sqrt", "radians")),
    ],
    Sort.FLOAT: [
        *ON_NUMBERS,
        *_ON_FRACTIONS,
        (Slip.TYPE, 22, "int({})"),
        *((Slip.ROUNDING, 23, text) for text in ("round({}, 2)", "round({}, 1)", "round({})")),
        (Slip.TOO_LITTLE, 23, "__np__.degrees({})"),
    ],
    Sort.ARRAY: [
        (Slip.SHAPE, 13, "{}.T"),
        *ON_NUMBERS,
        *_ON_FRACTIONS,
        *_ON_SEQUENCES,
        *(
            (Slip.SHAPE, 20, f"{{}}.{call}")
            for call in ("ravel()", "reshape(-1, 1)", "reshape(1, -1)")
        ),
        *((Slip.TYPE, 20, f"{{}}.{call}") for call in ("astype(int)", "astype(float)", "tolist()")),
        (Slip.SHARED, 12, "{}.copy()"),
        *((Slip.TOO_LITTLE, 20, f"{{}}.{call}") for call in ("sum()", "mean()", "max()")),
        *((Slip.TOO_LITTLE, 23, f"{{}}.sum({given})") for given in ("0", "1", "0, keepdims=True")),
        (Slip.TOO_LITTLE, 24, "{} - {}.mean(0)"),
        (Slip.SORTING, 23, "__np__.sort({})"),
        (Slip.TOO_LITTLE, 23, "__np__.cumsum({})"),
        (Slip.GUARD, 22, "{} - {}.max(-1, keepdims=True)"),
    ],
    Sort.LIST: [
        (Slip.SHARED, 12, "{}[:]"),
        (Slip.SHARED, 20, "[entry.copy() for entry in {}]"),
        (Slip.TYPE, 20, "__np__.array({})"),
        (Slip.TYPE, 20, "list({})"),  # it may be a tuple
        *_ON_SEQUENCES,
        *(
            (Slip.TOO_LITTLE, 21, f"{name}({{}})")
            for name in ("sum", "max", "min", "''.join", "' '.join")
        ),
        (Slip.SORTING, 21, "sorted({})"),
        (Slip.SORTING, 22, "sorted({}, reverse=True)"),
        (Slip.DUPLICATES, 22, "list(dict.fromkeys({}))"),
        (Slip.SHAPE, 23, "[{}]"),
        *((Slip.OFF_BY_ONE, 26, f"[_ {step} for _ in {{}}]") for step in ("+ 1", "- 1")),
    ],
    Sort.TEXT: [
        *_ON_SEQUENCES,
        *((Slip.CAPITALS, 20, text) for text in ("{}.lower()", "{}.upper()")),
        (Slip.CHARACTERS, 20, "{}.strip()"),
        (Slip.TOO_LITTLE, 20, "{}.split()"),
        (Slip.TYPE, 21, "int({})"),
        (Slip.FORMAT, 21, "{}.zfill(2)"),
        (Slip.CHARACTERS, 24, "''.join(filter(str.isalpha, {}))"),
        (Slip.CHARACTERS, 24, "''.join(filter(str.isalnum, {}))"),
    ],
    Sort.GENERATOR: [(Slip.CHANCE, 18, "type({})({}.bit_generator.jumped(0))")],  # the same draws
    Sort.DICT: [
        (Slip.SHARED, 12, "dict({})"),
        *((Slip.TOO_LITTLE, 21, f"{{}}.{name}()") for name in ("values", "items")),
        (Slip.SORTING, 21, "sorted({})"),
    ],
    Sort.OTHER: [
        (Slip.TYPE, 20, "list({})"),
        (Slip.SORTING, 21, "sorted({})"),
        (Slip.ORDER, 21, "list({})[::-1]"),
    ],
}
