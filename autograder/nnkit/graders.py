"""What an exercise's graders and checks import."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from nnkit.contract.call import Condition as Condition
from nnkit.contract.chance import require_seeded as require_seeded
from nnkit.contract.chance import require_standard_normal as require_standard_normal
from nnkit.contract.steps import Steps
from nnkit.i18n import _

steps = Steps


def kind[T](function: str, **title: str) -> Callable[[T], T]:
    """Mark a test as one kind of case for `function`. Its title is given in each language."""

    def mark(test: Any) -> Any:
        test.nnkit_kind = function, title
        return test

    return mark


# More examples than a byte can count, yet few enough for a recursion, or a loop within a loop.
MANY = 270

# Draws have two decimals, so that a student can redo a failing case by hand.


def numbers(rng: np.random.Generator, *shape: int, limit: float = 2) -> Any:
    """Numbers of both signs from -limit to limit, none of them 0."""
    values = (rng.uniform(0.05, limit, shape) * rng.choice([-1, 1], shape)).round(2)
    return values if shape else float(values)


def probabilities(rng: np.random.Generator, *shape: int) -> np.ndarray:
    return rng.uniform(0.02, 0.98, shape).round(2)


def labels(rng: np.random.Generator, *shape: int) -> np.ndarray:
    """Zeros and ones: both, wherever there is room for both."""
    values = rng.integers(0, 2, shape)
    if values.size > 1:
        values.flat[rng.permutation(values.size)[:2]] = 0, 1
    return values


def quarters(rng: np.random.Generator, count: int, limit: int = 2) -> list[float]:
    """Multiples of 1/4, whose sums and products are exact."""
    return (rng.integers(-4 * limit, 4 * limit + 1, count) / 4).tolist()


def network(rng: np.random.Generator, sizes: list[int]) -> tuple[list[Any], list[Any]]:
    """Weights and biases for layers of these sizes, none of them 0."""
    weights = [numbers(rng, m, n, limit=1.5) for m, n in zip(sizes, sizes[1:])]
    return weights, [numbers(rng, 1, n, limit=1) for n in sizes[1:]]


def in_turn(first: tuple[Any, ...], second: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
    """From one case to the other, one argument at a time: a remembered result is then wrong."""
    return (second[:changed] + first[changed:] for changed in range(len(first) + 1))


def seeded(rng: np.random.Generator) -> np.random.Generator:
    """A generator to hand to the student: its state tells nothing of the class's secret."""
    return np.random.default_rng(int(rng.integers(2**32)))


def layer_sizes(rng: np.random.Generator, depth: int, widest: int = 5) -> list[int]:
    """Sizes for `depth` layers of weights. Neighbours differ, so that no transpose goes unseen."""
    sizes = [int(rng.integers(2, widest + 1))]
    while len(sizes) <= depth:
        sizes.append(int(rng.choice([n for n in range(1, widest + 1) if n != sizes[-1]])))
    return sizes


def layer_conditions() -> list[Condition]:
    """For arguments that are a list of arrays, one for each layer."""
    return [
        Condition(
            "fails_on_one_layer",
            lambda value: len(_layers(value)) == 1,
            _("It fails only with one layer. Does the code take a hidden layer for granted?"),
        ),
        Condition(
            "fails_from_two_layers",
            lambda value: len(_layers(value)) >= 2,
            _("It fails only from two layers on. What passes from one layer to the next?"),
        ),
        Condition(
            "fails_from_three_layers",
            lambda value: len(_layers(value)) >= 3,
            _(
                "It fails only from three layers on. "
                "Does each turn of the loop use its own layer, and what the turn before computed?"
            ),
        ),
        Condition(
            "fails_on_square_matrices",
            lambda value: any(len(a) == a.shape[-1] > 1 for a in _layers(value)),
            _(
                "It fails only when {name} holds a square matrix. "
                "Do you choose a transpose or a layer by its shape?"
            ),
        ),
        Condition(
            "fails_on_several_outputs",
            lambda value: any(a.shape[-1] > 1 for a in _layers(value)[-1:]),
            _("It fails only with several output units. Is each one treated on its own?"),
        ),
        Condition(
            "fails_on_sure_outputs",
            lambda value: any(map(_is_sure, _layers(value)[-1:])),
            _("It fails only when the outputs are near 0 or 1. Is a guard or a limit too wide?"),
        ),
    ]


def _layers(value: Any) -> list[np.ndarray]:
    return [a for a in value if isinstance(a, np.ndarray)] if isinstance(value, list) else []


def _is_sure(outputs: np.ndarray) -> bool:
    margin = np.minimum(outputs, 1 - outputs)
    return bool(((margin > 0) & (margin < 0.01)).all())
