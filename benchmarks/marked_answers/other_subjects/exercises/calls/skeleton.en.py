"""calls: The call log.

No function may change its arguments or remember anything between calls.
"""


def bill(log, free, price):
    """Return the bill in cents: price for each minute of outgoing calls beyond the free minutes.

    log is a list of (name, kind, seconds). Only "out" calls count, and each is rounded up to whole minutes.
    Example: bill([("Ana", "out", 130), ("Bo", "in", 50)], 1, 10) returns 20.
    """
    raise NotImplementedError  # replace this line with your code


def to_call_back(log):
    """Return the names, sorted and once each, of the people whose latest call is "missed".

    log is a list of (name, kind, seconds), oldest first. kind is "in", "out" or "missed".
    Example: to_call_back([("Bo", "missed", 0), ("Ana", "missed", 0), ("Bo", "out", 40)]) returns ["Ana"].
    """
    raise NotImplementedError  # replace this line with your code
