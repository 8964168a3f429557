"""bakery: the reference."""


def batches(orders, size):
    totals = {}
    for product, quantity in orders:
        totals[product] = totals.get(product, 0) + quantity
    return {product: (total + size - 1) // size for product, total in totals.items()}


def ready_times(start, durations, pause):
    times = []
    now = start
    for duration in durations:
        now += duration
        times.append(f"{now // 60 % 24:02d}:{now % 60:02d}")
        now += pause
    return times
