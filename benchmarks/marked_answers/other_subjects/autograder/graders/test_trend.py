from nnkit.graders import kind


def whole(rng, n):
    return rng.permutation(41)[:n] - 15


@kind("fit_line", en="whole numbers")
def test_fit_whole(student, rng, sizes):
    student.fit_line.matches_reference((whole(rng, n), whole(rng, n)) for n in sizes(2, 8))


@kind("fit_line", en="decimals")
def test_fit_decimals(student, rng, sizes):
    student.fit_line.matches_reference((whole(rng, n) / 10, whole(rng, n) / 4) for n in sizes(2, 12))


@kind("r_squared", en="good predictions")
def test_r2_good(student, rng, sizes):
    ys = [whole(rng, n) / 2 for n in sizes(2, 10)]
    student.r_squared.matches_reference((y, y + whole(rng, len(y)) / 20) for y in ys)


@kind("r_squared", en="poor predictions")
def test_r2_poor(student, rng, sizes):
    student.r_squared.matches_reference((whole(rng, n), whole(rng, n)) for n in sizes(2, 8))


@kind("r_squared", en="perfect predictions")
def test_r2_perfect(student, rng, sizes):
    ys = [whole(rng, n) for n in sizes(2, 6)]
    student.r_squared.matches_reference([(y, y.copy()) for y in ys] + [(ys[-1], ys[-1] + 1)])
