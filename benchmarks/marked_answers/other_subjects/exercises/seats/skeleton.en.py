"""Sharing out seats.

Use the standard library only.
No function may change its arguments or remember anything between calls.
"""


def dhondt(votes, seats):
    """Return the list of seats won by each party, given its votes, a list of positive integers.

    Each seat in turn goes to the party with the largest votes / (seats already won + 1).
    On a tie, the party that comes first in the list wins.
    Example: dhondt([100, 80, 30], 4) returns [2, 2, 0].
    """
    raise NotImplementedError  # replace this line with your code
