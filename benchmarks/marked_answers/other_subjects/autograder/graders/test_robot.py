from nnkit.graders import kind


def orders(rng, n, letters):
    return "".join(letters[i] for i in rng.integers(len(letters), size=n))


def room(rng, rows, columns, walls):
    start = (int(rng.integers(rows)), int(rng.integers(columns)))
    grid = ["".join("#" if rng.random() < walls and (r, c) != start else "." for c in range(columns)) for r in range(rows)]
    return grid, start


@kind("drive", en="short or empty programs")
def test_drive_short_or_empty_programs(student, rng, sizes):
    student.drive.matches_reference((orders(rng, n - 1, 'FFLR'),) for n in sizes(1, 6))


@kind("drive", en="both turns")
def test_drive_both_turns(student, rng, sizes):
    student.drive.matches_reference((orders(rng, 2 * n + 2, 'FFLR') + 'F',) for n in sizes(1, 6))


@kind("drive", en="round and round")
def test_drive_round_and_round(student, rng, sizes):
    student.drive.matches_reference((orders(rng, 3 * n, 'FR' if n % 2 else 'FL') + 'F',) for n in sizes(1, 6))


@kind("walk", en="empty square rooms")
def test_walk_empty_square_rooms(student, rng, sizes):
    student.walk.matches_reference((*room(rng, n + 1, n + 1, 0), orders(rng, 2 * n - 2, 'UDLR')) for n in sizes(1, 6))


@kind("walk", en="walls")
def test_walk_walls(student, rng, sizes):
    student.walk.matches_reference((*room(rng, 4, 4, 0.3), orders(rng, n + 4, 'UDLR')) for n in sizes(1, 6))


@kind("walk", en="oblong rooms")
def test_walk_oblong_rooms(student, rng, sizes):
    student.walk.matches_reference((*room(rng, n, 7 - n, 0.15), orders(rng, 8, 'UDLR')) for n in sizes(1, 6))
