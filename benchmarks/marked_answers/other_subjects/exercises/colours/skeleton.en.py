"""colours: Colour mixing.

No function may change its arguments or remember anything between calls.
"""

import numpy as np


def mix(colours, amounts):
    """Return the mean of the colours, weighted by the amounts, as a float array of 3 numbers.

    colours is an int array of shape (n, 3), and amounts a float array of n numbers, none negative.
    If the amounts add up to 0, return white: 255 for each of the three.
    Example: mix(np.array([[200, 0, 0], [0, 0, 100]]), np.array([3., 1.])) returns array([150., 0., 25.]).
    """
    raise NotImplementedError  # replace this line with your code


def nearest(pixels, palette):
    """Return an int array: for each pixel, the index of the nearest colour of the palette.

    Both are int arrays with a colour in each row. The distance is the sum of the absolute
    differences in red, green and blue. In a tie, take the lowest index.
    Example: nearest(np.array([[9, 9, 9]]), np.array([[255, 0, 0], [0, 0, 0]])) returns array([1]).
    """
    raise NotImplementedError  # replace this line with your code
