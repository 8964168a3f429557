from nnkit.graders import kind


PRIMES = [2, 3, 5, 7, 11, 13]


@kind("primes_up_to", en="small limits")
def test_primes_small(student, rng, sizes):
    student.primes_up_to.matches_reference((n,) for n in [0, 1, 2, *sizes(3, 20)])


@kind("primes_up_to", en="a limit that is a prime, or its square")
def test_primes_edge(student, rng, sizes):
    student.primes_up_to.matches_reference((PRIMES[n] ** k,) for n in sizes(0, 5) for k in (1, 2))


@kind("prime_factors", en="small numbers")
def test_factors_small(student, rng, sizes):
    student.prime_factors.matches_reference((n,) for n in [1, 2, *sizes(3, 60)])


@kind("prime_factors", en="repeated factors")
def test_factors_repeated(student, rng, sizes):
    cases = ((PRIMES[n] ** 2 * k,) for n in sizes(0, 5) for k in (1, int(rng.integers(2, 30))))
    student.prime_factors.matches_reference(cases)
