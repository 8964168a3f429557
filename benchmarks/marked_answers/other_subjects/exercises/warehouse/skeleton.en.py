"""warehouse: The warehouse.

No function may change its arguments or remember anything between calls.
"""


def restock(stock, deliveries):
    """Return a new dict: the stock after the deliveries, a list of (item, quantity).

    An item may be new, or be delivered several times. Either argument may be empty.
    Example: restock({"pen": 2}, [("pen", 3), ("ink", 1)]) returns {"pen": 5, "ink": 1}.
    """
    raise NotImplementedError  # replace this line with your code


def shortages(stock, order):
    """Return a dict of how many are missing, for each item of which order asks more than stock has.

    order is a dict like stock, and may be empty. Exactly enough is no shortage.
    Example: shortages({"pen": 2}, {"pen": 5, "ink": 1}) returns {"pen": 3, "ink": 1}.
    """
    raise NotImplementedError  # replace this line with your code
