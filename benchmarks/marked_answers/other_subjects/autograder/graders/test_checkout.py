"""Hidden graders: queueing at the checkout."""

from nnkit.graders import kind


def customers(rng, n, gap):
    return rng.integers(0, gap, n).cumsum().tolist(), rng.integers(1, 10, n).tolist()


@kind("waits", en="one till")
def test_one(student, rng, sizes):
    student.waits.matches_reference((*customers(rng, n, 9), 1) for n in sizes(2, 9))


@kind("waits", en="several tills")
def test_several(student, rng, sizes):
    student.waits.matches_reference(
        (*customers(rng, n, 4), int(rng.integers(2, 4))) for n in sizes(4, 12, more=2)
    )
