"""bakery: The bakery's batches.

No function may change its arguments or remember anything between calls.
"""


def batches(orders, size):
    """Return a dict that gives the number of batches needed for each product ordered.

    orders is a list of (product, quantity) pairs, with quantities of 1 or more; a product may appear several times. A batch holds up to size pieces of one product.
    Example: batches([("bun", 7), ("pie", 2), ("bun", 4)], 6) returns {"bun": 2, "pie": 1}.
    """
    raise NotImplementedError  # replace this line with your code


def ready_times(start, durations, pause):
    """Return the time at which each batch comes out, as a list of "HH:MM" strings.

    start is when the first batch goes in, in minutes after midnight. Between two batches the oven rests for pause minutes. After 23:59 comes 00:00.
    Example: ready_times(300, [20, 35], 10) returns ["05:20", "06:05"].
    """
    raise NotImplementedError  # replace this line with your code
