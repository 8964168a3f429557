def dhondt(votes, seats):
    won = [0] * len(votes)
    for _ in range(seats):
        quotients = [v / (w + 1) for v, w in zip(votes, won)]
        won[quotients.index(max(quotients))] += 1
    return won
