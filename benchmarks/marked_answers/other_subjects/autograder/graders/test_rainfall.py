"""Hidden graders: dry spells and a water butt."""

from nnkit.graders import kind


def days(rng, n):
    return [int(v) for v in rng.choice([0, 0, 1, 2, 3, 5, 9, 14], n)]


@kind("dry_spell", en="ordinary weather")
def test_spell(student, rng, sizes):
    student.dry_spell.matches_reference(
        (days(rng, n) + [0, 8], int(rng.integers(1, 4))) for n in sizes(2, 14, more=2)
    )


@kind("dry_spell", en="a dry end, equal runs, or no dry day")
def test_spell_edges(student, rng, sizes):
    student.dry_spell.matches_reference(
        (rain, 2)
        for n in sizes(1, 6)
        for rain in (days(rng, n) + [0] * n, [0] * n + [7] + [1] * n + [4], [6] * n)
    )


@kind("tank_levels", en="a large tank")
def test_tank(student, rng, sizes):
    student.tank_levels.matches_reference(
        (days(rng, n), int(rng.integers(30, 50)), 200, int(rng.integers(1, 4)))
        for n in sizes(2, 8)
    )


@kind("tank_levels", en="a small tank")
def test_small_tank(student, rng, sizes):
    student.tank_levels.matches_reference(
        (days(rng, n), int(rng.integers(0, 8)), 10, int(rng.integers(2, 6)))
        for n in sizes(3, 12, more=2)
    )
