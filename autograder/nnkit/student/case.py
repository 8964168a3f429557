"""`case`: the smallest call that fails, as Python to paste under the function."""

import io
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np

from nnkit import files
from nnkit.contract.call import Call
from nnkit.contract.compare import size_of
from nnkit.course.answer import Answer
from nnkit.engine.engine import Engine
from nnkit.engine.scoring import Scoring
from nnkit.errors import UserError
from nnkit.explain import show
from nnkit.explain.evidence import Evidence
from nnkit.explain.message import status_of
from nnkit.i18n import _
from nnkit.sandbox.plain import is_generator
from nnkit.sandbox.script import source_of

LONGEST = 2000  # entries of an array that is written out. A longer one goes into a file.
WIDTH = 88
_IMPORTS = {
    "deque(": "from collections import deque",
    "math.": "import math",
    "np.": "import numpy as np",
}


def failing_call(engine: Engine, answer: Answer, folder: Path, only: Collection[str] = ()) -> str:
    """Empty if all passes. `folder` takes the arrays that are too long to print."""
    scorings: list[Scoring] = []
    engine.observe = scorings.append
    if not (first := engine.mark(answer, only).first_to_fix):
        return ""
    told = scorings[0].explanations.get(first.name) if scorings else None
    if not told or not (evidence := told.evidence):
        message = _("There is no failing call to show yet: {name} is {verdict}. See: nnkit check")
        raise UserError(message.format(name=first.name, verdict=first.verdict))
    writer = _Writer(evidence, folder / f"{engine.exercise.id}_case.npz")
    if first.mistake == "memory":  # it fails only after another call
        position = evidence.calls.index(evidence.first)
        return writer.script([evidence.calls[max(0, position - 1)], evidence.first])
    alike = [call for call in evidence.failing if status_of(call) is status_of(evidence.first)]
    return writer.script([min(alike, key=lambda call: size_of(call.arguments))])


class _Writer:
    """The arguments get no names of their own, which could hide one of the student's."""

    def __init__(self, evidence: Evidence, path: Path) -> None:
        self.contract, self.path = evidence.contract, path
        self.preparation: list[str] = []
        self.stored: dict[str, Any] = {}

    def script(self, calls: list[Call]) -> str:
        lines = [line for call in calls for line in self._call(call)]
        code = "\n".join([*self.preparation, *lines, *self._outcome(calls[-1])])
        if self.stored:
            buffer = io.BytesIO()
            np.savez_compressed(buffer, **self.stored)
            files.write(self.path, buffer.getvalue())
        imports = [line for prefix, line in _IMPORTS.items() if prefix in code]
        return "\n".join([*imports, "", code]).strip()

    def _call(self, call: Call) -> list[str]:
        named = zip(show.parameters(self.contract, call), call.arguments)
        if script := call.case.script:
            lines = [f"{name} = {self._literal(value, 4)}" for name, value in named]
            lines += [
                f"print({s})" if i in script.watched else s for i, s in enumerate(script.lines)
            ]
            return [
                "def failing_case():",
                *(f"    {line}" for line in lines),
                "",
                "",
                "failing_case()",
            ]
        lines = [f"    {self._literal(value, 4)},  # {name}" for name, value in named]
        return [f"print({call.function}(", *lines, "))"] if lines else [f"print({call.function}())"]

    def _outcome(self, call: Call) -> list[str]:
        """As comments."""
        breach, lines = call.breach, []
        is_worked_out = breach and breach.difference and not breach.form_only
        expected = breach.expected if breach and is_worked_out else call.expected
        if expected is not None and size_of(expected) <= LONGEST // 10:
            lines += _("expected: {value}").format(value=self._literal(expected, 0)).split("\n")
        elif expected is not None:
            lines.append(_("expected: {value}").format(value=show.description(expected)))
        if breach and breach.cause:
            lines += breach.cause.text.split("\n")
        names = show.parameters(self.contract, call)
        if changed := ", ".join(names[position] for position in call.outcome.changed):
            lines.append(_("It must not change {names}.").format(names=changed))
        return [f"# {line}" for line in lines]

    def _literal(self, value: Any, indent: int) -> str:
        if isinstance(value, np.ndarray):
            return self._array(value, indent)
        if isinstance(value, np.generic):
            return (
                f"np.{value.dtype.name.replace('bool', 'bool_')}({self._literal(value.item(), 0)})"
            )
        if isinstance(value, float) and not np.isfinite(value):
            return f'float("{value}")'
        if callable(value):
            name, source = f"case_{value.__name__}", str(source_of(value))
            self.preparation.append(source.replace(value.__name__, name, 1) + "\n")
            return name
        if is_generator(value):
            name = f"case_rng{len(self.preparation) + 1}"
            self.preparation.append(f"{name} = np.random.default_rng()")
            self.preparation.append(f"{name}.bit_generator.state = {value.bit_generator.state}")
            return name
        if isinstance(value, dict):
            items = [f"{key!r}: {self._literal(entry, indent + 4)}" for key, entry in value.items()]
            return _enclosed("{", items, "}", indent)
        if isinstance(value, list | tuple):
            items = [self._literal(entry, indent + 4) for entry in value]
            if isinstance(value, list):
                return _enclosed("[", items, "]", indent)
            return f"({items[0]},)" if len(items) == 1 else _enclosed("(", items, ")", indent)
        return repr(value)

    def _array(self, array: np.ndarray, indent: int) -> str:
        if array.size > LONGEST:
            name = f"array{len(self.stored) + 1}"
            self.stored[name] = array
            return f"np.load({str(self.path.resolve())!r})[{name!r}]"
        if array.flags.fnc:  # stored column by column, which may be the very reason that it fails
            return f"{self._array(array.T, indent)}.T"
        if not array.size:
            return f"np.zeros({array.shape}, dtype={array.dtype.name!r})"
        is_usual = array.dtype.name in ("float64", "int64", "bool")
        kind = "" if is_usual else f", dtype={array.dtype.name!r}"
        return f"np.array({self._literal(array.tolist(), indent)}{kind})"


def _enclosed(opening: str, items: list[str], closing: str, indent: int) -> str:
    """On one line if it fits; or else in as few as it takes."""
    flat = ", ".join(items)
    if indent + len(flat) <= WIDTH - 12 and "\n" not in flat:
        return opening + flat + closing
    rows: list[str] = []
    for item in items:
        if rows and len(rows[-1] + item) < WIDTH - indent - 6 and item[-1] not in ")]}":
            rows[-1] += f" {item},"
        else:
            rows.append(f"{item},")
    margin = "\n" + " " * indent
    return opening + "".join(f"{margin}    {row}" for row in rows) + margin + closing
