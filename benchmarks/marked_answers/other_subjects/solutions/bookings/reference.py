"""bookings: the reference solution."""


def merge_bookings(bookings):
    merged = []
    for start, end in sorted(bookings):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    return merged


def rooms_needed(bookings):
    most = 0
    for moment, _ in bookings:
        running = 0
        for start, end in bookings:
            if start <= moment < end:
                running += 1
        most = max(most, running)
    return most
