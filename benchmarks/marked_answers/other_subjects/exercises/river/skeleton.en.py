"""river: River flow readings.

No function may change its arguments or remember anything between calls.
"""

import numpy as np


def smooth(flow, k):
    """Return a float array with the mean of every k consecutive readings.

    flow is a 1-D float array, and 1 <= k <= len(flow). The result has len(flow) - k + 1 entries.
    Example: smooth(np.array([1., 3., 8.]), 2) returns array([2., 5.5]).
    """
    raise NotImplementedError  # replace this line with your code


def overflow(table, limits):
    """Return a float array: for each station, the volume of water above its limit, in cubic metres.

    table has a row for each hour and a column for each station, in cubic metres per second.
    A reading above its station's limit adds (reading - limit) * 3600. The others add nothing.
    Example: overflow(np.array([[3., 1.], [5., 2.]]), np.array([4., 2.])) returns array([3600., 0.]).
    """
    raise NotImplementedError  # replace this line with your code
