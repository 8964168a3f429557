"""fracs: the reference."""

import math


def add_all(fractions):
    top, bottom = 0, 1
    for n, d in fractions:
        top = top * d + n * bottom
        bottom = bottom * d
    common = math.gcd(top, bottom)
    return top // common, bottom // common


def mixed(n, d):
    sign = "-" if n < 0 else ""
    whole, rest = divmod(abs(n), d)
    if rest == 0:
        return f"{sign}{whole}"
    common = math.gcd(rest, d)
    part = f"{rest // common}/{d // common}"
    if whole == 0:
        return sign + part
    return f"{sign}{whole} {part}"
