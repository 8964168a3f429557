"""fracs: Fractions.

No function may change its arguments or remember anything between calls.
"""

import math


def add_all(fractions):
    """Return the sum of a list of (numerator, denominator) pairs, as a pair in lowest terms.

    The denominators are positive. Zero is (0, 1), which is also the sum of an empty list.
    Example: add_all([(1, 2), (1, 6)]) returns (2, 3).
    """
    raise NotImplementedError  # replace this line with your code


def mixed(n, d):
    """Return n/d as a mixed number in a string, with its fraction in lowest terms. d is positive.

    Leave out a whole part of 0, or a fraction of 0. Zero is "0". A minus sign goes in front.
    Examples: mixed(14, 4) returns "3 1/2", mixed(-2, 6) returns "-1/3", mixed(6, 3) returns "2".
    """
    raise NotImplementedError  # replace this line with your code
