"""dominoes: Dominoes.

No function may change its arguments or remember anything between calls.
"""


def best_tile(hand, end):
    """Return the index of the tile with the most pips among those that show the number end, or -1 if none does.

    A tile's pips are the sum of its two numbers. In a tie, return the first.
    Example: best_tile([(6, 6), (2, 1), (5, 2)], 2) returns 2.
    """
    raise NotImplementedError  # replace this line with your code


def lay_chain(end, tiles):
    """Lay the tiles in order, and return the list of those laid, each turned so that its first number touches the chain.

    end is the chain's open number at first; then it is the second number of the last tile laid. Stop at the first tile that does not fit.
    Example: lay_chain(3, [(5, 3), (5, 1), (2, 2), (1, 4)]) returns [(3, 5), (5, 1)].
    """
    raise NotImplementedError  # replace this line with your code
