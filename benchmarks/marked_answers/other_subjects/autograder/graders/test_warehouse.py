from nnkit.graders import kind


ITEMS = ["pen", "ink", "glue", "tape", "chalk", "ruler"]


def shelf(rng, n):
    return {str(k): int(rng.integers(1, 7)) for k in rng.permutation(ITEMS)[:n]}


def boxes(rng, n):
    return [(str(rng.choice(ITEMS)), int(rng.integers(1, 9))) for _ in range(n)]


@kind("restock", en="plain")
def test_restock_plain(student, rng, sizes):
    student.restock.matches_reference((shelf(rng, 4), boxes(rng, n)) for n in sizes(1, 6))


@kind("restock", en="empty stock")
def test_restock_empty_stock(student, rng, sizes):
    student.restock.matches_reference(({}, boxes(rng, n + 2)) for n in sizes(1, 6))


@kind("restock", en="no deliveries")
def test_restock_no_deliveries(student, rng, sizes):
    student.restock.matches_reference((shelf(rng, n), []) for n in sizes(1, 6))


@kind("shortages", en="known items")
def test_shortages_known_items(student, rng, sizes):
    student.shortages.matches_reference((shelf(rng, 6), shelf(rng, n)) for n in sizes(1, 6))


@kind("shortages", en="unknown items")
def test_shortages_unknown_items(student, rng, sizes):
    student.shortages.matches_reference((shelf(rng, 3), shelf(rng, n)) for n in sizes(1, 6))


@kind("shortages", en="just enough")
def test_shortages_just_enough(student, rng, sizes):
    student.shortages.matches_reference((dict.fromkeys(ITEMS, n), shelf(rng, 6)) for n in sizes(1, 6))


@kind("shortages", en="empty order")
def test_shortages_empty_order(student, rng, sizes):
    student.shortages.matches_reference((shelf(rng, n), {}) for n in sizes(1, 6))
