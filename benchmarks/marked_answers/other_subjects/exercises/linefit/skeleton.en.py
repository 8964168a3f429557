"""A weighted line of best fit.

No function may change its arguments.
"""

import numpy as np


def fit_line(x, y, w):
    """Return (slope, intercept) of the line that minimises sum(w * (y - line) ** 2).

    x, y and w are float arrays of shape (n,). The weights w are positive, with any sum.
    Example: x = [0, 1], y = [1, 3] and w = [1, 2] give (2.0, 1.0).
    """
    raise NotImplementedError  # replace this line with your code


def adjusted_r2(y, fitted, p):
    """Return 1 - (1 - R2) * (n - 1) / (n - p - 1), for a model with p predictors.

    y and fitted are float arrays of shape (n,). R2 is 1 - RSS / TSS, where RSS is the sum of
    the squares of y - fitted, and TSS that of y less its mean. There are no weights here.
    """
    raise NotImplementedError  # replace this line with your code
