"""Make small changes to each reference solution, and see whether the tests notice.

python benchmarks/mutate.py [EX...]

Each mutant meets its own function's visible checks alone, then its hidden graders alone.
One that passes either must be listed in equivalent_mutants.toml, with the reason why it is right.
"""

import argparse
import ast
import contextlib
import copy
import difflib
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec

from nnkit.contract.attempt import attempting
from nnkit.contract.contract import Contract
from nnkit.course.answer import Answer
from nnkit.course.model import Course, Exercise, load_module, read_text
from nnkit.engine.suite import VISIBLE_SEED, Suite, with_suite
from nnkit.sandbox.interface import Sandbox
from nnkit.sandbox.launch import new_sandbox

EQUIVALENT = Path(__file__).with_name("equivalent_mutants.toml")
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


def replacements(node: ast.AST, names: list[str]) -> Iterator[ast.AST]:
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
        case ast.stmt() if not isinstance(node, ast.FunctionDef):
            yield ast.Pass()


def mutants(function: ast.FunctionDef) -> dict[str, str]:
    """The source of each mutant, under a name that shows the line changed."""
    names = [argument.arg for argument in function.args.args]
    names += [n.id for n in ast.walk(function) if isinstance(n, ast.Name) and _is_stored(n)]
    original = ast.unparse(function)
    found: dict[str, str] = {}
    for node in ast.walk(function):
        for new in replacements(node, list(dict.fromkeys(names))):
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
    old, new = (next(line[1:].strip() for line in lines if line[0] == sign) for sign in "-+")
    return f"no {old}" if new == "pass" else new


def survivals(exercise: Exercise, sandbox: Sandbox) -> dict[str, list[str]]:
    """For each mutant, the sets of tests that it passes: "visible", "hidden", both or neither."""
    contract = Contract(exercise)
    found: dict[str, list[str]] = {}

    def passed(suite: Suite, function: str, source: str) -> list[str]:
        answer = Answer.of(f"{exercise.reference}\n\n{source}")
        sets = {VISIBLE_SEED: suite.visible, "hidden": suite.hidden}
        with attempting(contract, answer, sandbox) as attempt:
            return [
                seed
                for seed, tests in sets.items()
                if all(t.run(attempt, seed) is None for t in tests if t.function == function)
            ]

    def work(suite: Suite) -> None:
        for node in ast.parse(read_text(exercise.private / "reference.py")).body:
            if isinstance(node, ast.FunctionDef) and node.name in exercise.functions:
                if len(passed(suite, node.name, ast.unparse(node))) < 2:
                    sys.exit(f"{exercise.id}: the reference's {node.name} fails its own tests.")
                found.update(
                    {k: passed(suite, node.name, code) for k, code in mutants(node).items()}
                )

    with_suite(contract, load_module(exercise.grader), work)
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exercises", nargs="*", metavar="EX")
    course, unexplained = Course.installed(), 0
    equivalent = msgspec.toml.decode(read_text(EQUIVALENT))
    with contextlib.closing(new_sandbox()) as sandbox:
        for name in parser.parse_args().exercises or course.exercises:
            found, listed = survivals(course[name], sandbox), equivalent.get(course[name].id, {})
            alive = {mutant: sets for mutant, sets in found.items() if sets}
            real = [m for m in alive if m not in listed and m.partition(":")[0] not in listed]
            print(
                f"{name}: {len(found)} mutants, {len(found) - len(alive)} killed, "
                f"{len(alive) - len(real)} meet the contract, {len(real)} survive"
            )
            for mutant in real:
                print(f"  passes {' and '.join(alive[mutant])}: {mutant}")
            unexplained += len(real)
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
