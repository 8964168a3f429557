from nnkit.graders import kind


def track(rng, n):
    return rng.integers(-20, 21, (n, 2)) / 2


@kind("trail_length", en="one or two points")
def test_length_few(student, rng, sizes):
    student.trail_length.matches_reference((track(rng, n),) for n in (1, 2, 2, 2))


@kind("trail_length", en="several points")
def test_length_several(student, rng, sizes):
    student.trail_length.matches_reference((track(rng, n),) for n in sizes(3, 9))


@kind("smooth", en="heights that are floats")
def test_smooth_floats(student, rng, sizes):
    student.smooth.matches_reference((rng.integers(0, 99, n) / 2, int(rng.integers(2, n))) for n in sizes(3, 9))


@kind("smooth", en="heights that are integers")
def test_smooth_ints(student, rng, sizes):
    student.smooth.matches_reference((rng.integers(0, 99, n), int(rng.integers(2, n))) for n in sizes(3, 9))


@kind("smooth", en="the narrowest and the widest windows")
def test_smooth_edges(student, rng, sizes):
    student.smooth.matches_reference(
        (rng.integers(0, 99, n) / 2, width) for n in sizes(1, 5) for width in (1, n, n + 2)
    )
