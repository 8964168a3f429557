"""trend: The line of best fit.

No function may change its arguments or remember anything between calls.
"""

import numpy as np


def fit_line(x, y):
    """Return (slope, intercept) of the least-squares line, not rounded.

    x and y are arrays of shape (n,), with n >= 2. The x are not all equal.
    Example: fit_line(np.array([0, 1, 2]), np.array([1, 3, 5])) returns (2.0, 1.0).
    """
    raise NotImplementedError  # replace this line with your code


def r_squared(y, predicted):
    """Return R squared: one number, at most 1, which may be negative.

    Both are arrays of shape (n,), with n >= 2. The y are not all equal.
    Example: r_squared(np.array([1, 2, 3]), np.array([1, 2, 4])) returns 0.5.
    """
    raise NotImplementedError  # replace this line with your code
