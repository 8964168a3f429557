"""Mirrors and glass.

No function may change its arguments.
"""

import numpy as np


def reflect(rays, normal):
    """Return the directions of the rays after a plane mirror, in the shape of rays.

    rays is a float array of shape (n, 3), and normal one of shape (3,), of any length but 0.
    Example: rays = [[1, -1, 0]] and normal = [0, 2, 0] give [[1, 1, 0]].
    """
    raise NotImplementedError  # replace this line with your code


def refract(angle, indices):
    """Return the list of a ray's angles in each layer that it enters, in degrees.

    indices lists the refractive indices of parallel layers. The ray starts in the first, at
    angle degrees from the normal: that is the first entry of the result. The list stops where
    the ray cannot enter the next layer, because the sine would be over 1.
    Example: refract(60.0, [1.5, 1.0, 2.0]) returns [60.0].
    """
    raise NotImplementedError  # replace this line with your code
