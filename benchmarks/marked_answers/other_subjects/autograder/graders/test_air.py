import numpy as np

from nnkit.graders import kind


def readings(rng, rows, columns):
    return rng.integers(-2, 8, (rows, columns)) * 1.0


@kind("fill_missing", en="square tables")
def test_fill_missing_square_tables(student, rng, sizes):
    student.fill_missing.matches_reference((readings(rng, n, n),) for n in sizes(1, 6))


@kind("fill_missing", en="oblong tables")
def test_fill_missing_oblong_tables(student, rng, sizes):
    student.fill_missing.matches_reference((readings(rng, n, 7 - n),) for n in sizes(1, 6))


@kind("fill_missing", en="a dead sensor")
def test_fill_missing_a_dead_sensor(student, rng, sizes):
    student.fill_missing.matches_reference((np.hstack([-np.ones((n, 1)), readings(rng, n, 2)]),) for n in sizes(1, 6))


@kind("first_alarm", en="square tables")
def test_first_alarm_square_tables(student, rng, sizes):
    student.first_alarm.matches_reference((readings(rng, n, n), rng.integers(1, 7, n) * 1.0) for n in sizes(1, 6))


@kind("first_alarm", en="oblong tables")
def test_first_alarm_oblong_tables(student, rng, sizes):
    student.first_alarm.matches_reference((readings(rng, n, 7 - n), rng.integers(1, 7, 7 - n) * 1.0) for n in sizes(1, 6))
