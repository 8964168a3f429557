from nnkit.graders import kind


def readings(rng, n):
    return rng.integers(-30, 31, n) / 10


@kind("smooth", en="plain")
def test_smooth_plain(student, rng, sizes):
    student.smooth.matches_reference((readings(rng, n + 4), int(rng.integers(2, 5))) for n in sizes(1, 6))


@kind("smooth", en="width one")
def test_smooth_width_one(student, rng, sizes):
    student.smooth.matches_reference((readings(rng, n), 1) for n in sizes(1, 6))


@kind("smooth", en="full width")
def test_smooth_full_width(student, rng, sizes):
    student.smooth.matches_reference((readings(rng, n), n) for n in sizes(1, 6))


@kind("high_tides", en="plain")
def test_high_tides_plain(student, rng, sizes):
    student.high_tides.matches_reference((readings(rng, 2 * n + 2),) for n in sizes(1, 6))


@kind("high_tides", en="flat tops")
def test_high_tides_flat_tops(student, rng, sizes):
    student.high_tides.matches_reference((rng.integers(-1, 2, n + 7) * 1.0,) for n in sizes(1, 6))


@kind("high_tides", en="short")
def test_high_tides_short(student, rng, sizes):
    student.high_tides.matches_reference((readings(rng, n % 2 + 1),) for n in sizes(1, 6))
