"""hotel: A hotel's rooms.

No function may change its arguments or remember anything between calls.
"""


def free_rooms(rooms, bookings, arrive, leave):
    """Return the sorted list of the rooms that are free for a stay from day arrive to day leave.

    Each booking is (room, arrive, leave). A guest may arrive on the day that another leaves.
    Example: free_rooms([3, 1, 2], [(1, 0, 4), (2, 3, 5)], 4, 6) returns [1, 3].
    """
    raise NotImplementedError  # replace this line with your code


def occupancy(bookings, nights):
    """Return a list with the number of bookings that cover each night, from 0 to nights - 1.

    A booking (room, arrive, leave) covers the nights from arrive to leave - 1. arrive is never negative.
    Nights after the last one are ignored.
    Example: occupancy([(1, 0, 2), (2, 1, 9)], 3) returns [1, 2, 1].
    """
    raise NotImplementedError  # replace this line with your code
