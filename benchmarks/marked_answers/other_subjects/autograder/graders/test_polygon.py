"""Hidden graders: polygons."""

import math

from nnkit.graders import kind


def outline(rng, n):
    """Integer vertices that turn anticlockwise round a random centre."""
    cx, cy = (int(c) for c in rng.integers(-15, 16, 2))
    points = []
    for i in range(n):
        radius, angle = rng.uniform(4, 9), 2 * math.pi * (i + rng.uniform(0, 0.4)) / n
        points.append((cx + round(radius * math.cos(angle)), cy + round(radius * math.sin(angle))))
    return points


@kind("perimeter", en="a triangle")
def test_triangle(student, rng, sizes):
    student.perimeter.matches_reference((outline(rng, n),) for n in sizes(3, 3))


@kind("perimeter", en="more sides")
def test_more_sides(student, rng, sizes):
    student.perimeter.matches_reference((outline(rng, n),) for n in sizes(4, 8))


@kind("area", en="anticlockwise")
def test_anticlockwise(student, rng, sizes):
    student.area.matches_reference((outline(rng, n),) for n in sizes(3, 8))


@kind("area", en="clockwise")
def test_clockwise(student, rng, sizes):
    student.area.matches_reference((outline(rng, n)[::-1],) for n in sizes(3, 8))
