from nnkit.graders import kind


def data(rng, n):
    return [int(v) for v in rng.integers(-20, 50, n)]


@kind("median", en="an odd count")
def test_median_odd(student, rng, sizes):
    student.median.matches_reference((data(rng, 2 * n + 1),) for n in sizes(0, 5))


@kind("median", en="an even count")
def test_median_even(student, rng, sizes):
    student.median.matches_reference((data(rng, 2 * n),) for n in sizes(1, 5))


@kind("median", en="repeated values")
def test_median_repeats(student, rng, sizes):
    student.median.matches_reference((data(rng, 1) * 3 + data(rng, n),) for n in sizes(1, 5))


@kind("variance", en="one or two values")
def test_variance_few(student, rng, sizes):
    student.variance.matches_reference((data(rng, n),) for n in (1, 2, 1, 2, 2))


@kind("variance", en="several values")
def test_variance_several(student, rng, sizes):
    student.variance.matches_reference(([v / 4 for v in data(rng, n)],) for n in sizes(3, 10))
