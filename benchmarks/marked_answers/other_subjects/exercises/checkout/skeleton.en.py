"""Queueing at the checkout.

No function may change its arguments.
"""


def waits(arrivals, durations, tills):
    """Return the list of the customers' waits, from arrival to the start of service.

    arrivals (ascending) and durations are lists of ints, one entry for each customer.
    There are tills tills, all free at time 0, and one queue. Each customer in turn takes
    the till that is free soonest.
    Example: waits([0, 1, 2], [5, 3, 4], 2) returns [0, 0, 2].
    """
    raise NotImplementedError  # replace this line with your code
