"""bicycles: Counting bicycles.

No function may change its arguments or remember anything between calls.
"""

import numpy as np


def hourly_shares(counts):
    """Return a float array of the same shape: each count as a percentage of its day's total.

    counts is a 2-D int array. A day with no bicycles gives a row of zeros. Do not round.
    Example: hourly_shares(np.array([[1, 3], [0, 0]])) returns array([[25., 75.], [0., 0.]]).
    """
    raise NotImplementedError  # replace this line with your code


def rush_start(counts, k):
    """Return the column where the busiest k hours in a row begin, all days added together.

    k is between 1 and the number of columns. In a tie, return the earliest.
    Example: rush_start(np.array([[4, 0, 3, 2], [1, 0, 1, 2]]), 2) returns 2.
    """
    raise NotImplementedError  # replace this line with your code
