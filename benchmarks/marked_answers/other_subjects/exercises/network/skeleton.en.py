"""network: Who follows whom.

No function may change its arguments or remember anything between calls.
"""


def followers(follows):
    """Return a dict giving, for every member, the sorted list of those who follow them ([] if nobody).

    Example: followers({'bo': ['al'], 'al': []}) returns {'bo': [], 'al': ['bo']}.
    """
    raise NotImplementedError  # replace this line with your code


def suggestions(follows, name):
    """Return the sorted list of the members followed by those whom name follows, each once.

    Leave out name, and those whom name already follows. The result may be empty.
    Example: suggestions({'al': ['bo'], 'bo': ['al', 'cy'], 'cy': []}, 'al') returns ['cy'].
    """
    raise NotImplementedError  # replace this line with your code
