"""A constant may be wrong by any amount, so the right one is solved for, and not guessed."""

import ast
from collections.abc import Iterator

import numpy as np

from nnkit.contract.call import Call
from nnkit.contract.compare import numbers_in
from nnkit.locate.draft import row_of
from nnkit.locate.edit import Edit, Slip
from nnkit.locate.lab import Lab
from nnkit.locate.part import Part
from nnkit.locate.trace import Trace
from nnkit.sandbox.runner import Outcome

MOST_CONSTANTS, MOST_STEPS = 6, 8


def constant_edits(lab: Lab, trace: Trace, call: Call) -> Iterator[Edit]:
    for node, old in list(_constants(trace))[:MOST_CONSTANTS]:
        if new := _solved(lab, node, old, call):
            # Far from the old value, it may only make up for a factor that is missing elsewhere.
            cost = 14 if abs(new / old - 1) < 0.1 else 24
            yield Edit(lab.draft, Slip.CONSTANT, cost, row_of(node), node, f"({new:.7g})")


def _constants(trace: Trace) -> Iterator[tuple[ast.expr, float]]:
    """Apart from the small whole numbers, whose neighbours the other edits try."""
    for node, values in trace.values.items():
        match node:
            case ast.Constant(int() | float() as value) if values and value not in range(3):
                if not Part(trace, node, {}).role:
                    yield node, value


def _solved(lab: Lab, node: ast.expr, old: float, call: Call) -> float | None:
    """By the secant method, on the entry of the result that is the most wrong."""
    wanted, got = numbers_in(call.expected), numbers_in(call.result)
    if not wanted.size or got.shape != wanted.shape:
        return None
    entry = np.abs(got - wanted).argmax()
    last, last_gap, guess = old, (got - wanted)[entry], old * 1.01
    for _step in range(MOST_STEPS):
        edit = Edit(lab.draft, Slip.CONSTANT, 0, row_of(node), node, f"({guess!r})")
        reply = lab.trials([edit], call)[edit].reply
        if not reply or (got := numbers_in(Outcome.of(reply).value)).shape != wanted.shape:
            return None
        gap = (got - wanted)[entry]
        if abs(gap) <= 1e-11 * abs(wanted[entry]):
            return guess
        if gap == last_gap or not np.isfinite(gap):
            return None
        last, last_gap, guess = guess, gap, float(guess - gap * (guess - last) / (gap - last_gap))
    return None
