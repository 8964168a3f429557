"""birds: the reference."""

import numpy as np


def percentages(counts):
    totals = counts.sum(axis=1, keepdims=True)
    return 100 * counts / np.maximum(totals, 1)


def widespread(counts, k):
    sites = (counts > 0).sum(axis=0)
    return np.flatnonzero(sites >= k).tolist()
