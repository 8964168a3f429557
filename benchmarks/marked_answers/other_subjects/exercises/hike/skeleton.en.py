"""hike: A hiker's track.

Use numpy. No function may change its arguments.
"""

import numpy as np


def trail_length(points):
    """Return the length of the trail through the points, in order: one number.

    points is an array of floats of shape (n, 2), n >= 1. One point gives 0.
    Example: [[0., 0.], [3., 4.], [3., 6.]] gives 7.0.
    """
    raise NotImplementedError  # replace this line with your code


def smooth(heights, width):
    """Return the mean of every run of `width` consecutive heights, as a flat array of floats.

    heights is a flat array of one or more ints or floats, and width >= 1.
    If width is more than len(heights), the result is empty.
    Example: smooth(np.array([1, 2, 6, 3]), 2) returns array([1.5, 4., 4.5]).
    """
    raise NotImplementedError  # replace this line with your code
