"""cinema: the reference."""


def total_price(ages, weekend):
    total = 0
    for age in ages:
        if age < 12:
            total += 5
        elif age >= 65:
            total += 6
        else:
            total += 9
        if weekend:
            total += 2
    return total


def find_seats(row, n):
    for start in range(len(row) - n + 1):
        if sum(row[start:start + n]) == 0:
            return start
    return -1
