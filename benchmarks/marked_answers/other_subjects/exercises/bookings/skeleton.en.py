"""bookings: Room bookings.

Plain Python is enough. No function may change its arguments.
"""


def merge_bookings(bookings):
    """Return the busy periods, a list of [start, end] in increasing order.

    bookings is a list, maybe empty, of [start, end] in any order: whole hours from 0 to 24.
    Bookings that overlap or touch are merged.
    Example: [[13, 15], [9, 11], [11, 12]] gives [[9, 12], [13, 15]].
    """
    raise NotImplementedError  # replace this line with your code


def rooms_needed(bookings):
    """Return the largest number of bookings running at once; 0 if there are none.

    A booking runs from its start, included, to its end, excluded.
    Example: [[9, 11], [10, 12], [11, 13]] gives 2.
    """
    raise NotImplementedError  # replace this line with your code
