"""tides: the reference."""

import numpy as np


def smooth(levels, width):
    return np.convolve(levels, np.ones(width), mode="valid") / width


def high_tides(levels):
    middle = levels[1:-1]
    peaks = (middle > levels[:-2]) & (middle > levels[2:])
    return (np.flatnonzero(peaks) + 1).tolist()
