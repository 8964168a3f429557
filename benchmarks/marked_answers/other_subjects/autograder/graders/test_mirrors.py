"""Hidden graders: mirrors and glass."""

import numpy as np

from nnkit.graders import kind, numbers


def layers(rng, n):
    return rng.uniform(1.1, 2, n).round(2).tolist()


@kind("reflect", en="a mirror along an axis")
def test_axis(student, rng, sizes):
    student.reflect.matches_reference(
        (numbers(rng, n, 3), np.eye(3)[rng.integers(3)]) for n in sizes(1, 4)
    )


@kind("reflect", en="any mirror")
def test_any(student, rng, sizes):
    student.reflect.matches_reference(
        (numbers(rng, n, 3), numbers(rng, 3)) for n in sizes(1, 6)
    )


@kind("refract", en="a ray that goes through")
def test_through(student, rng, sizes):
    student.refract.matches_reference(
        (float(rng.integers(5, 30)), layers(rng, n)) for n in sizes(2, 6)
    )


@kind("refract", en="a ray that is turned back")
def test_back(student, rng, sizes):
    student.refract.matches_reference(
        (float(rng.integers(55, 80)), [1.5, *layers(rng, n), 1.0, 1.8]) for n in sizes(0, 4)
    )
