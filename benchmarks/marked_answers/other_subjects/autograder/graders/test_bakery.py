from nnkit.graders import kind


def ints(rng, n, low, high):
    return rng.integers(low, high, n).tolist()


def picks(rng, options, n):
    return [options[int(i)] for i in rng.integers(0, len(options), n)]


GOODS = ["bun", "pie", "loaf"]


@kind("batches", en="a day of orders")
def test_batches_a_day_of_orders(student, rng, sizes):
    student.batches.matches_reference((list(zip(picks(rng, GOODS, n + 1), ints(rng, n + 1, 1, 30))), int(rng.integers(5, 13))) for n in sizes(1, 6))


@kind("batches", en="full trays or no orders")
def test_batches_full_trays_or_no_orders(student, rng, sizes):
    student.batches.matches_reference((list(zip(picks(rng, GOODS, n - 1), picks(rng, [6, 12, 18], n - 1))), 6) for n in sizes(1, 6))


@kind("ready_times", en="mornings")
def test_ready_times_mornings(student, rng, sizes):
    student.ready_times.matches_reference((int(rng.integers(240, 600)), ints(rng, n, 10, 70), int(rng.integers(3, 15))) for n in sizes(1, 6))


@kind("ready_times", en="past midnight")
def test_ready_times_past_midnight(student, rng, sizes):
    student.ready_times.matches_reference((int(rng.integers(1380, 1440)), ints(rng, n, 20, 60), 5) for n in sizes(1, 6))


@kind("ready_times", en="no pause or no batch")
def test_ready_times_no_pause_or_no_batch(student, rng, sizes):
    student.ready_times.matches_reference((360, picks(rng, [15, 30, 60], n - 1), 0) for n in sizes(1, 6))
