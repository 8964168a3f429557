"""Echoes.

Use numpy and the standard library only.
No function may change its arguments or remember anything between calls.
"""

import numpy as np


def add_echo(x, delay, gain):
    """Return y, as long as x, with y[n] = x[n] + gain * x[n - delay]; x is 0 before its start.

    x is a 1-D array of floats, and delay an integer from 1 to len(x).
    Example: add_echo(np.array([1.0, 2.0, 3.0]), 1, 0.5) returns array([1., 2.5, 4.]).
    """
    raise NotImplementedError  # replace this line with your code


def autocorr(x, max_lag):
    """Return the array r[0], ..., r[max_lag] for x, a 1-D array that is longer than max_lag.

    With c = x - mean(x), r[k] is the sum of c[n] * c[n + k] over the pairs that exist,
    divided by the sum of all the c[n] ** 2.
    Example: autocorr(np.array([1.0, 2.0, 3.0]), 2) returns array([1., 0., -0.5]).
    """
    raise NotImplementedError  # replace this line with your code
