"""Values, calls and differences, as a student reads them."""

import re
from typing import Any

import numpy as np

from nnkit.contract.call import Call
from nnkit.contract.compare import Difference, Path, is_number
from nnkit.contract.contract import Contract
from nnkit.course.answer import Answer
from nnkit.i18n import _, ngettext
from nnkit.sandbox.plain import Other, is_generator

WIDTH = 72
MOST_ENTRIES = 16


def value(shown: Any, digits: int = 4) -> str:
    """The value itself where it is short, or else what it is."""
    text = _literal(shown, digits)
    return text if text and len(text) <= WIDTH else description(shown)


def description(shown: Any) -> str:
    if isinstance(shown, np.ndarray):
        return _("an array of shape {shape}").format(shape=shown.shape)
    if isinstance(shown, list | tuple):
        is_list = isinstance(shown, list)
        is_short = 0 < len(shown) <= 5 if is_list else 1 < len(shown) <= 5
        if is_short and all(isinstance(item, np.ndarray) for item in shown):
            text = _("a list of arrays of shapes {shapes}")
            text = text if is_list else _("a tuple of arrays of shapes {shapes}")
            return text.format(shapes=", ".join(str(item.shape) for item in shown))
        if not is_list:
            text = ngettext("a tuple of {count} entry", "a tuple of {count} entries", len(shown))
            return text.format(count=len(shown))
        text = ngettext("a list of {count} entry", "a list of {count} entries", len(shown))
        return text.format(count=len(shown))
    if isinstance(shown, Other):
        return _("an object of type {name}").format(name=shown.type_name)
    if is_generator(shown):
        return _("a random generator")
    if isinstance(shown, bool | np.bool_):
        return _("True or False")
    if is_number(shown):
        return _("one number")
    if shown is None:
        return "None"
    return _("a dict") if isinstance(shown, dict) else _("a piece of text")


def _literal(shown: Any, digits: int) -> str | None:
    if isinstance(shown, np.ndarray):
        inner = _literal(shown.tolist(), digits) if 0 < shown.size <= MOST_ENTRIES else None
        return inner and f"array({inner})"
    if isinstance(shown, list | tuple):
        if len(shown) > MOST_ENTRIES:
            return None
        items = [_literal(item, digits) for item in shown]
        if None in items:
            return None
        inside = ", ".join(map(str, items))
        return f"[{inside}]" if isinstance(shown, list) else f"({inside}{',' * (len(shown) == 1)})"
    if isinstance(shown, dict) and len(shown) <= MOST_ENTRIES:
        entries = {key: _literal(entry, digits) for key, entry in shown.items()}
        inside = ", ".join(f"{key!r}: {text}" for key, text in entries.items())
        return None if None in entries.values() else f"{{{inside}}}"
    if callable(shown):
        return _("the function {name}").format(name=shown.__name__)
    if isinstance(shown, set | frozenset | range | bytes):
        return repr(shown)
    if isinstance(shown, float | np.floating):
        # Enough digits that 0.9999999 is not shown as 1, nor 0.5000001 as 0.5.
        short = float(f"{shown:.{digits}g}")
        return f"{shown + 0:.{digits if short * 2 % 1 or short == shown else 12}g}"
    return str(shown) if is_number(shown) else repr(shown) if isinstance(shown, str) else None


def as_written(result: dict[str, Any]) -> dict[Any, Any]:
    """A result's keys arrive as text, even those that were whole numbers."""
    return {int(k) if re.fullmatch(r"-?\d{1,18}", str(k)) else k: v for k, v in result.items()}


def returned(call: Call) -> Any:
    return tuple(call.result) if call.outcome.is_tuple else call.result


def parameters(contract: Contract, call: Call) -> list[str]:
    script = call.case.script
    known = script.names if script else contract.exercise.parameters.get(call.function, [])
    return [*known, *["?"] * len(call.arguments)][: len(call.arguments)]


def signature(contract: Contract, call: Call) -> str:
    if call.case.script and call.function in contract.exercise.classes:
        return call.function
    return f"{call.function}({', '.join(parameters(contract, call))})"


def arguments(contract: Contract, call: Call) -> list[str]:
    """The arguments, packed into as few lines as they fit in."""
    lines: list[str] = []
    for name, argument in zip(parameters(contract, call), call.arguments):
        text = f"{name} = {_argument(argument)}"
        if lines and len(lines[-1]) + len(text) <= WIDTH:
            lines[-1] += f",  {text}"
        elif not is_generator(argument):
            lines.append(f"  {text}")
    return [*lines, *_steps(call)]


def _argument(shown: Any) -> str:
    """An array's shape says a good deal, but "a dict" says nothing, so that gets more room."""
    text = _literal(shown, 12 if is_number(shown) else 4)
    width = WIDTH if text and "array(" in text else 2 * WIDTH
    return text if text and len(text) <= width else description(shown)


def _steps(call: Call) -> list[str]:
    """As far as the first that goes wrong."""
    if not (script := call.case.script):
        return []
    found = call.breach.difference if call.breach else None
    end = script.watched[int(found.path[0])] + 1 if found and found.path else None
    return [f"  >>> {line}" for line in script.lines[:end]]


def result_names(contract: Contract, call: Call) -> list[str]:
    if script := call.case.script:
        return [script.lines[position] for position in script.watched]
    return contract.declared("RESULTS", call.function, [])


def part(contract: Contract, call: Call, path: Path, index: tuple[int, ...] = ()) -> str:
    """A part of the result, as the student would write it: d_biases[0][0, 2]."""
    name, names = _("result"), result_names(contract, call)
    if path and names and isinstance(path[0], int):
        name, path = names[path[0]], path[1:]
    inside = f"[{', '.join(map(str, index))}]" if index else ""
    return name + "".join(f"[{key!r}]" for key in path) + inside


def mismatch(contract: Contract, call: Call, found: Difference) -> str:
    got, expected, index = found.got, found.expected, found.index
    if not found.path:
        got = returned(call)
    if found.kind == "type" and not isinstance(got, list | tuple | dict | np.ndarray):
        is_simple = isinstance(expected, str) or is_number(expected)
        pair = value(got), value(expected) if is_simple else description(expected)
    elif isinstance(got, dict) and isinstance(expected, dict) and call.arguments:
        pair = value(as_written(got)), value(as_written(expected))
    elif found.kind == "length" and all(map(_is_a_short_list, (got, expected))):
        pair = value(got), value(expected)
    elif found.kind != "value":
        pair = description(got), description(expected)
    else:
        if index and (
            value(got) == value(expected) or description(got) in (value(got), value(expected))
        ):
            got, expected = got[index], expected[index]
        else:
            index = ()
        digits = next((n for n in range(4, 17) if value(got, n) != value(expected, n)), 4)
        pair = value(got, digits), value(expected, digits)
    if call.case.script:
        text = _("After the steps below, {part} is {got}; expected {expected}.")
    elif found.path or index:
        text = _("In {call}, {part} is {got}; expected {expected}.")
    else:
        text = _("{call} returned {got}; expected {expected}.")
    where = part(contract, call, found.path, index)
    return text.format(call=signature(contract, call), part=where, got=pair[0], expected=pair[1])


def _is_a_short_list(shown: Any) -> bool:
    text = _literal(shown, 4) if isinstance(shown, list | tuple) else None
    return bool(text and len(text) <= WIDTH // 2 + 4 and "array" not in text)


def place(answer: Answer, line: int) -> str:
    cell, number, _text = answer.locate(line)
    if cell is None:
        return _("line {line}").format(line=number)
    return _("cell {cell}, line {line}").format(cell=cell, line=number)


def code_line(answer: Answer, line: int) -> list[str]:
    text = answer.locate(line)[2].strip()
    return [f"  {place(answer, line)}:  {text[:100]}"] if text else []
