import numpy as np


def laspeyres(P, Q):
    costs = P @ Q[0]
    return 100 * costs / costs[0]


def max_drawdown(prices):
    peaks = np.maximum.accumulate(prices)
    return float(np.max((peaks - prices) / peaks))
