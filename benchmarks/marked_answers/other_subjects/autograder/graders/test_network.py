from nnkit.graders import kind


PEOPLE = ['al', 'bo', 'cy', 'di', 'ed', 'flo', 'gus']


def club(rng, n, chance):
    people = [PEOPLE[i] for i in rng.permutation(n)]
    return {a: [b for b in people if b != a and rng.random() < chance] for a in people}


@kind("followers", en="small clubs")
def test_followers_small_clubs(student, rng, sizes):
    student.followers.matches_reference((club(rng, n, 0.5),) for n in sizes(1, 6))


@kind("followers", en="lonely members")
def test_followers_lonely_members(student, rng, sizes):
    student.followers.matches_reference((club(rng, n + 1, 0.25),) for n in sizes(1, 6))


@kind("suggestions", en="small clubs")
def test_suggestions_small_clubs(student, rng, sizes):
    student.suggestions.matches_reference((club(rng, n, 0.4), 'al') for n in sizes(1, 6))


@kind("suggestions", en="large clubs")
def test_suggestions_large_clubs(student, rng, sizes):
    student.suggestions.matches_reference((club(rng, 7, 0.45), PEOPLE[n]) for n in sizes(1, 6))
