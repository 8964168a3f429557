"""dominoes: the reference."""


def best_tile(hand, end):
    best = -1
    most = -1
    for i, (a, b) in enumerate(hand):
        if end in (a, b) and a + b > most:
            best = i
            most = a + b
    return best


def lay_chain(end, tiles):
    chain = []
    for a, b in tiles:
        if b == end:
            a, b = b, a
        if a != end:
            break
        chain.append((a, b))
        end = b
    return chain
