"""bases: the reference."""


def to_base(n, base):
    text = ""
    while n > 0:
        n, digit = divmod(n, base)
        text = "0123456789ABCDEF"[digit] + text
    return text or "0"


def from_base(text, base):
    value = 0
    for c in text.upper():
        value = value * base + "0123456789ABCDEF".index(c)
    return value
