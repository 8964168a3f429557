"""caesar: Caesar's cipher.

Plain Python is enough. No function may change its arguments.
"""


def shift_text(text, key):
    """Return the ASCII text with each letter moved key places forward, going round after z.

    Keep the case, and leave other characters alone. key is any whole number.
    Example: shift_text("Zoo!", 3) returns "Crr!".
    """
    raise NotImplementedError  # replace this line with your code


def commonest_letter(text):
    """Return the commonest letter of the ASCII text, in lower case, ignoring case.

    In a tie, return the first in the alphabet. With no letters, return "".
    Example: commonest_letter("To be, B!") returns "b".
    """
    raise NotImplementedError  # replace this line with your code
