"""solar: Solar panels.

No function may change its arguments or remember anything between calls.
"""

import numpy as np


def battery_levels(made, used, capacity):
    """Return a float array: the battery's level after each hour. made and used are 1-D float arrays.

    It starts half full. Each hour it changes by made - used, then is kept between 0 and capacity.
    Example: battery_levels(np.array([4., 0.]), np.array([1., 1.]), 5) returns array([5., 4.]).
    """
    raise NotImplementedError  # replace this line with your code


def solar_share(made, used):
    """Return, for each day, the percentage of its use that the sun covered directly.

    The arrays have a row per day and a column per hour. Each hour, the sun covers the smaller of
    made and used. A day with no use gives 100.
    Example: solar_share(np.array([[3., 0.]]), np.array([[1., 3.]])) returns array([25.]).
    """
    raise NotImplementedError  # replace this line with your code
