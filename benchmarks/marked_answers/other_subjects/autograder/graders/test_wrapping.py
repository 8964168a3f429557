from nnkit.graders import kind


def picks(rng, options, n):
    return [options[int(i)] for i in rng.integers(0, len(options), n)]


WORDS = ["a", "we", "to", "the", "sea", "walk", "home", "green", "garden", "morning"]


@kind("wrap", en="sentences")
def test_wrap_sentences(student, rng, sizes):
    student.wrap.matches_reference((" ".join(picks(rng, WORDS, 2 * n)), int(rng.integers(8, 15))) for n in sizes(1, 6))


@kind("wrap", en="long words")
def test_wrap_long_words(student, rng, sizes):
    student.wrap.matches_reference((" ".join(picks(rng, WORDS, n + 1)), 4) for n in sizes(1, 6))


@kind("wrap", en="extra spaces or no text")
def test_wrap_extra_spaces_or_no_text(student, rng, sizes):
    student.wrap.matches_reference(("  ".join(picks(rng, WORDS, n - 1)), 10) for n in sizes(1, 6))


@kind("centre", en="short lines")
def test_centre_short_lines(student, rng, sizes):
    student.centre.matches_reference((picks(rng, WORDS, n), 8 + n) for n in sizes(1, 6))


@kind("centre", en="long lines or none")
def test_centre_long_lines_or_none(student, rng, sizes):
    student.centre.matches_reference((picks(rng, WORDS, n - 1), 4) for n in sizes(1, 6))
