"""Hidden graders: image contrast."""

from nnkit.graders import kind


@kind("to_grey", en="a square image")
def test_square(student, rng, sizes):
    student.to_grey.matches_reference((rng.integers(0, 256, (n, n, 3)),) for n in sizes(1, 4))


@kind("to_grey", en="a wide image")
def test_wide(student, rng, sizes):
    student.to_grey.matches_reference((rng.integers(0, 256, (n, n + 2, 3)),) for n in sizes(1, 3))


@kind("equalise", en="few levels")
def test_few_levels(student, rng, sizes):
    student.equalise.matches_reference((rng.integers(0, 4, (n, n)), 4) for n in sizes(2, 4))


@kind("equalise", en="a wide image, with unused levels")
def test_unused_levels(student, rng, sizes):
    student.equalise.matches_reference((rng.integers(2, 9, (2, n)), 12) for n in sizes(3, 6))
