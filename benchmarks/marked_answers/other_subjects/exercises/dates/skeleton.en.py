"""dates: The calendar.

No function may change its arguments or remember anything between calls.
"""


def days_in_month(year, month):
    """Return the number of days in month (1 to 12) of year. Mind 1900 and 2000.

    Example: days_in_month(2024, 2) returns 29.
    """
    raise NotImplementedError  # replace this line with your code


def next_day(year, month, day):
    """Return the (year, month, day) after a valid date, across ends of months and of years.

    Example: next_day(2023, 12, 31) returns (2024, 1, 1).
    """
    raise NotImplementedError  # replace this line with your code
