from nnkit.graders import kind


def day(rng, n):
    return [[int(s), int(s + rng.integers(1, 6))] for s in rng.integers(0, 20, n)]


def chain(rng, n):
    hours = [int(h) for h in rng.integers(1, 4, n + 1).cumsum()]
    return [[hours[i], hours[i + 1]] for i in rng.permutation(n)]


def nested(rng, n):
    first = int(rng.integers(0, 5))
    return [[first, first + 3 * n + 2]] + [[first + 3 * i + 1, first + 3 * i + 2] for i in range(n)]


@kind("merge_bookings", en="bookings in any order, or none")
def test_merge_bookings_day(student, rng, sizes):
    student.merge_bookings.matches_reference((day(rng, n),) for n in [0, *sizes(1, 8)])


@kind("merge_bookings", en="bookings that touch")
def test_merge_bookings_chain(student, rng, sizes):
    student.merge_bookings.matches_reference((chain(rng, n),) for n in sizes(2, 5))


@kind("merge_bookings", en="bookings inside another")
def test_merge_bookings_nested(student, rng, sizes):
    student.merge_bookings.matches_reference((nested(rng, n),) for n in sizes(1, 4))


@kind("rooms_needed", en="bookings in any order, or none")
def test_rooms_needed_day(student, rng, sizes):
    student.rooms_needed.matches_reference((day(rng, n),) for n in [0, *sizes(1, 8)])


@kind("rooms_needed", en="bookings that touch")
def test_rooms_needed_chain(student, rng, sizes):
    student.rooms_needed.matches_reference((chain(rng, n),) for n in sizes(2, 5))


@kind("rooms_needed", en="bookings inside another")
def test_rooms_needed_nested(student, rng, sizes):
    student.rooms_needed.matches_reference((nested(rng, n),) for n in sizes(1, 4))
