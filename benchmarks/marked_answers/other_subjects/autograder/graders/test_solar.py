import numpy as np

from nnkit.graders import kind


def energy(rng, *shape):
    return rng.integers(0, 17, shape) / 4


@kind("battery_levels", en="a large battery")
def test_battery_levels_a_large_battery(student, rng, sizes):
    student.battery_levels.matches_reference((energy(rng, n), energy(rng, n), 40 + n) for n in sizes(1, 6))


@kind("battery_levels", en="full or flat")
def test_battery_levels_full_or_flat(student, rng, sizes):
    student.battery_levels.matches_reference((energy(rng, n + 3), energy(rng, n + 3), 2 + n % 3) for n in sizes(1, 6))


@kind("solar_share", en="ordinary days")
def test_solar_share_ordinary_days(student, rng, sizes):
    student.solar_share.matches_reference((energy(rng, n, 7 - n), energy(rng, n, 7 - n)) for n in sizes(1, 6))


@kind("solar_share", en="a day with no use")
def test_solar_share_a_day_with_no_use(student, rng, sizes):
    student.solar_share.matches_reference((energy(rng, n + 1, 3), np.vstack([energy(rng, n, 3), np.zeros((1, 3))])) for n in sizes(1, 6))
