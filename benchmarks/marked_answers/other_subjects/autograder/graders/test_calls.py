from nnkit.graders import kind


def picks(rng, options, n):
    return [options[int(i)] for i in rng.integers(0, len(options), n)]


def log(rng, n, lengths, kinds=("in", "out", "out", "missed")):
    calls = zip(picks(rng, ["Ana", "Bo", "Chen", "Dara"], n), picks(rng, kinds, n), picks(rng, lengths, n))
    return [(name, way, 0 if way == "missed" else seconds) for name, way, seconds in calls]


@kind("bill", en="ordinary logs")
def test_bill_ordinary_logs(student, rng, sizes):
    student.bill.matches_reference((log(rng, n + 2, range(1, 400)), int(rng.integers(1, 5)), int(rng.integers(5, 20))) for n in sizes(1, 6))


@kind("bill", en="whole minutes")
def test_bill_whole_minutes(student, rng, sizes):
    student.bill.matches_reference((log(rng, n + 1, [60, 120, 180]), 0, 10) for n in sizes(1, 6))


@kind("bill", en="free minutes to spare")
def test_bill_free_minutes_to_spare(student, rng, sizes):
    student.bill.matches_reference((log(rng, n - 1, range(1, 200)), 30, 12) for n in sizes(1, 6))


@kind("to_call_back", en="short or empty logs")
def test_to_call_back_short_or_empty_logs(student, rng, sizes):
    student.to_call_back.matches_reference((log(rng, n - 1, range(1, 200)),) for n in sizes(1, 6))


@kind("to_call_back", en="long logs")
def test_to_call_back_long_logs(student, rng, sizes):
    student.to_call_back.matches_reference((log(rng, n + 5, range(1, 200), ["in", "out", "missed", "missed", "missed"]),) for n in sizes(1, 6))
