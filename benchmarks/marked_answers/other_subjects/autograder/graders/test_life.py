from nnkit.graders import kind


def board(rng, rows, columns):
    return rng.integers(0, 2, size=(rows, columns))


@kind("neighbours", en="square grids")
def test_neighbours_square(student, rng, sizes):
    student.neighbours.matches_reference((board(rng, n, n),) for n in sizes(1, 5))


@kind("neighbours", en="oblong grids")
def test_neighbours_oblong(student, rng, sizes):
    student.neighbours.matches_reference((board(rng, n, 7 - n),) for n in sizes(1, 6))


@kind("next_generation", en="square grids")
def test_next_square(student, rng, sizes):
    student.next_generation.matches_reference((board(rng, n, n),) for n in sizes(1, 6))


@kind("next_generation", en="oblong grids")
def test_next_oblong(student, rng, sizes):
    student.next_generation.matches_reference((board(rng, n, 7 - n),) for n in sizes(1, 6))
