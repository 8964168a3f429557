"""cards: the reference."""


def deal(deck, players):
    return [deck[p::players] for p in range(players)]


def hand_value(hand):
    total = 0
    for card in hand:
        if card == "A":
            total += 1
        elif card in ("J", "Q", "K"):
            total += 10
        else:
            total += int(card)
    if "A" in hand and total <= 11:
        total += 10
    return total
