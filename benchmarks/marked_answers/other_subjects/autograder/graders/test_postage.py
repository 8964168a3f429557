from nnkit.graders import kind


def parcels(rng, n, zones, low, high):
    return [(zones[rng.integers(len(zones))], int(rng.integers(low, high))) for _ in range(n)]


def rates(rng):
    return {zone: int(rng.integers(11, 40)) * 10 for zone in "ABC"}


@kind("price", en="light parcels")
def test_price_light_parcels(student, rng, sizes):
    student.price.matches_reference((int(rng.integers(1, 80)) + 80 * (n - 1), n % 2 == 0) for n in sizes(1, 6))


@kind("price", en="heavy parcels")
def test_price_heavy_parcels(student, rng, sizes):
    student.price.matches_reference((500 + 300 * n + int(rng.integers(1, 49)), n % 2 == 0) for n in sizes(1, 6))


@kind("price", en="exactly on a step")
def test_price_exactly_on_a_step(student, rng, sizes):
    student.price.matches_reference((250 * (n + 1), bool(rng.integers(2))) for n in sizes(1, 6))


@kind("bill_by_zone", en="known zones")
def test_bill_by_zone_known_zones(student, rng, sizes):
    student.bill_by_zone.matches_reference((parcels(rng, n, 'ABC', 1, 8), rates(rng)) for n in sizes(1, 6))


@kind("bill_by_zone", en="unknown zones or no parcels")
def test_bill_by_zone_unknown_zones_or_no_parcels(student, rng, sizes):
    student.bill_by_zone.matches_reference((parcels(rng, 2 * n - 2, 'ABZ', 1, 6), rates(rng)) for n in sizes(1, 6))
