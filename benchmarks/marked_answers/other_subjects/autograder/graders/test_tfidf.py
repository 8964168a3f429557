"""Hidden graders: weighing words."""

import numpy as np

from nnkit.graders import kind, numbers


def table(rng, n, words):
    counts = rng.choice([0, 0, 0, 1, 2, 4], (n, words))
    counts[np.arange(n), rng.integers(0, words, n)] += 1
    return counts


@kind("tfidf", en="as many words as documents")
def test_square(student, rng, sizes):
    student.tfidf.matches_reference((table(rng, n, n),) for n in sizes(2, 5))


@kind("tfidf", en="more words than documents")
def test_wide(student, rng, sizes):
    student.tfidf.matches_reference((table(rng, n, n + 2),) for n in sizes(1, 5))


@kind("cosines", en="ordinary documents")
def test_cosines(student, rng, sizes):
    student.cosines.matches_reference(
        (numbers(rng, n, 3), numbers(rng, 3)) for n in sizes(1, 6)
    )


@kind("cosines", en="a row of zeros")
def test_zero(student, rng, sizes):
    student.cosines.matches_reference(
        (np.insert(numbers(rng, n, 4), n // 2, 0, axis=0), numbers(rng, 4))
        for n in sizes(1, 5)
    )
