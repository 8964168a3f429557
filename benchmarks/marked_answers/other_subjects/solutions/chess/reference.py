"""chess: the reference."""


def knight_moves(row, col, size):
    return [(r, c) for r in range(size) for c in range(size) if abs((r - row) * (c - col)) == 2]


def attacking_pairs(queens):
    count = 0
    for i, (r, c) in enumerate(queens):
        for s, d in queens[:i]:
            if r == s or c == d or abs(r - s) == abs(c - d):
                count += 1
    return count
