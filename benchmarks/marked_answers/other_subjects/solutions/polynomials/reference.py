"""polynomials: the reference."""


def evaluate(coeffs, x):
    value = 0
    for c in reversed(coeffs):
        value = value * x + c
    return value


def multiply(p, q):
    product = [0] * (len(p) + len(q) - 1)
    for i, a in enumerate(p):
        for j, b in enumerate(q):
            product[i + j] += a * b
    return product
