"""lift: The lift.

No function may change its arguments or remember anything between calls.
"""


def floors_travelled(start, stops):
    """Return how many floors the lift travels, up and down alike, from start through stops in order.

    Floors may be negative or repeated. The lift does not come back. No stops: return 0.
    Example: floors_travelled(1, [4, -1]) returns 8.
    """
    raise NotImplementedError  # replace this line with your code


def trips(weights, limit):
    """Return the total weight of each trip. People board in order, as long as the total is at most limit.

    Whoever does not fit starts the next trip. Each weight is from 1 to limit. Nobody: return [].
    Example: trips([60, 40, 70], 100) returns [100, 70].
    """
    raise NotImplementedError  # replace this line with your code
