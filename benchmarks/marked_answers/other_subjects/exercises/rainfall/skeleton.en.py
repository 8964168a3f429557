"""Dry spells and a water butt.

No function may change its arguments.
"""


def dry_spell(rain, limit):
    """Return (start, length) of the longest run of days with rain strictly under limit.

    rain is a list of ints. start is an index. Of equal runs, take the first.
    With no dry day, return (-1, 0).
    Example: dry_spell([5, 0, 1, 2, 0], 2) returns (1, 2).
    """
    raise NotImplementedError  # replace this line with your code


def tank_levels(rain, start, capacity, use):
    """Return the list of the tank's levels at the end of each day. All values are ints.

    The tank holds start at first. Each day the rain is added, what exceeds capacity is lost,
    and then use is drawn, or all that is left if that is less.
    Example: tank_levels([9, 0, 0], 4, 10, 4) returns [6, 2, 0].
    """
    raise NotImplementedError  # replace this line with your code
