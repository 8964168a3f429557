from nnkit.graders import kind


def year(rng):
    return int(rng.integers(1990, 2040))


@kind("days_in_month", en="first half")
def test_days_in_month_first_half(student, rng, sizes):
    student.days_in_month.matches_reference((4 * (year(rng) // 4), n) for n in sizes(1, 6))


@kind("days_in_month", en="second half")
def test_days_in_month_second_half(student, rng, sizes):
    student.days_in_month.matches_reference((year(rng), n + 6) for n in sizes(1, 6))


@kind("days_in_month", en="february")
def test_days_in_month_february(student, rng, sizes):
    student.days_in_month.matches_reference((2019 + n, 2) for n in sizes(1, 6))


@kind("days_in_month", en="centuries")
def test_days_in_month_centuries(student, rng, sizes):
    student.days_in_month.matches_reference((1700 + 100 * n, 2) for n in sizes(1, 6))


@kind("next_day", en="mid month")
def test_next_day_mid_month(student, rng, sizes):
    student.next_day.matches_reference((year(rng), 2 * n, int(rng.integers(1, 28))) for n in sizes(1, 6))


@kind("next_day", en="the thirtieth")
def test_next_day_the_thirtieth(student, rng, sizes):
    student.next_day.matches_reference((year(rng), n + 6, 30) for n in sizes(1, 6))


@kind("next_day", en="february")
def test_next_day_february(student, rng, sizes):
    student.next_day.matches_reference((2019 + n, 2, 28) for n in sizes(1, 6))


@kind("next_day", en="the last day")
def test_next_day_the_last_day(student, rng, sizes):
    student.next_day.matches_reference((year(rng), [1, 3, 7, 8, 10, 12][n - 1], 31) for n in sizes(1, 6))


@kind("next_day", en="new year")
def test_next_day_new_year(student, rng, sizes):
    student.next_day.matches_reference((year(rng), 12, 31) for n in sizes(1, 6))
