"""Hidden graders: splitting a decision tree."""

from nnkit.graders import kind


def pets(rng, n):
    return [str(v) for v in rng.choice(["cat", "dog", "hen"], n)]


@kind("entropy", en="mixed labels")
def test_mixed(student, rng, sizes):
    student.entropy.matches_reference((pets(rng, n),) for n in sizes(3, 12))


@kind("entropy", en="few labels, or none")
def test_few(student, rng, sizes):
    student.entropy.matches_reference((pets(rng, n),) for n in sizes(0, 4))


@kind("gain", en="a threshold between values")
def test_between(student, rng, sizes):
    student.gain.matches_reference(
        (rng.integers(0, 10, n).tolist(), pets(rng, n), 4.5) for n in sizes(4, 12)
    )


@kind("gain", en="a threshold equal to a value")
def test_equal(student, rng, sizes):
    draws = (rng.integers(0, 7, n).tolist() for n in sizes(4, 12, more=2))
    student.gain.matches_reference((v, pets(rng, len(v)), v[1]) for v in draws)
