"""tax: Income tax by bands.

Plain Python is enough. No function may change its arguments.
"""


def income_tax(income, limits, rates):
    """Return the tax on an income of 0 or more, not rounded.

    limits is an increasing list, maybe empty, of the upper ends of the bands.
    rates is a list of percentages, one for each band, so one longer than limits.
    Example: income_tax(3500, [1000, 3000], [5, 10, 40]) returns 450.0.
    """
    raise NotImplementedError  # replace this line with your code
