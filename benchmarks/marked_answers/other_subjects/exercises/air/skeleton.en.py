"""air: Air quality sensors.

No function may change its arguments or remember anything between calls.
"""

import numpy as np


def fill_missing(table):
    """Return a new float array where each negative entry is replaced by the mean of its column's valid entries.

    table is a 2-D float array. 0 is valid. A column with no valid entry is filled with 0.
    Example: fill_missing(np.array([[1.], [-1.], [2.]])) returns array([[1.], [1.5], [2.]]).
    """
    raise NotImplementedError  # replace this line with your code


def first_alarm(table, limits):
    """Return an int array: for each column, the first row strictly above that column's limit, or -1 if none.

    Example: first_alarm(np.array([[3., 1.], [5., 2.]]), np.array([3., 2.])) returns array([1, -1]).
    """
    raise NotImplementedError  # replace this line with your code
