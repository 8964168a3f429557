"""dice: A dice game.

No function may change its arguments or remember anything between calls.
"""


def turn_score(rolls):
    """Return the score after all the rolls, starting from 0.

    A 1 puts the score back to 0, and play goes on. Any other roll adds its value,
    or twice its value if it equals the roll just before it.
    Example: turn_score([5, 1, 3, 3, 2]) returns 11.
    """
    raise NotImplementedError  # replace this line with your code


def winner(rolls, players, target):
    """Return the number of the first player whose total reaches target or more, or -1 if nobody does.

    The players are numbered from 0 and roll in turn: 0, 1, ..., players - 1, then 0 again.
    Example: winner([2, 5, 3, 4], 2, 9) returns 1.
    """
    raise NotImplementedError  # replace this line with your code
