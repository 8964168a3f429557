"""Polygons.

Use the standard library only.
No function may change its arguments or remember anything between calls.
"""

import math


def perimeter(points):
    """Return the length of the closed outline through points, a list of 3 or more (x, y) tuples.

    Example: perimeter([(0, 0), (3, 0), (3, 4)]) returns 12.0.
    """
    raise NotImplementedError  # replace this line with your code


def area(points):
    """Return the area of the polygon, by the shoelace formula. It may turn either way.

    Example: area([(0, 0), (3, 0), (3, 4)]) returns 6.0.
    """
    raise NotImplementedError  # replace this line with your code
