from nnkit.graders import kind


def table(rng, rows, columns):
    return rng.integers(1, 9, (rows, columns)) * (rng.random((rows, columns)) < 0.7)


def deserted(rng, rows):
    counts = table(rng, rows, 3)
    counts[rng.integers(rows)] = 0
    return counts


@kind("percentages", en="square")
def test_percentages_square(student, rng, sizes):
    student.percentages.matches_reference((table(rng, n + 1, n + 1),) for n in sizes(1, 6))


@kind("percentages", en="oblong")
def test_percentages_oblong(student, rng, sizes):
    student.percentages.matches_reference((table(rng, n, 7 - n),) for n in sizes(1, 6))


@kind("percentages", en="empty site")
def test_percentages_empty_site(student, rng, sizes):
    student.percentages.matches_reference((deserted(rng, n + 1),) for n in sizes(1, 6))


@kind("widespread", en="square")
def test_widespread_square(student, rng, sizes):
    student.widespread.matches_reference((table(rng, n + 1, n + 1), max(1, n - 1)) for n in sizes(1, 6))


@kind("widespread", en="oblong")
def test_widespread_oblong(student, rng, sizes):
    student.widespread.matches_reference((table(rng, n, 7 - n), max(1, n - 1)) for n in sizes(1, 6))


@kind("widespread", en="none")
def test_widespread_none(student, rng, sizes):
    student.widespread.matches_reference((table(rng, n, 3), n + 1) for n in sizes(1, 6))
