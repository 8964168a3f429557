from nnkit.graders import kind


PLAIN = ["a", "to", "be", "the", "cat", "then", "rain"]
MARKED = ["The", "the", "cat.", "Cat!", "cat", "be,", "be?", "!", "...to", "rain?!"]


def text(rng, n, words, gap=" "):
    return gap.join(words[i] for i in rng.integers(len(words), size=n))


@kind("word_counts", en="plain words, or none")
def test_counts_plain(student, rng, sizes):
    student.word_counts.matches_reference((text(rng, n, PLAIN),) for n in sizes(0, 12))


@kind("word_counts", en="capitals, marks and double spaces")
def test_counts_marked(student, rng, sizes):
    student.word_counts.matches_reference((text(rng, n, MARKED, " " * (1 + n % 2)),) for n in sizes(2, 14))


@kind("wrap", en="plain words, or none")
def test_wrap_plain(student, rng, sizes):
    student.wrap.matches_reference((text(rng, n, PLAIN), int(rng.integers(5, 12))) for n in sizes(0, 14))


@kind("wrap", en="words longer than the width")
def test_wrap_long(student, rng, sizes):
    student.wrap.matches_reference(("umbrella " + text(rng, n, PLAIN), int(rng.integers(2, 7))) for n in sizes(1, 8))


@kind("wrap", en="capitals, marks and double spaces")
def test_wrap_spaces(student, rng, sizes):
    student.wrap.matches_reference((text(rng, n, MARKED, "  "), int(rng.integers(7, 14))) for n in sizes(2, 10))
