"""ex9: checking gradients.

Use numpy and the standard library only.
"""

import numpy as np


def numerical_gradient(f, x, h=1e-5):
    """Estimate the gradient of f at x by central differences of step h.

    x is an array of floats, of any shape. f takes an array of that shape and returns a number.
    Return an array with the shape of x. For each entry of x, it holds
        (f with that entry raised by h  -  f with that entry lowered by h) / (2 * h).
    You may nudge x on the way, but it must end as it began, rounding errors aside.

    If f adds up the squares, numerical_gradient(f, np.array([1.0, 3.0])) is close to [2, 6].
    """
    raise NotImplementedError  # replace this line with your code


def relative_error(a, b):
    """Return the largest, over all entries, of |a - b| / max(1e-8, |a| + |b|): one number.

    a and b are arrays of floats with the same shape, which may be any shape. Change neither.

    relative_error(np.array([1.0, 2.0]), np.array([1.0, 6.0])) is 0.5.
    """
    raise NotImplementedError  # replace this line with your code


# A smaller h should give a better estimate. Yet a far smaller one, such as 1e-15, gives a worse.
# Why? Answer in a few sentences.
smaller_step = r"""
Write your answer here.
"""
