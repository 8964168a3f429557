"""Hidden graders: sharing out seats."""

from nnkit.graders import kind


@kind("dhondt", en="an ordinary election")
def test_ordinary(student, rng, sizes):
    student.dhondt.matches_reference(
        (rng.integers(10, 500, n).tolist(), int(rng.integers(n, 3 * n))) for n in sizes(2, 6)
    )


@kind("dhondt", en="a small village")
def test_village(student, rng, sizes):
    student.dhondt.matches_reference(
        (rng.integers(1, 14, n).tolist(), int(rng.integers(5, 13))) for n in sizes(3, 6)
    )


@kind("dhondt", en="tied parties")
def test_ties(student, rng, sizes):
    student.dhondt.matches_reference(
        ([int(rng.integers(10, 99))] * n, int(rng.integers(1, n))) for n in sizes(2, 6)
    )
