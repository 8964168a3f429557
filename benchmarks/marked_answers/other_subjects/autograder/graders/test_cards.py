from nnkit.graders import kind


RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


def draw(rng, n, pool=RANKS):
    return [str(c) for c in rng.choice(pool, n)]


@kind("deal", en="even")
def test_deal_even(student, rng, sizes):
    student.deal.matches_reference((draw(rng, 2 * n), n) for n in sizes(1, 6))


@kind("deal", en="uneven")
def test_deal_uneven(student, rng, sizes):
    student.deal.matches_reference((draw(rng, n + 4), int(rng.integers(2, 5))) for n in sizes(1, 6))


@kind("deal", en="few cards")
def test_deal_few_cards(student, rng, sizes):
    student.deal.matches_reference((draw(rng, n - 1), n + 1) for n in sizes(1, 6))


@kind("hand_value", en="no aces")
def test_hand_value_no_aces(student, rng, sizes):
    student.hand_value.matches_reference((draw(rng, n - 1, RANKS[1:]),) for n in sizes(1, 6))


@kind("hand_value", en="aces")
def test_hand_value_aces(student, rng, sizes):
    student.hand_value.matches_reference((["A"] + draw(rng, n - 1, ["A", "A", "2", "5", "9", "K"]),) for n in sizes(1, 6))


@kind("hand_value", en="exactly 21")
def test_hand_value_exactly_21(student, rng, sizes):
    student.hand_value.matches_reference((["A", str(n + 1), str(9 - n)],) for n in sizes(1, 6))
