"""accounts: School accounts.

No function may change its arguments or remember anything between calls.
"""


def initials(name):
    """Return the first letter of each part of name, in capitals, each followed by a dot.

    Parts are separated by spaces or hyphens. There may be extra spaces anywhere. No parts: return ''.
    Example: initials('jean-luc  Picard') returns 'J.L.P.'.
    """
    raise NotImplementedError  # replace this line with your code


def logins(names):
    """Return a login for each name, in order: the name in lower case, then 2 for its second use, 3 for its third...

    Names hold letters only. Case is ignored when counting. The list may be empty.
    Example: logins(['Ana', 'Bo', 'ana']) returns ['ana', 'bo', 'ana2'].
    """
    raise NotImplementedError  # replace this line with your code
