def waits(arrivals, durations, tills):
    free, result = [0] * tills, []
    for arrival, duration in zip(arrivals, durations):
        till = free.index(min(free))
        start = max(arrival, free[till])
        result.append(start - arrival)
        free[till] = start + duration
    return result
