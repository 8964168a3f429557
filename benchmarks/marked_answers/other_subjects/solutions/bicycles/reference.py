"""bicycles: the reference."""

import numpy as np


def hourly_shares(counts):
    totals = counts.sum(axis=1, keepdims=True)
    return 100 * counts / np.maximum(totals, 1)


def rush_start(counts, k):
    per_hour = counts.sum(axis=0)
    windows = [per_hour[i:i + k].sum() for i in range(len(per_hour) - k + 1)]
    return int(np.argmax(windows))
