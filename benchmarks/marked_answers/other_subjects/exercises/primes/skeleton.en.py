"""primes: Prime numbers.

No function may change its arguments or remember anything between calls.
"""


def primes_up_to(limit):
    """Return the list of the primes <= limit, in rising order. limit is a whole number, 0 or more.

    Example: primes_up_to(11) returns [2, 3, 5, 7, 11].
    """
    raise NotImplementedError  # replace this line with your code


def prime_factors(n):
    """Return the list of the prime factors of n, in rising order, each as often as it divides n.

    n is a whole number, 1 or more. For 1, the list is empty.
    Example: prime_factors(60) returns [2, 2, 3, 5].
    """
    raise NotImplementedError  # replace this line with your code
