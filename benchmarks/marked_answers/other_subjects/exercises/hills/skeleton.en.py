"""hills: A map of the hills.

No function may change its arguments or remember anything between calls.
"""

import numpy as np


def count_peaks(heights):
    """Return the number of cells strictly higher than all four neighbours: above, below, left and right.

    Cells on the border of the map are never peaks.
    Example: count_peaks(np.array([[9, 1, 0], [2, 5, 3], [0, 4, 0]])) returns 1.
    """
    raise NotImplementedError  # replace this line with your code


def climb(heights, path):
    """Return (up, down): the metres climbed and the metres descended along the path, both 0 or more.

    path is a list of at least one (row, column) pair, in walking order.
    Example: climb(np.array([[1, 5], [0, 2]]), [(0, 0), (0, 1), (1, 1)]) returns (4, 3).
    """
    raise NotImplementedError  # replace this line with your code
