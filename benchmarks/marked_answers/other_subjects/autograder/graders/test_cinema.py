from nnkit.graders import kind


def ints(rng, n, low, high):
    return rng.integers(low, high, n).tolist()


def picks(rng, options, n):
    return [options[int(i)] for i in rng.integers(0, len(options), n)]


@kind("total_price", en="weekdays")
def test_total_price_weekdays(student, rng, sizes):
    student.total_price.matches_reference((ints(rng, n, 3, 85), False) for n in sizes(1, 6))


@kind("total_price", en="weekends")
def test_total_price_weekends(student, rng, sizes):
    student.total_price.matches_reference((ints(rng, n, 3, 85), True) for n in sizes(1, 6))


@kind("total_price", en="limit ages or nobody")
def test_total_price_limit_ages_or_nobody(student, rng, sizes):
    student.total_price.matches_reference((picks(rng, [11, 12, 64, 65], 2 * (n - 1)), n % 2 == 0) for n in sizes(1, 6))


@kind("find_seats", en="ordinary rows")
def test_find_seats_ordinary_rows(student, rng, sizes):
    student.find_seats.matches_reference((picks(rng, [0, 0, 1], n + 5), int(rng.integers(1, 4))) for n in sizes(1, 6))


@kind("find_seats", en="seats at the end")
def test_find_seats_seats_at_the_end(student, rng, sizes):
    student.find_seats.matches_reference(([0, 1] * n + [0] * (2 + n % 2), 2 + n % 2) for n in sizes(1, 6))


@kind("find_seats", en="no room")
def test_find_seats_no_room(student, rng, sizes):
    student.find_seats.matches_reference((picks(rng, [0, 1], n) + [1, 0], n + 1) for n in sizes(1, 6))
