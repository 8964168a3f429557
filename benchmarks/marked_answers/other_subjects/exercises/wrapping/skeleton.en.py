"""wrapping: Wrapping text.

No function may change its arguments or remember anything between calls.
"""


def wrap(text, width):
    """Return the list of lines, each with as many whole words as fit in width characters, one space apart.

    Words in text are separated by one or more spaces. A word longer than width gets a line to itself. No words give [].
    Example: wrap("we go to the sea", 5) returns ["we go", "to", "the", "sea"].
    """
    raise NotImplementedError  # replace this line with your code


def centre(lines, width):
    """Return a new list with each line centred between dots, to make width characters.

    If the number of dots is odd, the extra one goes on the right. A line that is too long stays as it is.
    Example: centre(["hi", "sea"], 6) returns ["..hi..", ".sea.."].
    """
    raise NotImplementedError  # replace this line with your code
