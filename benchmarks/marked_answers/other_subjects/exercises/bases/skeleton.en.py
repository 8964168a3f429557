"""bases: Number bases.

No function may change its arguments or remember anything between calls.
"""


def to_base(n, base):
    """Return the int n >= 0 written in base (2 to 16), with capital letters. Zero is "0".

    Example: to_base(26, 16) returns "1A".
    """
    raise NotImplementedError  # replace this line with your code


def from_base(text, base):
    """Return the int that text stands for in base (2 to 16).

    text has at least one digit. Letters may be in either case, and it may start with zeros.
    Example: from_base("1a", 16) returns 26.
    """
    raise NotImplementedError  # replace this line with your code
