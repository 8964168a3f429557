"""Hidden graders: run-length coding."""

from nnkit.graders import kind


def runs(rng, n, longest):
    """n pairs of a length and a letter; neighbours have different letters."""
    pairs, letter = [], ""
    for _ in range(n):
        letter = str(rng.choice([c for c in "abcA" if c != letter]))
        pairs.append((int(rng.integers(1, longest + 1)), letter))
    return pairs


def text(rng, n, longest):
    return "".join(letter * length for length, letter in runs(rng, n, longest))


def code(rng, n, longest):
    return "".join(f"{length}{letter}" for length, letter in runs(rng, n, longest))


@kind("encode", en="short runs, or none")
def test_encode_short(student, rng, sizes):
    student.encode.matches_reference((text(rng, n, 3),) for n in sizes(0, 6))


@kind("encode", en="long runs")
def test_encode_long(student, rng, sizes):
    student.encode.matches_reference((text(rng, n, 14),) for n in sizes(1, 4))


@kind("decode", en="short runs, or none")
def test_decode_short(student, rng, sizes):
    student.decode.matches_reference((code(rng, n, 4),) for n in sizes(0, 6))


@kind("decode", en="long runs")
def test_decode_long(student, rng, sizes):
    student.decode.matches_reference((code(rng, n, 23),) for n in sizes(1, 4))
