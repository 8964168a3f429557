"""lift: the reference."""


def floors_travelled(start, stops):
    path = [start] + stops
    return sum(abs(b - a) for a, b in zip(path, path[1:]))


def trips(weights, limit):
    loads = []
    for weight in weights:
        if loads and loads[-1] + weight <= limit:
            loads[-1] += weight
        else:
            loads.append(weight)
    return loads
