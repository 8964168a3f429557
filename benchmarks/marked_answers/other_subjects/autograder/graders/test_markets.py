"""Hidden graders: prices over time."""

import numpy as np

from nnkit.graders import kind


def positive(rng, *shape):
    return rng.uniform(1, 20, shape).round(1)


@kind("laspeyres", en="as many years as goods")
def test_square(student, rng, sizes):
    student.laspeyres.matches_reference(
        (positive(rng, n, n), positive(rng, n, n)) for n in sizes(2, 4)
    )


@kind("laspeyres", en="more years than goods")
def test_more_years(student, rng, sizes):
    student.laspeyres.matches_reference(
        (positive(rng, n, 2), positive(rng, n, 2)) for n in sizes(3, 6)
    )


@kind("max_drawdown", en="ups and downs")
def test_ups_and_downs(student, rng, sizes):
    student.max_drawdown.matches_reference((positive(rng, n),) for n in sizes(2, 9, more=2))


@kind("max_drawdown", en="a rise, then a fall")
def test_rise_then_fall(student, rng, sizes):
    student.max_drawdown.matches_reference(
        (np.append(np.sort(positive(rng, n)), np.sort(positive(rng, 3))[::-1]),)
        for n in sizes(1, 5)
    )
