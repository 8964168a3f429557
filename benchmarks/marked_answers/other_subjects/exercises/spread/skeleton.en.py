"""spread: Median and variance.

Plain Python is enough. No function may change its arguments.
"""


def median(values):
    """Return the median of a list of one or more numbers, in any order, repeats included.

    With an even count, it is the mean of the two middle values.
    Example: median([7, 1, 4, 2]) returns 3.0.
    """
    raise NotImplementedError  # replace this line with your code


def variance(values):
    """Return the sample variance (divide by n - 1) of a list of one or more numbers.

    A single value gives 0. Example: variance([1, 2, 6]) returns 7.0.
    """
    raise NotImplementedError  # replace this line with your code
