"""calls: the reference."""


def bill(log, free, price):
    minutes = 0
    for name, kind, seconds in log:
        if kind == "out":
            minutes += (seconds + 59) // 60
    return max(minutes - free, 0) * price


def to_call_back(log):
    latest = {}
    for name, kind, seconds in log:
        latest[name] = kind
    return sorted(name for name in latest if latest[name] == "missed")
