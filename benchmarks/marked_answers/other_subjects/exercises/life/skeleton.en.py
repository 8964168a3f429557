"""life: The game of life.

No function may change its arguments or remember anything between calls.
"""

import numpy as np


def neighbours(grid):
    """Return an array of grid's shape: the number of live neighbours of each cell.

    grid is a 2-D array of ints, 0 or 1, with at least one row and one column.
    Example: neighbours(np.array([[1, 1, 0]])) returns array([[1, 1, 1]]).
    """
    raise NotImplementedError  # replace this line with your code


def next_generation(grid):
    """Return the next generation: a new array of ints, 0 or 1, of grid's shape.

    Example: next_generation(np.array([[1, 1, 1]])) returns array([[0, 1, 0]]).
    """
    raise NotImplementedError  # replace this line with your code
