"""dice: the reference."""


def turn_score(rolls):
    score = 0
    previous = None
    for roll in rolls:
        if roll == 1:
            score = 0
        elif roll == previous:
            score += 2 * roll
        else:
            score += roll
        previous = roll
    return score


def winner(rolls, players, target):
    totals = [0] * players
    for turn, roll in enumerate(rolls):
        player = turn % players
        totals[player] += roll
        if totals[player] >= target:
            return player
    return -1
