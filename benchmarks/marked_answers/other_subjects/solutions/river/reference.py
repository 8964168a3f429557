"""river: the reference."""

import numpy as np


def smooth(flow, k):
    count = len(flow) - k + 1
    means = np.zeros(count)
    for i in range(count):
        means[i] = flow[i:i + k].mean()
    return means


def overflow(table, limits):
    excess = np.maximum(table - limits, 0)
    return excess.sum(axis=0) * 3600
