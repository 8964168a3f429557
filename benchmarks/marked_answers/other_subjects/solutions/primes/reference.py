"""primes: the reference."""


def primes_up_to(limit):
    primes = []
    for candidate in range(2, limit + 1):
        if all(candidate % p != 0 for p in primes):
            primes.append(candidate)
    return primes


def prime_factors(n):
    factors = []
    divisor = 2
    while n > 1:
        if n % divisor == 0:
            factors.append(divisor)
            n //= divisor
        else:
            divisor += 1
    return factors
