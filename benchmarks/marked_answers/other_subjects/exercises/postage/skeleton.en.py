"""postage: Postage of parcels.

No function may change its arguments or remember anything between calls.
"""


def price(grams, express):
    """Return the price of a parcel, in cents.

    Up to 500 g included it costs 300. Each started 250 g beyond that adds 80.
    If express is True, the whole price is doubled. grams is a positive int.
    Example: price(800, False) returns 460.
    """
    raise NotImplementedError  # replace this line with your code


def bill_by_zone(parcels, rates):
    """Return a dict with the total cost for each zone that gets at least one parcel.

    parcels is a list of (zone, kilos), and rates gives each zone's price per kilo.
    No parcel costs less than 500. A parcel for a zone that is not in rates is skipped.
    Example: bill_by_zone([("A", 1), ("A", 3), ("Z", 2)], {"A": 200, "B": 300}) returns {"A": 1100}.
    """
    raise NotImplementedError  # replace this line with your code
