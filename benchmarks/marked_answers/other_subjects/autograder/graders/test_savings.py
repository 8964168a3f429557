from nnkit.graders import kind


def account(rng):
    return int(rng.integers(100, 3000)), int(rng.integers(2, 25)) / 2, int(rng.integers(20, 200))


@kind("balances", en="a few months, or none")
def test_balances(student, rng, sizes):
    student.balances.matches_reference((*account(rng), n) for n in sizes(0, 14))


@kind("balances", en="no interest")
def test_balances_flat(student, rng, sizes):
    student.balances.matches_reference((account(rng)[0], 0, account(rng)[2], n) for n in sizes(1, 6))


@kind("months_to_goal", en="a goal ahead")
def test_goal(student, rng, sizes):
    accounts = [(account(rng), n) for n in sizes(1, 40)]
    student.months_to_goal.matches_reference((*a, a[0] + 317 * n) for a, n in accounts)


@kind("months_to_goal", en="a goal met exactly, or already")
def test_goal_exact(student, rng, sizes):
    accounts = [(account(rng), n) for n in sizes(0, 7)]
    student.months_to_goal.matches_reference((s, 0, d, s + (n - 1) * d) for (s, _, d), n in accounts)
