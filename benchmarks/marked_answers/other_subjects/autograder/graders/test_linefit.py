"""Hidden graders: a weighted line of best fit."""

import numpy as np

from nnkit.graders import kind, numbers


@kind("fit_line", en="weights of one")
def test_plain(student, rng, sizes):
    student.fit_line.matches_reference(
        (numbers(rng, n), numbers(rng, n), np.ones(n)) for n in sizes(3, 8)
    )


@kind("fit_line", en="unequal weights")
def test_weighted(student, rng, sizes):
    student.fit_line.matches_reference(
        (numbers(rng, n), numbers(rng, n), rng.integers(1, 9, n) / 2) for n in sizes(3, 9)
    )


@kind("adjusted_r2", en="a fair fit")
def test_r2(student, rng, sizes):
    draws = (numbers(rng, n) for n in sizes(5, 10))
    student.adjusted_r2.matches_reference(
        (y, y + numbers(rng, len(y)) / 4, int(rng.integers(1, 4))) for y in draws
    )
