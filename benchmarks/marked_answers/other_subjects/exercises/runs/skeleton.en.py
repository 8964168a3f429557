"""Run-length coding.

Use the standard library only.
No function may change its arguments or remember anything between calls.
"""


def encode(text):
    """Return text, a string of letters, with each run written as its length and its letter.

    Case matters. An empty text gives an empty string.
    Example: encode("aaabaa") returns "3a1b2a".
    """
    raise NotImplementedError  # replace this line with your code


def decode(code):
    """Return the text that encode turned into code. A length may have several digits.

    Example: decode("3a1b2a") returns "aaabaa".
    """
    raise NotImplementedError  # replace this line with your code
