from nnkit.graders import kind


def ints(rng, n, low, high):
    return rng.integers(low, high, n).tolist()


def squares(rng, n, size):
    return [divmod(int(k), size) for k in rng.permutation(size * size)[:n]]


@kind("knight_moves", en="small boards")
def test_knight_moves_small_boards(student, rng, sizes):
    student.knight_moves.matches_reference((*ints(rng, 2, 0, n), n) for n in sizes(1, 6))


@kind("knight_moves", en="full boards")
def test_knight_moves_full_boards(student, rng, sizes):
    student.knight_moves.matches_reference((*ints(rng, 2, 0, 8), 8) for n in sizes(1, 6))


@kind("knight_moves", en="edges")
def test_knight_moves_edges(student, rng, sizes):
    student.knight_moves.matches_reference((n + 1, n % 2, n + 2) for n in sizes(1, 6))


@kind("attacking_pairs", en="few or no queens")
def test_attacking_pairs_few_or_no_queens(student, rng, sizes):
    student.attacking_pairs.matches_reference((squares(rng, n - 1, 4),) for n in sizes(1, 6))


@kind("attacking_pairs", en="crowded boards")
def test_attacking_pairs_crowded_boards(student, rng, sizes):
    student.attacking_pairs.matches_reference((squares(rng, n + 2, 5),) for n in sizes(1, 6))
