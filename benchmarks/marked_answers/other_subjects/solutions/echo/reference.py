import numpy as np


def add_echo(x, delay, gain):
    y = x.copy()
    y[delay:] += gain * x[: len(x) - delay]
    return y


def autocorr(x, max_lag):
    c = x - x.mean()
    sums = [np.dot(c[: len(c) - k], c[k:]) for k in range(max_lag + 1)]
    return np.array(sums) / np.dot(c, c)
