"""Asks a failing call again in an equivalent way. If that comes right, the change tells why."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from nnkit.contract.call import Breach, Call, Case, Cause
from nnkit.contract.compare import is_number
from nnkit.explain.evidence import Evidence
from nnkit.i18n import _
from nnkit.sandbox.runner import Outcome

CONFIRMATIONS = 3  # failing calls to try: a result of 0 or 1 can come right by chance
FEW_ROWS = 10

Merge = Callable[[list[Any]], Any]


@dataclass
class Trial:
    cause: Cause
    cases: list[list[Any]]
    merges: tuple[Merge, ...] = (lambda results: results[0],)  # one of them gives the result back


class Arguments:
    """One call's arguments, and the equivalent ways to give them."""

    def __init__(self, evidence: Evidence, call: Call) -> None:
        self.named = evidence.named_arguments(call)
        self.arrays = {n: a for n, a in self.named.items() if isinstance(a, np.ndarray)}
        self.per_example = evidence.contract.declared("PER_EXAMPLE", call.function, [*self.arrays])
        lengths = {len(array) for array in self.arrays.values()}
        self.rows = lengths.pop() if len(lengths) == 1 else 0

    def changed(self, change: Callable[[Any], Any], names: Any) -> list[Any]:
        return [_each(change, a) if name in names else a for name, a in self.named.items()]

    def with_floats(self) -> Trial | None:
        floats = self.changed(_as_float, self.named)
        names = [n for (n, a), b in zip(self.named.items(), floats) if _kinds(a) != _kinds(b)]
        text = _(
            "It is right once the integers in {names} are written as floats. "
            "Are they handled apart, or do results go into an array of the same type?"
        )
        cause = Cause("fails_on_integers", text.format(names=", ".join(names)))
        return Trial(cause, [floats]) if names else None

    def in_row_order(self) -> Trial | None:
        names = [name for name, array in self.arrays.items() if array.flags.fnc]
        text = _(
            "{names} is a transposed array, and a plain copy of it gives the right result. "
            "On such an array, ravel and reshape make copies, and nditer goes column by column."
        )
        cause = Cause("fails_on_transposed", text.format(names=", ".join(names)))
        return Trial(cause, [self.changed(np.ascontiguousarray, names)]) if names else None

    def in_one_shape(self) -> Trial | None:
        shapes = {array.shape for array in self.arrays.values()}
        if shapes != {(self.rows,), (self.rows, 1)}:
            return None
        text = _(
            "It is right once {names} have the same shape. "
            "Combined with a column, a flat array gives a square: are both reshaped first?"
        )
        cause = Cause("broadcast_to_square", text.format(names=", ".join(self.arrays)))
        return Trial(cause, [self.changed(lambda array: array.reshape(-1, 1), self.arrays)])

    def by_columns(self) -> Trial | None:
        shapes: list[Any] = [getattr(argument, "shape", ()) for argument in self.named.values()]
        if len(set(shapes)) > 1 or len(shapes[0]) != 2 or shapes[0][1] < 2:
            return None
        text = _(
            "It is right on one column of {names} at a time. "
            "With several, are the columns mixed, compared with each other, or left out?"
        )
        cause = Cause("columns_mixed", text.format(names=", ".join(self.arrays)))
        cases = [[a[:, [j]] for a in self.arrays.values()] for j in range(shapes[0][1])]
        return Trial(cause, cases, (np.hstack, sum))

    def by_rows(self) -> Trial | None:
        if self.rows < 2:
            return None
        if self.rows > 10 * FEW_ROWS:
            step, name = FEW_ROWS, "fails_on_many_rows"
            text = _(
                "It is right on a few rows of {names} at a time, but not on so many. "
                "Does a total or a product go out of range, or is there a limit or a fixed size?"
            )
        else:
            step, name = 1, "rows_mixed"
            text = _(
                "It is right on one row of {names} at a time, so the rows are combined wrongly. "
                "Look at the axis of each sum, at each reshape, and at what a loop carries over."
            )
        parts = [np.arange(self.rows)[start : start + step] for start in range(0, self.rows, step)]
        cases = [self._rows(part) for part in parts]
        merges = np.concatenate, sum, lambda means: np.average(means, 0, list(map(len, parts)))
        return Trial(Cause(name, text.format(names=", ".join(self.per_example))), cases, merges)

    def by_numbers(self) -> Trial | None:
        (name, array), *others = self.named.items()
        if others or name not in self.arrays:
            return None
        text = _(
            "It is right on each number of {name} alone, but not on the array. "
            "Does one entry affect the others, or does *= change an array that has two names?"
        )
        cases = [[number] for number in array.ravel().tolist()]
        merge = (lambda numbers: np.reshape(numbers, array.shape),)
        return Trial(Cause("fails_on_arrays", text.format(name=name)), cases, merge)

    def with_the_row_twice(self) -> Trial | None:
        if self.rows != 1:
            return None
        text = _(
            "It is right when this one row is given twice. "
            "Is a single row squeezed, or handled by code of its own?"
        )
        merges = lambda twice: twice[0][:1], lambda twice: twice[0] / 2, lambda twice: twice[0]
        return Trial(Cause("fails_on_one_row", text), [self._rows([0, 0])], merges)

    def _rows(self, rows: Any) -> list[Any]:
        return self.changed(lambda array: array[rows], self.per_example)


_WAYS = [
    Arguments.with_floats,
    Arguments.in_row_order,
    Arguments.in_one_shape,
    Arguments.by_columns,
    Arguments.by_numbers,
    Arguments.by_rows,
    Arguments.with_the_row_twice,
]


def right_another_way(evidence: Evidence) -> Cause | None:
    if evidence.first.expected is None or not evidence.first.arguments:
        return None
    if any(call.case.script for call in evidence.calls):
        return None
    calls = evidence.failing[:CONFIRMATIONS]
    given = [Arguments(evidence, call) for call in calls]
    for way in _WAYS:
        trials = [trial for arguments in given if (trial := way(arguments))]
        if len(trials) == len(calls) and all(map(partial(_comes_right, evidence), calls, trials)):
            return trials[0].cause
    return None


def _comes_right(evidence: Evidence, call: Call, trial: Trial) -> bool:
    calls = evidence.ask([Case(arguments) for arguments in trial.cases])
    if any(again.failed for again in calls):
        return False
    for merge in trial.merges:
        with contextlib.suppress(Breach, TypeError, ValueError, IndexError):
            merged = Outcome(_merged([again.result for again in calls], merge))
            evidence.contract.rule(call.function)(Call(call.function, call.case, merged, None))
            return True
    return False


def _merged(results: list[Any], merge: Merge) -> Any:
    if isinstance(results[0], list):
        return [_merged(list(parts), merge) for parts in zip(*results, strict=True)]
    return merge(results)


def _each(change: Callable[[Any], Any], value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_each(change, item) for item in value)
    return change(value)


def _as_float(value: Any) -> Any:
    return value * 1.0 if is_number(value) or isinstance(value, np.ndarray) else value


def _kinds(value: Any) -> Any:
    return _each(lambda item: np.asarray(item).dtype.kind, value)
