"""hike: the reference solution."""

import numpy as np


def trail_length(points):
    steps = points[1:] - points[:-1]
    lengths = np.sqrt(np.sum(steps**2, axis=1))
    return float(lengths.sum())


def smooth(heights, width):
    count = max(len(heights) - width + 1, 0)
    result = np.zeros(count)
    for i in range(count):
        result[i] = heights[i : i + width].mean()
    return result
