from nnkit.graders import kind


def rolls(rng, n, low=1):
    return rng.integers(low, 7, n).tolist()


@kind("turn_score", en="no ones")
def test_turn_score_no_ones(student, rng, sizes):
    student.turn_score.matches_reference((rolls(rng, n - 1, 2),) for n in sizes(1, 6))


@kind("turn_score", en="with ones")
def test_turn_score_with_ones(student, rng, sizes):
    student.turn_score.matches_reference((rolls(rng, n) + [1] + rolls(rng, 3),) for n in sizes(1, 6))


@kind("turn_score", en="many repeats")
def test_turn_score_many_repeats(student, rng, sizes):
    student.turn_score.matches_reference((rolls(rng, n + 2, 5),) for n in sizes(1, 6))


@kind("turn_score", en="the same roll around a one")
def test_turn_score_the_same_roll_around_a_one(student, rng, sizes):
    student.turn_score.matches_reference(([n % 5 + 2, 1, n % 5 + 2] + rolls(rng, n - 1, 2),) for n in sizes(1, 6))


@kind("winner", en="two players")
def test_winner_two_players(student, rng, sizes):
    student.winner.matches_reference((rolls(rng, 2 * n + 2), 2, int(rng.integers(5, 11))) for n in sizes(1, 6))


@kind("winner", en="more players")
def test_winner_more_players(student, rng, sizes):
    student.winner.matches_reference((rolls(rng, 3 * n + 4), int(rng.integers(3, 5)), int(rng.integers(6, 11))) for n in sizes(1, 6))


@kind("winner", en="short games")
def test_winner_short_games(student, rng, sizes):
    student.winner.matches_reference((rolls(rng, n - 1), 2, 8) for n in sizes(1, 6))
