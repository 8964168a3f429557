from nnkit.graders import kind


def base(rng, low, high):
    return int(rng.integers(low, high + 1))


def digits(rng, n, pool):
    return "".join(rng.choice(list(pool), n))


@kind("to_base", en="small bases")
def test_to_base_small_bases(student, rng, sizes):
    student.to_base.matches_reference((int(rng.integers(1, 40 * n)), base(rng, 2, 10)) for n in sizes(1, 6))


@kind("to_base", en="letters")
def test_to_base_letters(student, rng, sizes):
    student.to_base.matches_reference((int(rng.integers(10, 900 * n)), base(rng, 11, 16)) for n in sizes(1, 6))


@kind("to_base", en="zero and powers")
def test_to_base_zero_and_powers(student, rng, sizes):
    student.to_base.matches_reference(((n + 1) ** (n % 3 + 1) * (n > 1), n + 1) for n in sizes(1, 6))


@kind("from_base", en="small bases")
def test_from_base_small_bases(student, rng, sizes):
    student.from_base.matches_reference((digits(rng, n, "012"), base(rng, 3, 10)) for n in sizes(1, 6))


@kind("from_base", en="letters")
def test_from_base_letters(student, rng, sizes):
    student.from_base.matches_reference((digits(rng, n, "19ABFace"), 16) for n in sizes(1, 6))


@kind("from_base", en="leading zeros")
def test_from_base_leading_zeros(student, rng, sizes):
    student.from_base.matches_reference(("0" + digits(rng, n, "01"), 2) for n in sizes(1, 6))
