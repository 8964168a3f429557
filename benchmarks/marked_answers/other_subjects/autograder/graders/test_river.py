from nnkit.graders import kind


def flows(rng, *shape):
    return rng.integers(0, 20, shape) / 2


@kind("smooth", en="windows of two or three")
def test_smooth_windows_of_two_or_three(student, rng, sizes):
    student.smooth.matches_reference((flows(rng, n + 3), 2 + n % 2) for n in sizes(1, 6))


@kind("smooth", en="a window of one")
def test_smooth_a_window_of_one(student, rng, sizes):
    student.smooth.matches_reference((flows(rng, n), 1) for n in sizes(1, 6))


@kind("smooth", en="one whole window")
def test_smooth_one_whole_window(student, rng, sizes):
    student.smooth.matches_reference((flows(rng, n), n) for n in sizes(1, 6))


@kind("overflow", en="square tables")
def test_overflow_square_tables(student, rng, sizes):
    student.overflow.matches_reference((flows(rng, n, n), flows(rng, n)) for n in sizes(1, 6))


@kind("overflow", en="oblong tables")
def test_overflow_oblong_tables(student, rng, sizes):
    student.overflow.matches_reference((flows(rng, n, 7 - n), flows(rng, 7 - n)) for n in sizes(1, 6))


@kind("overflow", en="a calm river")
def test_overflow_a_calm_river(student, rng, sizes):
    student.overflow.matches_reference((flows(rng, n, 2), flows(rng, 2) + 10) for n in sizes(1, 6))
