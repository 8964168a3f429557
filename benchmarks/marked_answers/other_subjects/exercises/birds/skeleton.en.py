"""birds: A bird survey.

No function may change its arguments or remember anything between calls.
"""

import numpy as np


def percentages(counts):
    """Return a float array of counts' shape: each count as a percentage of its site (row).

    counts is a 2-D array of ints, not always square. A site with no birds gives zeros. Do not round.
    Example: percentages(np.array([[1, 3]])) returns array([[25., 75.]]).
    """
    raise NotImplementedError  # replace this line with your code


def widespread(counts, k):
    """Return the list of the species (column indices, rising) seen in at least k sites.

    k >= 1. The list may be empty.
    Example: widespread(np.array([[1, 0], [4, 9]]), 2) returns [0].
    """
    raise NotImplementedError  # replace this line with your code
