"""Prices over time.

Use numpy and the standard library only.
No function may change its arguments or remember anything between calls.
"""

import numpy as np


def laspeyres(P, Q):
    """Return an array with each year's price index: 100 * the basket's cost / its cost in year 0.

    P (prices) and Q (quantities) have shape (years, goods). The basket is always Q[0].
    Example: with P = [[1, 2], [2, 2]] and Q = [[2, 1], [1, 5]], the result is [100., 150.].
    """
    raise NotImplementedError  # replace this line with your code


def max_drawdown(prices):
    """Return the largest (peak - price) / peak, where peak is the highest price so far.

    prices is a 1-D array of positive floats. The result is 0.0 if they never fall.
    Example: max_drawdown(np.array([4.0, 3.0, 10.0, 8.0])) returns 0.25.
    """
    raise NotImplementedError  # replace this line with your code
