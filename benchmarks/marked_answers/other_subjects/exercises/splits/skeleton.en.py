"""Splitting a decision tree.

No function may change its arguments.
"""

import math


def entropy(labels):
    """Return the entropy, in bits, of a list of strings. An empty list has entropy 0.0.

    Example: entropy(["a", "b", "a", "b"]) returns 1.0.
    """
    raise NotImplementedError  # replace this line with your code


def gain(values, labels, threshold):
    """Return the information gain of splitting the examples at threshold.

    Example i goes left if values[i] <= threshold, and right otherwise. The gain is the entropy
    of labels, less the entropy of each side weighted by its share of the examples.
    Example: gain([1, 2, 3, 4], ["a", "a", "b", "b"], 2) returns 1.0.
    """
    raise NotImplementedError  # replace this line with your code
