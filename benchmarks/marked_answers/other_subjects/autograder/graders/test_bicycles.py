import numpy as np

from nnkit.graders import kind


@kind("hourly_shares", en="square tables")
def test_hourly_shares_square_tables(student, rng, sizes):
    student.hourly_shares.matches_reference((rng.integers(0, 30, (n, n)),) for n in sizes(1, 6))


@kind("hourly_shares", en="oblong tables")
def test_hourly_shares_oblong_tables(student, rng, sizes):
    student.hourly_shares.matches_reference((rng.integers(0, 30, (n, 7 - n)),) for n in sizes(1, 6))


@kind("hourly_shares", en="a closed street")
def test_hourly_shares_a_closed_street(student, rng, sizes):
    student.hourly_shares.matches_reference((np.insert(rng.integers(0, 9, (n, 3)), n // 2, 0, axis=0),) for n in sizes(1, 6))


@kind("rush_start", en="several days")
def test_rush_start_several_days(student, rng, sizes):
    student.rush_start.matches_reference((rng.integers(0, 30, (n, 7)), int(rng.integers(2, 4))) for n in sizes(1, 6))


@kind("rush_start", en="ties")
def test_rush_start_ties(student, rng, sizes):
    student.rush_start.matches_reference((rng.integers(0, 2, (2, n + 3)), 1 + n % 2) for n in sizes(1, 6))


@kind("rush_start", en="the whole day")
def test_rush_start_the_whole_day(student, rng, sizes):
    student.rush_start.matches_reference((rng.integers(0, 30, (2, n)), n) for n in sizes(1, 6))
