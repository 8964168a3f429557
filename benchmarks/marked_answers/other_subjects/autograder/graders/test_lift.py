from nnkit.graders import kind


def ints(rng, n, low, high):
    return rng.integers(low, high, n).tolist()


@kind("floors_travelled", en="above ground")
def test_floors_travelled_above_ground(student, rng, sizes):
    student.floors_travelled.matches_reference((int(rng.integers(0, 6)), ints(rng, n, 0, 9)) for n in sizes(1, 6))


@kind("floors_travelled", en="basements or no stops")
def test_floors_travelled_basements_or_no_stops(student, rng, sizes):
    student.floors_travelled.matches_reference((int(rng.integers(-3, 4)), ints(rng, n - 1, -3, 3)) for n in sizes(1, 6))


@kind("trips", en="short or empty queues")
def test_trips_short_or_empty_queues(student, rng, sizes):
    student.trips.matches_reference((ints(rng, n - 1, 30, 95), 150) for n in sizes(1, 6))


@kind("trips", en="exactly full")
def test_trips_exactly_full(student, rng, sizes):
    student.trips.matches_reference(([20 * w for w in ints(rng, n + 3, 1, 5)], 100) for n in sizes(1, 6))
