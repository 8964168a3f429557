from nnkit.graders import kind


ROOMS = [101, 102, 103, 201]


def bookings(rng, n):
    starts = rng.integers(0, 7, n).tolist()
    return [(int(rng.choice(ROOMS)), start, start + int(rng.integers(1, 4))) for start in starts]


@kind("free_rooms", en="few or no bookings")
def test_free_rooms_few_or_no_bookings(student, rng, sizes):
    student.free_rooms.matches_reference((ROOMS, bookings(rng, n - 1), 2, 5) for n in sizes(1, 6))


@kind("free_rooms", en="a busy hotel")
def test_free_rooms_a_busy_hotel(student, rng, sizes):
    student.free_rooms.matches_reference((rng.permutation(ROOMS).tolist(), bookings(rng, n + 3), n, n + int(rng.integers(1, 4))) for n in sizes(1, 6))


@kind("free_rooms", en="same-day changes")
def test_free_rooms_same_day_changes(student, rng, sizes):
    student.free_rooms.matches_reference((ROOMS, [(101, n - 1, n), (102, n + 3, n + 5), (103, n + 1, n + 2)] + bookings(rng, n // 3), n, n + 3) for n in sizes(1, 6))


@kind("occupancy", en="all within the period")
def test_occupancy_all_within_the_period(student, rng, sizes):
    student.occupancy.matches_reference((bookings(rng, n - 1), 10) for n in sizes(1, 6))


@kind("occupancy", en="stays that run over")
def test_occupancy_stays_that_run_over(student, rng, sizes):
    student.occupancy.matches_reference((bookings(rng, n + 1), n + 2) for n in sizes(1, 6))
