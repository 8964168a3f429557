"""hills: the reference."""

import numpy as np


def count_peaks(heights):
    inner = heights[1:-1, 1:-1]
    vertical = (inner > heights[:-2, 1:-1]) & (inner > heights[2:, 1:-1])
    horizontal = (inner > heights[1:-1, :-2]) & (inner > heights[1:-1, 2:])
    return int((vertical & horizontal).sum())


def climb(heights, path):
    levels = np.array([heights[row, column] for row, column in path])
    steps = np.diff(levels)
    return int(steps[steps > 0].sum()), int(-steps[steps < 0].sum())
