"""The code that a grader may send with a case: steps to play, and functions as arguments.

Both travel as text, and are run in the student's process. Only plain data comes back.
"""

import ast
import builtins
import functools
import inspect
import math
import textwrap
import types
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

AT_HAND = {"np": np, "math": math}  # all that such code may use, with the builtins


@dataclass(frozen=True)
class Script:
    """Its result is a list: the value of each line that is `watched`, as it was at that moment."""

    lines: tuple[str, ...]
    names: tuple[str, ...]  # of the case's arguments
    uses: tuple[str, ...] = ()  # the answer's functions and classes
    watched: tuple[int, ...] = ()
    changes: tuple[int, ...] = ()  # the positions of the arguments that are meant to change

    def play(
        self, find: Callable[[str], Any], arguments: list[Any], keep: Callable[[Any], Any]
    ) -> list[Any]:
        """`keep` takes a copy of a value, which a later step may change."""
        names = (
            AT_HAND | {name: find(name) for name in self.uses} | dict(zip(self.names, arguments))
        )
        values = []
        for position, line in enumerate(self.lines):
            value = eval(_compiled(line), names)
            if position in self.watched:
                values.append(keep(value))
        return values


@functools.lru_cache(maxsize=1000)
def _compiled(line: str) -> types.CodeType:
    return compile(line, "<step>", "eval" if is_expression(line) else "exec")


def is_expression(line: str) -> bool:
    return [type(statement) for statement in ast.parse(line).body] == [ast.Expr]


def source_of(function: types.FunctionType) -> str | None:
    """None unless it stands alone: written with def, and using nothing from around it."""
    if hasattr(function, "nnkit_source"):
        return function.nnkit_source
    if function.__name__ == "<lambda>" or function.__closure__:
        return None
    if _globals_read(function.__code__) - AT_HAND.keys() - vars(builtins).keys():
        return None
    return textwrap.dedent(inspect.getsource(function))


def _globals_read(code: types.CodeType) -> set[str]:
    import dis

    names = {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"}
    inner = (constant for constant in code.co_consts if isinstance(constant, types.CodeType))
    return names.union(*map(_globals_read, inner))


@functools.lru_cache(maxsize=100)
def function_from(name: str, source: str) -> Any:
    names: dict[str, Any] = dict(AT_HAND)
    exec(compile(source, "<given>", "exec"), names)
    names[name].nnkit_source = source
    return names[name]
