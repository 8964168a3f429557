"""trend: the reference."""

import numpy as np


def fit_line(x, y):
    dx = x - x.mean()
    dy = y - y.mean()
    slope = np.sum(dx * dy) / np.sum(dx ** 2)
    intercept = y.mean() - slope * x.mean()
    return slope, intercept


def r_squared(y, predicted):
    residual = np.sum((y - predicted) ** 2)
    total = np.sum((y - y.mean()) ** 2)
    return 1 - residual / total
