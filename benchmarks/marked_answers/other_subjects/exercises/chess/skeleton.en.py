"""chess: Knights and queens.

No function may change its arguments or remember anything between calls.
"""


def knight_moves(row, col, size):
    """Return the sorted list of the (row, column) squares that a knight reaches on a size by size board.

    The knight may be on an edge, and may have no move.
    Example: knight_moves(0, 0, 3) returns [(1, 2), (2, 1)].
    """
    raise NotImplementedError  # replace this line with your code


def attacking_pairs(queens):
    """Return how many pairs of queens share a row, a column or a diagonal, even with others between.

    queens is a list of different (row, column) squares, perhaps empty. Each pair counts once.
    Example: attacking_pairs([(0, 0), (2, 2), (2, 1)]) returns 2.
    """
    raise NotImplementedError  # replace this line with your code
