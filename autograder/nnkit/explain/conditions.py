"""What the wrong calls, or the wrong entries of a result, have that the right ones lack."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from nnkit.contract.call import Cause, Condition
from nnkit.contract.compare import is_number, numbers_in
from nnkit.explain import show
from nnkit.explain.evidence import Evidence
from nnkit.i18n import _

CHANCE = 0.1  # that a condition unrelated to the fault would hold wherever it shows
LARGE = 20

# The cause, and for each call or entry, whether it meets the condition.
Split = tuple[Cause, np.ndarray]


def _tightest(conditions: Iterable[Split], wrong: np.ndarray, share: float) -> Cause | None:
    """Of those that every failure meets, and under which at least this share fails."""
    fitting = [
        (cause, holds)
        for cause, holds in conditions
        if holds[wrong].all() and wrong[holds].mean() >= share
        if holds.mean() ** wrong.sum() < CHANCE and holds.mean() < 0.9
    ]
    fewest = min((holds.sum() for _cause, holds in fitting), default=0)
    causes = [cause for cause, holds in fitting if holds.sum() == fewest]
    return causes[0] if len({cause.name for cause in causes}) == 1 else None


def only_some_entries(evidence: Evidence) -> Cause | None:
    """For a function that works entry by entry."""
    calls = evidence.calls
    if not all(
        (isinstance(value, np.ndarray) or is_number(value))
        and np.shape(value) == np.shape(call.expected)
        for call in calls
        for value in [call.result, call.expected, *call.arguments]
    ):
        return None
    masks = [
        ~np.isclose(numbers_in(c.result), numbers_in(c.expected), 1e-10, 1e-9) & c.failed
        for c in calls
    ]
    if not (wrong := np.concatenate(masks)).any():
        return None
    names = evidence.named_arguments(evidence.first)
    conditions = (
        condition
        for name, values in zip(names, zip(*(call.arguments for call in calls)))
        for condition in _regions(name, numbers_in(values), wrong)
    )
    return _tightest(conditions, wrong, share=0.3)


def _regions(name: str, values: np.ndarray, wrong: np.ndarray) -> Iterator[Split]:
    def cause(mistake: str, text: str, value: float = 0) -> Cause:
        return Cause(mistake, text.format(name=name, value=show.value(float(value))))

    text = _("It is wrong only where {name} is {value}.")
    yield from ((cause("wrong_at_one_value", text, at), values == at) for at in (0, 0.5, 1))
    text = _("It is wrong only where {name} is negative.")
    yield cause("wrong_for_negatives", text), values < 0
    text = _("It is wrong only where {name} is positive.")
    yield cause("wrong_for_positives", text), values > 0
    if values.min() >= 0 and values.max() <= 1:
        distance = np.abs(values - 0.5)
        text = _("It is wrong only where {name} is near 0 or 1. Is a guard or a limit too wide?")
        yield (
            cause("wrong_at_the_ends", text),
            distance >= np.clip(distance[wrong].min(), 0.4, 0.49995),
        )
        text = _("It is wrong only where {name} is near 0.5. Where is your border?")
        yield cause("wrong_at_the_border", text), distance <= min(0.05, distance[wrong].max())
    elif (values % 1).any():  # a whole number is more often a code than a size
        text = _("It is wrong only where {name} is far from 0. Is there a limit, or a shortcut?")
        yield cause("wrong_far_from_zero", text), np.abs(values) >= max(5, min(abs(values[wrong])))


def only_some_calls(evidence: Evidence) -> Cause | None:
    calls = evidence.alike  # what sets other steps apart is the steps, and not their arguments
    if not set(evidence.failing) <= set(calls):
        return None
    given = [evidence.named_arguments(call) for call in calls]
    own: list[Condition] = getattr(evidence.contract.checks, "conditions", list)()
    conditions = (
        (
            Cause(condition.mistake, condition.text.format(name=name)),
            np.array([name in named and bool(condition.holds(named[name])) for named in given]),
        )
        for condition in [*own, *_general_conditions()]
        for name in given[calls.index(evidence.first)]
    )
    return _tightest(conditions, np.array([call.failed for call in calls]), share=0.5)


def _repeats(value: Any) -> bool:
    rows = value.tolist() if isinstance(value, np.ndarray) else value
    if not isinstance(rows, list | tuple) or any(isinstance(row, np.ndarray) for row in rows):
        return False
    return len({*map(repr, rows)}) < len(rows)


def _general_conditions() -> list[Condition]:
    return [
        Condition(
            "fails_on_zero",
            lambda value: numbers_in(value).size and not numbers_in(value).any(),
            _("It fails only when {name} is 0 throughout."),
        ),
        Condition(
            "fails_on_zero",
            lambda value: not numbers_in(value).all(),
            _("It fails only when {name} holds a 0."),
        ),
        Condition(
            "fails_on_negatives",
            lambda value: (numbers_in(value) < 0).any(),
            _("It fails only with negative values in {name}."),
        ),
        Condition(
            "fails_on_large_values",
            lambda value: not is_number(value) and (np.abs(numbers_in(value)) > LARGE).any(),
            _("It fails only with large values in {name}."),
        ),
        Condition(
            "fails_on_repeats",
            _repeats,
            _("It fails only when a value repeats in {name}."),
        ),
    ]
