from nnkit.graders import kind


def ints(rng, n, low, high):
    return rng.integers(low, high, n).tolist()


def tiles(rng, n, high):
    return [tuple(ints(rng, 2, 0, high)) for _ in range(n)]


def fitting(rng, n):
    ends = ints(rng, n + 1, 0, 7)
    return ends[0], [(a, b) if rng.random() < 0.5 else (b, a) for a, b in zip(ends, ends[1:])]


@kind("best_tile", en="full hands")
def test_best_tile_full_hands(student, rng, sizes):
    student.best_tile.matches_reference((tiles(rng, n + 3, 7), int(rng.integers(0, 7))) for n in sizes(1, 6))


@kind("best_tile", en="blanks and ties")
def test_best_tile_blanks_and_ties(student, rng, sizes):
    student.best_tile.matches_reference((tiles(rng, n + 1, 3), n % 3) for n in sizes(1, 6))


@kind("best_tile", en="nothing to play")
def test_best_tile_nothing_to_play(student, rng, sizes):
    student.best_tile.matches_reference((tiles(rng, n - 1, 6), 6) for n in sizes(1, 6))


@kind("lay_chain", en="whole chains")
def test_lay_chain_whole_chains(student, rng, sizes):
    student.lay_chain.matches_reference(fitting(rng, n) for n in sizes(1, 6))


@kind("lay_chain", en="broken chains")
def test_lay_chain_broken_chains(student, rng, sizes):
    student.lay_chain.matches_reference((int(rng.integers(0, 3)), tiles(rng, n + 2, 3)) for n in sizes(1, 6))


@kind("lay_chain", en="few tiles or none")
def test_lay_chain_few_tiles_or_none(student, rng, sizes):
    student.lay_chain.matches_reference((int(rng.integers(0, 7)), tiles(rng, n // 2, 7)) for n in sizes(1, 6))
