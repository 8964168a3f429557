from nnkit.graders import kind


def names(rng, n):
    pool = ['Ana', 'ana', 'Bo', 'BO', 'Anais', 'leo', 'Leo', 'Tom']
    return [pool[i] for i in rng.integers(0, len(pool), n)]


@kind("initials", en="plain names")
def test_initials_plain_names(student, rng, sizes):
    student.initials.matches_reference((' '.join(names(rng, n)),) for n in sizes(1, 6))


@kind("initials", en="hyphens")
def test_initials_hyphens(student, rng, sizes):
    student.initials.matches_reference(('-'.join(names(rng, 2 + n % 2)) + ' ' + ' '.join(names(rng, n % 3 + 1)),) for n in sizes(1, 6))


@kind("initials", en="extra spaces or no parts")
def test_initials_extra_spaces_or_no_parts(student, rng, sizes):
    student.initials.matches_reference((' ' * (n - 1) + '  '.join(names(rng, (n - 1) % 4)),) for n in sizes(1, 6))


@kind("logins", en="short or empty lists")
def test_logins_short_or_empty_lists(student, rng, sizes):
    student.logins.matches_reference((names(rng, n - 1),) for n in sizes(1, 6))


@kind("logins", en="many repeats")
def test_logins_many_repeats(student, rng, sizes):
    student.logins.matches_reference((names(rng, 2 * n + 4),) for n in sizes(1, 6))
