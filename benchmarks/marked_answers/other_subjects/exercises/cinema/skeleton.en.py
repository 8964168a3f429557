"""cinema: Cinema tickets.

No function may change its arguments or remember anything between calls.
"""


def total_price(ages, weekend):
    """Return the total price of one ticket for each age in the list.

    A ticket costs 5 under 12, 6 from 65 on, and 9 otherwise. If weekend is True, each ticket costs 2 more.
    Example: total_price([8, 40], True) returns 18.
    """
    raise NotImplementedError  # replace this line with your code


def find_seats(row, n):
    """Return the index where the first n free seats side by side begin, or -1 if there are none.

    row is a list with 0 for a free seat and 1 for a taken one. n is at least 1.
    Example: find_seats([0, 1, 0, 0, 0], 2) returns 2.
    """
    raise NotImplementedError  # replace this line with your code
