"""Edits of what is written out in the code: a number, a text, or the format of an f-string."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from nnkit.locate import tables
from nnkit.locate.draft import row_of
from nnkit.locate.edit import Slip
from nnkit.locate.part import Change, Part, each_left_out
from nnkit.locate.trace import Sort

_FIELD = re.compile(r"\{([^{}:]+)(:[^{}]*)?\}")  # of an f-string


def of_a_constant(part: Part, value: Any) -> Iterator[Change]:
    slip = part.role or Slip.CONSTANT
    if isinstance(value, bool):
        yield slip, 10, str(not value)
    elif isinstance(value, int | float):
        near = [value + 1, value - 1, 0, 1, -value] if value % 1 == 0 else [-value, 1 - value]
        cost = 10 if part.role else 11
        yield from ((slip, cost, str(other)) for other in dict.fromkeys(near))
        others = [-1, 2, 0.5, value * 10, value / 10, "__np__.inf", "-__np__.inf", "None"]
        if _is_matched(part):  # a value that never comes up would only turn the test off
            others = [-1, 2]
        is_a_limit = isinstance(part.parent, ast.Call)  # to lift one is to do without it
        for other in (found for found in others if found not in near):
            yield Slip.TOO_MUCH if is_a_limit and isinstance(other, str) else slip, 16, str(other)
        if abs(value) >= 1000 or 0 < abs(value) <= 0.001:  # the sign of an exponent
            yield slip, 12, str(1 / value)
        if value % 1:
            yield from ((slip, 12, other) for other in tables.USUAL_CONSTANTS)
        elif isinstance(value, int):
            yield from ((slip, 21, str(other)) for other in tables.USUAL_INTEGERS)
            yield Slip.TYPE, 15, f"{value}.0"
    elif isinstance(value, str):
        texts = ["", " ", value.lower(), value.upper(), value.capitalize(), value.strip()]
        texts = list(dict.fromkeys([*part.constants(str), *texts]))
        if ".replace(" in part.draft.lines[row_of(part.node)].text and value:
            texts.remove("")  # it would match between any two letters, and the text would explode
        yield from ((slip, 11, repr(text)) for text in texts[:20])
        yield from ((slip, 18, repr(text)) for text in _other_letters(part, value))
    if value is None or isinstance(value, bool):
        yield from ((slip, 15, other) for other in ("0", "-1", "True", "False", "None", "[]"))


def _is_matched(part: Part) -> bool:
    return any(isinstance(op, ast.Eq | ast.NotEq) for op in getattr(part.parent, "ops", []))


def _other_letters(part: Part, value: str) -> Iterator[str]:
    """For a set of characters, or a pattern, that has one too many or lacks some."""
    if not 1 < len(value) < 40:
        return
    yield from map("".join, each_left_out(list(value)))
    yield from (value + value.swapcase(), value.replace("a-z", "a-zA-Z"))
    yield from (value + letter for letter in letters_met(part))


def letters_met(part: Part) -> list[str]:
    met = "".join(part.variables[name] for name in part.names({Sort.TEXT}))
    return list(dict.fromkeys(met))[:20]


def of_an_f_string(part: Part) -> Iterator[Change]:
    text = part.text
    for field in _FIELD.finditer(text):
        for form in tables.FORMATS:
            yield (
                Slip.FORMAT,
                14,
                f"{text[: field.start()]}{{{field[1]}{form}}}{text[field.end() :]}",
            )
    for form in tables.FORMATS:
        yield Slip.FORMAT, 18, _FIELD.sub(rf"{{\1{form}}}", text)
