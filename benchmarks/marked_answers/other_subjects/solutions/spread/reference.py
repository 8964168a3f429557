"""spread: the reference solution."""


def median(values):
    ordered = sorted(values)
    middle = len(ordered) // 2
    if len(ordered) % 2 == 1:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2


def variance(values):
    n = len(values)
    if n < 2:
        return 0.0
    mean = sum(values) / n
    squares = sum((v - mean) ** 2 for v in values)
    return squares / (n - 1)
