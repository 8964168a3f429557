"""For a fault that no small edit repairs: puts the reference's values in place of an expression's.

If the result comes right, all that follows that expression is sound, and the fault is in it or in
what it reads. Where all that it reads is right too, the line is known.
"""

import ast
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from nnkit.contract.compare import is_number, numbers_in
from nnkit.locate import flow
from nnkit.locate.draft import main_expression, row_of
from nnkit.locate.edit import Edit, Slip
from nnkit.locate.lab import Lab
from nnkit.locate.landmarks import MOST_VISITS, Reference, Series, marks_in
from nnkit.locate.trace import has_value, parts

FAILING, PASSING = 5, 2  # calls
_COMMON = set(map(float, range(-20, 21)))  # any program meets these by chance
_FILL = "(({own}) if (__new__ := __given__({series}, __visit__)) is None else __new__)"


class Substitution:
    def __init__(self, lab: Lab, reference: Reference) -> None:
        self.lab, self.draft = lab, lab.draft
        failing = lab.spread(reference.failing, FAILING)
        calls = [*failing, *lab.spread(reference.passing, PASSING)] if failing else []
        self.known = {call: reference.known(call) for call in calls}
        self.values = {call: lab.trace(lab.draft, call, most=MOST_VISITS).values for call in calls}

    def narrow(self) -> tuple[Edit | None, set[int]]:
        """The place of the fault, if only one is left; and the rows that are left."""
        behind = {cut: flow.rows_behind(self.draft, cut, self._is_right) for cut in self._cuts()}
        for cut, rows in behind.items():
            rows |= flow.tests_ahead(self.draft, cut)  # another value may only steer past the fault
        alone = [cut for cut, rows in behind.items() if len(rows) == 1]
        alone = [cut for cut in alone if not flow.only_hands_over(self.draft.statement(cut))]
        alone = [
            cut
            for cut in alone
            if not isinstance(cut, ast.Name) or self.draft.whole_around(cut) is cut
        ]
        # The first wrong value; or else a right one, to which something more had to be done.
        fitting = [cut for cut in alone if not self._is_right(cut)]
        fitting = fitting or [cut for cut in alone if self._is_final(cut, behind)]
        if fitting:
            part = min(fitting, key=lambda cut: (row_of(cut), len(self.draft.text(cut))))
            return Edit(self.draft, Slip.FORMULA, 0, row_of(part), part), {row_of(part)}
        return None, min(
            (rows for rows in behind.values() if len(rows) > 1), key=len, default=set()
        )

    def _is_final(self, cut: ast.expr, cuts: Iterable[ast.expr]) -> bool:
        """An array that is worked out, and that no later line could as well be blamed for."""
        written = flow.written_by(self.draft.statement(cut))
        later = (self.draft.statement(other) for other in cuts if row_of(other) > row_of(cut))
        arrays = (v for values in self.values.values() for v in values[cut])
        return (
            isinstance(cut, ast.BinOp | ast.Call)
            and all(isinstance(value, np.ndarray) for value in arrays)
            and not any(flow.written_by(statement) & written for statement in later)
        )

    def _cuts(self) -> list[ast.expr]:
        """The expressions where one series of the reference's puts every call right."""
        if len(self.known) < 2:
            return []
        first = next(iter(self.known))
        hopes = [
            (node, position, way)
            for node in filter(self._is_replaceable, parts(self.draft))
            for position, series in enumerate(self.known[first].series)
            for way in _WAYS
            if _fits(way(series, own := self.values[first][node]), own)
        ]
        for call, known in self.known.items():
            edits = {}
            given: list[Series] = []
            for node, position, way in hopes:
                text = _FILL.format(own=self.draft.text(node), series=len(given))
                edits[Edit(self.draft, Slip.FORMULA, 0, row_of(node), node, text)] = (
                    node,
                    position,
                    way,
                )
                given.append(way(known.series[position], self.values[call][node]))
            hopes = [edits[edit] for edit in self.lab.mending(list(edits), call, given)]
        return list(dict.fromkeys(node for node, _position, _way in hopes))

    def _is_replaceable(self, node: ast.expr) -> bool:
        statement = self.draft.statement(node)
        whole, around = main_expression(statement), [node, *self.draft.ancestors(node)]
        if whole not in around or not has_value(node) or isinstance(node, ast.Constant):
            return False
        if isinstance(statement, ast.For):  # a loop over the finished list would hide any fault
            return node is whole and self.draft.text(node).startswith("range(")
        inside = around[1 : around.index(whole) + 1]
        if any(hasattr(outer, "generators") or isinstance(outer, ast.Lambda) for outer in inside):
            return False  # it is worked out many times for each visit to the hole
        # To start from the finished list, in place of the argument or of [], would hide any fault.
        starts = [(self.known[c], v) for c, values in self.values.items() for v in values[node][:1]]
        is_a_start = all(known.is_given(value) or _is_empty(value) for known, value in starts)
        return not is_a_start and not (isinstance(statement, ast.Expr) and node is whole)

    def _is_right(self, node: Any) -> bool:
        """Whether it is worth something that the reference computes too, in every call."""
        is_telling = False
        for call, known in self.known.items():
            values = self.values[call].get(node, [])
            if values and is_number(values[0]):
                marks = marks_in(values[:3])
                is_telling |= bool(marks - known.given - _COMMON)
                # A lone number that is a mere entry of the reference's array is no sign.
                if not marks <= (known.marks if len(values) > 1 else known.lone):
                    return False
            elif values and isinstance(values[0], np.ndarray):
                is_telling |= not known.is_given(values[0])
                if not all(map(known.has, values[:3])):
                    return False
        return is_telling or self._is_a_series(node)

    def _is_a_series(self, node: Any) -> bool:
        """Whole numbers, lists and text must match one expression of the reference's throughout."""

        def entries(series: Series) -> Any:
            return numbers_in(series).tolist() or repr(series)

        ours = [values.get(node, []) for values in self.values.values()]
        columns = zip(*(known.series for known in self.known.values()))
        wanted = list(map(entries, ours))
        return any(ours) and any(wanted == list(map(entries, column)) for column in columns)


def _is_empty(value: Any) -> bool:
    return isinstance(value, list | dict | str) and not value


def _is_numeric(value: Any) -> bool:
    return is_number(value) or isinstance(value, np.ndarray)


def _in_pieces(series: Series, own: Series) -> Series:
    """The same numbers, cut up like the student's: a loop may work out one entry at a time."""
    if not own or not all(map(_is_numeric, own)):
        return []
    shapes = [getattr(value, "shape", ()) for value in own]
    sizes = [getattr(value, "size", 1) for value in own]
    if shapes == [getattr(value, "shape", ()) for value in series]:
        return []
    if sum(sizes) != sum(getattr(value, "size", 1) for value in series):
        return []
    numbers = numbers_in(series)
    if sum(sizes) != len(numbers):
        return []
    pieces = np.split(numbers, np.cumsum(sizes)[:-1])
    return [piece.reshape(shape)[()] for piece, shape in zip(pieces, shapes)]


def _negated(series: Series, own: Series) -> Series:
    series = _in_pieces(series, own) or series
    are_floats = all(_is_numeric(value) and np.asarray(value).dtype == float for value in series)
    return [-value for value in series] if are_floats else []


_WAYS: list[Callable[[Series, Series], Series]] = [
    lambda series, own: series,
    lambda series, own: series[::-1] if len(series) > 1 else [],
    _in_pieces,
    _negated,
]


def _fits(series: Series, own: Series) -> bool:
    """Worth a try: about as many values, and of a like kind."""
    if not series or not own or abs(len(series) - len(own)) > 1:
        return False
    if _is_numeric(series[0]) and _is_numeric(own[0]):
        return len(own) == 1 or np.shape(series[0]) == np.shape(own[0])
    return type(series[0]) is type(own[0])
