"""hashtags: Hashtags in messages.

No function may change its arguments or remember anything between calls.
"""


def find_tags(message):
    """Return the list of the message's tags, in order of first appearance, without repeats.

    Words are separated by spaces. A word that starts with # gives a tag: drop the #,
    drop any of .,!? at the end, and put it in lower case. An empty tag does not count.
    Example: find_tags("Go #Blue! # #win #blue") returns ["blue", "win"].
    """
    raise NotImplementedError  # replace this line with your code


def trending(posts, minimum):
    """Return the tags that are in at least minimum posts, the most used first, ties in alphabetical order.

    Each post is a list of tags. A tag that is repeated in one post counts once.
    Example: trending([["b", "a", "a"], ["b", "c"], ["b", "a"]], 2) returns ["b", "a"].
    """
    raise NotImplementedError  # replace this line with your code
