"""tides: The tide gauge.

No function may change its arguments or remember anything between calls.
"""

import numpy as np


def smooth(levels, width):
    """Return a float array: the mean of every stretch of width consecutive readings.

    levels is a 1-D float array, and 1 <= width <= len(levels).
    Example: smooth(np.array([1., 2., 6.]), 2) returns array([1.5, 4.]).
    """
    raise NotImplementedError  # replace this line with your code


def high_tides(levels):
    """Return the list of the indices, rising, of readings strictly above both neighbours.

    The first and last readings never count, nor do flat tops. With under 3 readings, return [].
    Example: high_tides(np.array([0., 2., 1., 3.])) returns [1].
    """
    raise NotImplementedError  # replace this line with your code
