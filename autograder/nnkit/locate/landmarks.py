"""The values that the reference passes through, on some of the visible cases.

`course build` stores them as bare data, in no telling order: none of the reference's code ships.
"""

import ast
import functools
from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from nnkit import files
from nnkit.contract.call import Call
from nnkit.contract.compare import is_number, numbers_in, size_of
from nnkit.explain.evidence import Evidence
from nnkit.locate.draft import Draft
from nnkit.locate.lab import Lab
from nnkit.locate.trace import bindings, has_value, parts
from nnkit.sandbox import plain

FILENAME = "values.json"
MOST_VISITS = 30  # to one expression, in one call
# In all the values of one call. Past the first few cases of a kind, only small calls are kept.
MOST_ENTRIES, FIRST_CASES, FEW_ENTRIES = 1500, 3, 200

Series = list[Any]  # the values of one expression, in one call


class Landmarks(files.Stored):
    # By kind, then by the case's position. One function's cases list their series in one order.
    kinds: dict[str, dict[str, list[Series]]] = {}

    @classmethod
    def of(cls, folder: Path) -> Landmarks:
        return files.load_or_new(folder / FILENAME, cls)

    def save(self, folder: Path) -> None:
        files.write(
            folder / FILENAME, msgspec.json.encode(self).replace(b']]},"', b']]},\n"') + b"\n"
        )

    def record(self, reference: Evidence) -> None:
        """`reference` has every call to one of its functions."""
        if not reference.calls[0].arguments:  # its values would be the very answer
            return
        draft = Draft.of(reference.attempt.answer.cells, reference.calls[0].function)
        nodes = [n for n in parts(draft) if has_value(n) and not isinstance(n, ast.Constant)]
        nodes += [n for n, _statement in bindings(draft) if isinstance(n, ast.expr)]
        found: dict[tuple[str, int], list[Series]] = {}
        for call, position in _positions(reference.calls):
            if size_of(call.arguments) < MOST_ENTRIES:
                trace = Lab(reference, draft).trace(draft, call, nodes, MOST_VISITS)
                found[call.kind, position] = [_stored(trace.values[node]) for node in nodes]
        columns = {repr(column): column for column in zip(*found.values()) if any(column)}
        rows = zip(*(columns[key] for key in sorted(columns)))
        for (kind, position), row in zip(found, rows):
            if size_of(plain.from_json(list(row))) <= (
                MOST_ENTRIES if position < FIRST_CASES else FEW_ENTRIES
            ):
                self.kinds.setdefault(kind, {})[str(position)] = list(row)


def _positions(calls: list[Call]) -> Iterator[tuple[Call, int]]:
    """Each within its kind."""
    counts: dict[str, int] = {}
    for call in calls:
        counts[call.kind] = counts.get(call.kind, -1) + 1
        yield call, counts[call.kind]


def _stored(series: Series) -> Any:
    tree = plain.to_json(series)
    is_data = not any(word in repr(tree) for word in ("'other'", "'rng'", "inf", "nan"))
    return _rounded(tree) if is_data else []


def _rounded(tree: Any) -> Any:
    """The last digits differ from one machine to another."""
    if isinstance(tree, dict):
        return {tag: _rounded(content) for tag, content in tree.items()}
    if isinstance(tree, list | tuple):
        return list(map(_rounded, tree))
    return float(f"{tree:.11g}") if isinstance(tree, float) else tree


class Reference:
    """The landmarks of the calls that a student's function was given. Read on first use."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._known: dict[Call, Known] = {}

    @functools.cached_property
    def _stored(self) -> dict[Call, Any]:
        kinds = Landmarks.of(self._evidence.contract.exercise.public).kinds
        found = {c: kinds.get(c.kind, {}).get(str(n)) for c, n in _positions(self._evidence.calls)}
        return {call: series for call, series in found.items() if series}

    @property
    def failing(self) -> list[Call]:
        return [call for call in self._stored if call.failed]

    @property
    def passing(self) -> list[Call]:
        return [call for call in self._stored if not call.failed]

    def known(self, call: Call) -> Known:
        if call not in self._known:
            self._known[call] = Known(call.arguments, plain.from_json(self._stored.get(call, [])))
        return self._known[call]


class Known:
    """All that the reference is given and computes, in one call."""

    def __init__(self, arguments: list[Any], series: list[Series]) -> None:
        self.series = series
        values = _with_entries([*series, *(value for found in series for value in found)])
        self.given = marks_in(arguments)
        self.marks = self.given | marks_in(values)
        self.lone = self.given | marks_in([v for found in series for v in found if is_number(v)])
        self._arguments = set(map(_contents, _with_entries(arguments)))
        self._contents = self._arguments | set(map(_contents, values))

    def has(self, value: Any) -> bool:
        """A table's entries may come in another order, and a flat array's in reverse."""
        if getattr(value, "ndim", 0) == 1:
            return marks_in(value) <= self.marks or marks_in(value[::-1]) <= self.marks
        return _contents(value) in self._contents

    def is_given(self, value: Any) -> bool:
        return _contents(value) in self._arguments

    def has_entries_of(self, value: Any) -> bool:
        """Give or take their signs."""
        unknown = self.strangers_in(value)
        return all(isinstance(mark, float) and -mark in self.marks for mark in unknown)

    def strangers_in(self, value: Any) -> set[Hashable]:
        return {mark for mark in marks_in(value) - self.marks if not isinstance(mark, tuple)}


def _with_entries(values: list[Any]) -> list[Any]:
    values = values + [entry for value in values if isinstance(value, list) for entry in value]
    return values + [row for value in values if getattr(value, "ndim", 0) > 1 for row in value]


def _contents(value: Any) -> Hashable:
    numbers = numbers_in(value)
    return tuple(sorted(map(_mark, numbers.tolist()))) or frozenset(marks_in(value))


def marks_in(value: Any) -> set[Hashable]:
    """What a value is known by, whatever its shape, and whether it is built whole or by entries."""
    if isinstance(value, np.ndarray):
        numbers = value.ravel().tolist()
        return {*map(_mark, numbers), *([tuple(map(_mark, numbers))] if len(numbers) > 1 else [])}
    if isinstance(value, dict):
        return marks_in(list(map(list, value.items())))
    if isinstance(value, list):
        is_flat = len(value) > 1 and all(is_number(v) or isinstance(v, str) for v in value)
        return set().union(*map(marks_in, value), [tuple(map(_mark, value))] if is_flat else [])
    return {_mark(value)} if is_number(value) or isinstance(value, str) else set()


def _mark(entry: Any) -> Any:
    return entry if isinstance(entry, str) else float(f"{entry:.5g}")
