from nnkit.graders import kind


def ints(rng, n, low, high):
    return rng.integers(low, high, n).tolist()


@kind("evaluate", en="positive x")
def test_evaluate_positive_x(student, rng, sizes):
    student.evaluate.matches_reference((ints(rng, n, -4, 5), int(rng.integers(2, 5))) for n in sizes(1, 6))


@kind("evaluate", en="zero or negative x")
def test_evaluate_zero_or_negative_x(student, rng, sizes):
    student.evaluate.matches_reference((ints(rng, n, -4, 5), -(n % 3)) for n in sizes(1, 6))


@kind("evaluate", en="empty or short")
def test_evaluate_empty_or_short(student, rng, sizes):
    student.evaluate.matches_reference((ints(rng, (n - 1) % 3, -4, 5), n) for n in sizes(1, 6))


@kind("multiply", en="equal lengths")
def test_multiply_equal_lengths(student, rng, sizes):
    student.multiply.matches_reference((ints(rng, n, -3, 4), ints(rng, n, -3, 4)) for n in sizes(1, 6))


@kind("multiply", en="different lengths")
def test_multiply_different_lengths(student, rng, sizes):
    student.multiply.matches_reference((ints(rng, n, -3, 4), ints(rng, 7 - n, -3, 4)) for n in sizes(1, 6))
