"""hangman: Hangman.

No function may change its arguments or remember anything between calls.
"""


def mask(word, guesses):
    """Return the word with "_" for each letter not guessed, and one space between symbols.

    word is in lower case. guesses is a list of letters, perhaps empty, in either case.
    Example: mask("tree", ["E", "x"]) returns "_ _ e e".
    """
    raise NotImplementedError  # replace this line with your code


def lives_left(word, guesses, lives):
    """Return the lives left, never below 0. Each different wrong letter costs one.

    word and guesses are in lower case. guesses may be empty or hold repeats.
    Example: lives_left("tree", ["x", "e", "x"], 5) returns 4.
    """
    raise NotImplementedError  # replace this line with your code
