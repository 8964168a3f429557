from nnkit.graders import kind


def picks(rng, options, n):
    return [options[int(i)] for i in rng.integers(0, len(options), n)]


def sheet(rng, key, skill, guesses):
    return [k if rng.random() < skill else picks(rng, guesses, 1)[0] for k in key]


def one_pupil(rng, n, skill, guesses):
    key = picks(rng, "ABC", n)
    return sheet(rng, key, skill, guesses), key


def a_class(rng, pupils, n, skill):
    key = picks(rng, "ABC", n)
    return [sheet(rng, key, skill, ["A", "B", "C", ""]) for _ in range(pupils)], key


@kind("score", en="capitals")
def test_score_capitals(student, rng, sizes):
    student.score.matches_reference(one_pupil(rng, n + 2, 0.6, ["A", "B", "C"]) for n in sizes(1, 6))


@kind("score", en="blanks and small letters")
def test_score_blanks_and_small_letters(student, rng, sizes):
    student.score.matches_reference(one_pupil(rng, n + 3, 0.4, ["a", "b", "c", ""]) for n in sizes(1, 6))


@kind("score", en="weak pupils")
def test_score_weak_pupils(student, rng, sizes):
    student.score.matches_reference(one_pupil(rng, n - 1, 0.1, ["D", "D", ""]) for n in sizes(1, 6))


@kind("hardest_question", en="a class")
def test_hardest_question_a_class(student, rng, sizes):
    student.hardest_question.matches_reference(a_class(rng, n + 3, 4, 0.5) for n in sizes(1, 6))


@kind("hardest_question", en="few pupils")
def test_hardest_question_few_pupils(student, rng, sizes):
    student.hardest_question.matches_reference(a_class(rng, 2, n, 0.4) for n in sizes(1, 6))


@kind("hardest_question", en="everyone right")
def test_hardest_question_everyone_right(student, rng, sizes):
    student.hardest_question.matches_reference(a_class(rng, n, 3, 1) for n in sizes(1, 6))
