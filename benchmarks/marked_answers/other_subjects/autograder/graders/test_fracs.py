from nnkit.graders import kind


def whole(rng, low, high):
    return int(rng.integers(low, high))


@kind("add_all", en="positive fractions")
def test_add_all_positive_fractions(student, rng, sizes):
    student.add_all.matches_reference(([(whole(rng, 1, 7), whole(rng, 2, 9)) for _ in range(1 + n // 2)],) for n in sizes(1, 6))


@kind("add_all", en="negative or no fractions")
def test_add_all_negative_or_no_fractions(student, rng, sizes):
    student.add_all.matches_reference(([(whole(rng, -6, 4), whole(rng, 1, 7)) for _ in range(n // 2)],) for n in sizes(1, 6))


@kind("add_all", en="equal denominators")
def test_add_all_equal_denominators(student, rng, sizes):
    student.add_all.matches_reference(([(n, n + 1), (-n, n + 1)] if n % 2 else [(n, 4), (whole(rng, 1, 9), 4)],) for n in sizes(1, 6))


@kind("mixed", en="positive numbers")
def test_mixed_positive_numbers(student, rng, sizes):
    student.mixed.matches_reference((whole(rng, 1, 6 * n), 2 * whole(rng, 2, 7)) for n in sizes(1, 6))


@kind("mixed", en="negative numbers")
def test_mixed_negative_numbers(student, rng, sizes):
    student.mixed.matches_reference((-whole(rng, 1, 6 * n), whole(rng, 4, 10)) for n in sizes(1, 6))


@kind("mixed", en="whole numbers")
def test_mixed_whole_numbers(student, rng, sizes):
    student.mixed.matches_reference(((n - 3) * (d := whole(rng, 1, 7)), d) for n in sizes(1, 6))
