"""cards: Dealing cards.

No function may change its arguments or remember anything between calls.
"""


def deal(deck, players):
    """Return a list of hands, one per player: the whole deck dealt in turn from its start.

    players >= 1. Hands may be unequal, or empty.
    Example: deal(["A", "2", "3"], 2) returns [["A", "3"], ["2"]].
    """
    raise NotImplementedError  # replace this line with your code


def hand_value(hand):
    """Return the value of a list of cards: "2" to "10", "J", "Q", "K" (10) and "A".

    Aces count 11, but drop to 1, one by one, while the total is over 21. An empty hand is 0.
    Example: hand_value(["A", "A", "9"]) returns 21.
    """
    raise NotImplementedError  # replace this line with your code
