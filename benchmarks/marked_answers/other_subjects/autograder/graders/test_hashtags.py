from nnkit.graders import kind


TAGS = ["cat", "sun", "maths", "art", "goal"]
PLAIN = ["hello", "look", "#cat", "#sun", "#maths", "#art"]
ODD = ["#Cat", "#cat!", "#SUN,", "#", "C#", "#art?!", "#art.", "no#tag", "#!", "Wow!"]


def message(rng, n, words):
    return " ".join(words[i] for i in rng.integers(len(words), size=n))


def posts(rng, n, replace):
    return [rng.choice(TAGS, int(rng.integers(1, 5)), replace=replace).tolist() for _ in range(n)]


@kind("find_tags", en="plain or empty messages")
def test_find_tags_plain_or_empty_messages(student, rng, sizes):
    student.find_tags.matches_reference((message(rng, 2 * n - 2, PLAIN),) for n in sizes(1, 6))


@kind("find_tags", en="capitals and punctuation")
def test_find_tags_capitals_and_punctuation(student, rng, sizes):
    student.find_tags.matches_reference((message(rng, n + 3, ODD),) for n in sizes(1, 6))


@kind("trending", en="no repeats in a post")
def test_trending_no_repeats_in_a_post(student, rng, sizes):
    student.trending.matches_reference((posts(rng, n, False), 1 + n // 3) for n in sizes(1, 6))


@kind("trending", en="repeats or no posts")
def test_trending_repeats_or_no_posts(student, rng, sizes):
    student.trending.matches_reference((posts(rng, n - 1, True), 2) for n in sizes(1, 6))
