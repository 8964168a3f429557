"""hotel: the reference."""


def free_rooms(rooms, bookings, arrive, leave):
    taken = set()
    for room, start, end in bookings:
        if start < leave and arrive < end:
            taken.add(room)
    return sorted(room for room in rooms if room not in taken)


def occupancy(bookings, nights):
    counts = [0] * nights
    for room, arrive, leave in bookings:
        for night in range(arrive, min(leave, nights)):
            counts[night] += 1
    return counts
