"""Hidden graders: echoes."""

from nnkit.graders import kind, numbers


def gain(rng):
    return int(rng.integers(2, 10)) / 10


@kind("add_echo", en="a delay of one sample")
def test_one_sample(student, rng, sizes):
    student.add_echo.matches_reference((numbers(rng, n), 1, gain(rng)) for n in sizes(2, 7))


@kind("add_echo", en="a longer delay")
def test_longer_delay(student, rng, sizes):
    student.add_echo.matches_reference(
        (numbers(rng, n), int(rng.integers(2, n)), gain(rng)) for n in sizes(4, 9)
    )


@kind("autocorr", en="a few lags")
def test_few_lags(student, rng, sizes):
    student.autocorr.matches_reference((numbers(rng, n), n // 2) for n in sizes(3, 8))


@kind("autocorr", en="every lag")
def test_every_lag(student, rng, sizes):
    student.autocorr.matches_reference((numbers(rng, n), n - 1) for n in sizes(3, 6))
