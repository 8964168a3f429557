"""Small changes to a reference. Graders that let one pass are weak, unless it is right too."""

import ast
import copy
import difflib
import math
from collections.abc import Iterator

from nnkit.contract.attempt import attempting
from nnkit.contract.contract import Contract
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise, load_module
from nnkit.engine.suite import VISIBLE_SEED, Suite, with_suite
from nnkit.sandbox.interface import Sandbox
from nnkit.source import without_docstrings

HIDDEN_SEED = "hidden"
PATIENCE = 0.25  # of the usual time limit: many a mutant never ends
SLOW_SHARE = 10  # a function with a time limit of its own gets this many times fewer mutants
OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Mult],
    ast.Mult: [ast.Add, ast.Div, ast.MatMult],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.MatMult: [ast.Mult],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Gt],
}
ATTRIBUTES = {
    "sum": "mean",
    "mean": "sum",
    "max": "min",
    "log": "log2",
    "exp": "exp2",
    "zeros": "ones",
    "standard_normal": "random",
}


def _replacements(node: ast.AST, names: list[str]) -> Iterator[ast.AST]:
    """What may stand in this node's place. `names` are the function's variables."""
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + step) for step in (1, -1))
        case ast.Constant(value=float(value)):
            yield from (ast.Constant(value * factor) for factor in (0, 2))
        case ast.Constant(value=str(value)):
            yield ast.Constant("B" if value == "A" else "A")
        case ast.Name(id=name, ctx=ast.Load()) if name in names:
            yield from (ast.Name(other) for other in names if other != name)
        case ast.UnaryOp(operand=inner) | ast.Attribute(value=inner, attr="T"):
            yield inner
        case ast.Attribute(value=owner, attr=name) if name in ATTRIBUTES:
            yield ast.Attribute(owner, ATTRIBUTES[name])
        case ast.BinOp(left=left, op=operator, right=right):
            yield from (left, right)
            yield from (ast.BinOp(left, new(), right) for new in OPERATORS.get(type(operator), []))
            if not isinstance(operator, ast.Add | ast.Mult):
                yield ast.BinOp(right, operator, left)
        case ast.Compare(left=left, ops=[test], comparators=rest):
            yield from (ast.Compare(left, [new()], rest) for new in OPERATORS.get(type(test), []))
        case ast.Call(func=function, args=arguments, keywords=keywords):
            yield from arguments[:1]
            if isinstance(function, ast.Attribute):
                yield function.value
            for dropped in keywords:
                yield ast.Call(function, arguments, [k for k in keywords if k is not dropped])
        case ast.stmt() if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield ast.Pass()


def mutants(function: ast.FunctionDef | ast.ClassDef) -> dict[str, str]:
    """The source of each mutant, under a name that shows the line changed."""
    names = [n.arg for n in ast.walk(function) if isinstance(n, ast.arg) and n.arg != "self"]
    names += [n.id for n in ast.walk(function) if isinstance(n, ast.Name) and _is_stored(n)]
    without_docstrings(function)
    original = ast.unparse(function)
    found: dict[str, str] = {}
    for node in ast.walk(function):
        for new in _replacements(node, list(dict.fromkeys(names))):
            # A deep copy takes from its memo whatever it believes it has already copied.
            source = ast.unparse(copy.deepcopy(function, {id(node): new}))
            if source != original:
                name = f"{function.name}: {_change(original, source)}"
                while found.setdefault(name, source) != source:
                    name += " (again)"
    return found


def _is_stored(name: ast.Name) -> bool:
    return isinstance(name.ctx, ast.Store)


def _change(original: str, source: str) -> str:
    lines = list(difflib.ndiff(original.splitlines(), source.splitlines()))
    old, new = (next((line[1:].strip() for line in lines if line[0] == sign), "") for sign in "-+")
    return f"no {old}" if new == "pass" else new


def trials(exercise: Exercise, sandbox: Sandbox, most: int) -> dict[str, list[str]]:
    """For up to `most` mutants of each function, which tests it passes: visible, hidden."""
    contract = Contract(exercise)
    found: dict[str, list[str]] = {}

    def passed(suite: Suite, function: str, source: str) -> list[str]:
        answer = Answer.of(f"{exercise.reference}\n\n{source}")
        sets = {VISIBLE_SEED: suite.visible, HIDDEN_SEED: suite.hidden}
        with attempting(contract, answer, sandbox, PATIENCE) as attempt:
            return [
                seed
                for seed, tests in sets.items()
                if all(t.run(attempt, seed) is None for t in tests if t.function == function)
            ]

    def work(suite: Suite) -> None:
        for node in ast.parse(exercise.own_reference).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in exercise.functions:
                every = list(mutants(node).items())
                count = most // SLOW_SHARE if node.name in exercise.outline.seconds else most
                step = max(1, math.ceil(len(every) / count))
                for name, source in every[::step]:
                    found[name] = passed(suite, node.name, source)

    with_suite(contract, load_module(exercise.grader), work)
    return found
