"""savings: A savings account.

No function may change its arguments or remember anything between calls.
"""


def balances(start, rate, deposit, months):
    """Return the list of the balances at the end of each month, not rounded. start is not listed.

    rate is yearly, in per cent, 0 or more. Interest comes before the deposit. months may be 0.
    Example: balances(1000, 12, 100, 2) returns about [1110.0, 1221.1].
    """
    raise NotImplementedError  # replace this line with your code


def months_to_goal(start, rate, deposit, goal):
    """Return the smallest whole number of months after which the balance is >= goal.

    The account works as in balances, and deposit is positive. Return 0 if start is enough.
    Example: months_to_goal(1000, 12, 100, 1200) returns 2.
    """
    raise NotImplementedError  # replace this line with your code
