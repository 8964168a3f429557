from nnkit.graders import kind


def letters(rng, n, pool="abelnorst"):
    return [str(c) for c in rng.choice(list(pool), n)]


def word(rng, n, pool="abelnorst"):
    return "".join(letters(rng, n, pool))


@kind("mask", en="plain")
def test_mask_plain(student, rng, sizes):
    student.mask.matches_reference((word(rng, n), letters(rng, n)) for n in sizes(1, 6))


@kind("mask", en="capitals")
def test_mask_capitals(student, rng, sizes):
    student.mask.matches_reference((word(rng, n, "aelt"), letters(rng, 3, "AELTs")) for n in sizes(1, 6))


@kind("mask", en="no guesses")
def test_mask_no_guesses(student, rng, sizes):
    student.mask.matches_reference((word(rng, n), []) for n in sizes(1, 6))


@kind("lives_left", en="plain")
def test_lives_left_plain(student, rng, sizes):
    student.lives_left.matches_reference((word(rng, 4), letters(rng, n), int(rng.integers(6, 11))) for n in sizes(1, 6))


@kind("lives_left", en="repeats")
def test_lives_left_repeats(student, rng, sizes):
    student.lives_left.matches_reference((word(rng, 3), letters(rng, n + 2, "aexz"), 8) for n in sizes(1, 6))


@kind("lives_left", en="out of lives")
def test_lives_left_out_of_lives(student, rng, sizes):
    student.lives_left.matches_reference((word(rng, 2), letters(rng, n + 3), 2) for n in sizes(1, 6))


@kind("lives_left", en="no guesses")
def test_lives_left_no_guesses(student, rng, sizes):
    student.lives_left.matches_reference((word(rng, n), [], n) for n in sizes(1, 6))
