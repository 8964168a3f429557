import numpy as np

from nnkit.graders import kind


def colours(rng, n):
    return rng.integers(0, 256, (n, 3))


@kind("mix", en="a few paints")
def test_mix_a_few_paints(student, rng, sizes):
    student.mix.matches_reference((colours(rng, n), rng.integers(1, 9, n) / 2) for n in sizes(1, 6))


@kind("mix", en="one paint is not used")
def test_mix_one_paint_is_not_used(student, rng, sizes):
    student.mix.matches_reference((colours(rng, n + 1), rng.permutation(n + 1) * 1.0) for n in sizes(1, 6))


@kind("mix", en="no paint at all")
def test_mix_no_paint_at_all(student, rng, sizes):
    student.mix.matches_reference((colours(rng, n), np.zeros(n)) for n in sizes(1, 6))


@kind("nearest", en="any colours")
def test_nearest_any_colours(student, rng, sizes):
    student.nearest.matches_reference((colours(rng, n + 1), colours(rng, int(rng.integers(2, 7)))) for n in sizes(1, 6))


@kind("nearest", en="ties")
def test_nearest_ties(student, rng, sizes):
    student.nearest.matches_reference((rng.integers(0, 3, (n, 3)) * 100, rng.integers(0, 2, (4, 3)) * 200) for n in sizes(1, 6))
