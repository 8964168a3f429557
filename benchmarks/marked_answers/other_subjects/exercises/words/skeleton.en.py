"""words: Counting and wrapping words.

No function may change its arguments or remember anything between calls.
"""


def word_counts(text):
    """Return a dict from each word, in lower case and stripped of .,!? at its ends, to its count.

    Example: word_counts("Go, go on !") returns {"go": 2, "on": 1}.
    """
    raise NotImplementedError  # replace this line with your code


def wrap(text, width):
    """Return the list of the lines of text, wrapped at width (1 or more). With no words, return [].

    Example: wrap("to be or not", 5) returns ["to be", "or", "not"].
    """
    raise NotImplementedError  # replace this line with your code
