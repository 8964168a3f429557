"""Image contrast.

Use numpy and the standard library only.
No function may change its arguments or remember anything between calls.
"""

import numpy as np


def to_grey(img):
    """Return the (h, w) grey image 0.299 R + 0.587 G + 0.114 B, scaled to lie in [0, 1].

    img is an (h, w, 3) array of integers from 0 to 255, with channels R, G, B.
    Example: to_grey(np.array([[[255, 0, 0]]])) returns array([[0.299]]).
    """
    raise NotImplementedError  # replace this line with your code


def equalise(img, levels):
    """Return an array of floats: for each pixel, the share of pixels that are at most its value.

    img is an (h, w) array of integers from 0 to levels - 1. The result has the same shape.
    Example: equalise(np.array([[0, 2], [2, 3]]), 4) returns array([[0.25, 0.75], [0.75, 1.]]).
    """
    raise NotImplementedError  # replace this line with your code
