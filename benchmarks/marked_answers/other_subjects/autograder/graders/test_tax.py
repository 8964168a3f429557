from nnkit.graders import kind


def scale(rng, n):
    limits = [int(v) * 100 for v in rng.integers(5, 30, n).cumsum()]
    rates = [int(v) for v in rng.integers(1, 12, n + 1).cumsum()]
    return limits, rates


@kind("income_tax", en="an income inside a band")
def test_inside(student, rng, sizes):
    scales = [scale(rng, n) for n in sizes(1, 4, more=2)]
    student.income_tax.matches_reference((int(rng.integers(1, s[0][-1])), *s) for s in scales)


@kind("income_tax", en="an income above the last limit")
def test_above(student, rng, sizes):
    scales = [scale(rng, n) for n in sizes(1, 4)]
    student.income_tax.matches_reference((s[0][-1] + int(rng.integers(1, 5000)), *s) for s in scales)


@kind("income_tax", en="an income of 0, or on a limit")
def test_on_limit(student, rng, sizes):
    scales = [scale(rng, n) for n in sizes(1, 4)]
    cases = [(0, *scale(rng, 2))] + [(int(rng.choice(s[0])), *s) for s in scales]
    student.income_tax.matches_reference(cases)


@kind("income_tax", en="one flat rate")
def test_flat(student, rng, sizes):
    student.income_tax.matches_reference((int(rng.integers(1, 1000 * n)), *scale(rng, 0)) for n in sizes(1, 9))
