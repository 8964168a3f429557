def dry_spell(rain, limit):
    best, run = (-1, 0), 0
    for i, mm in enumerate(rain):
        run = run + 1 if mm < limit else 0
        if run > best[1]:
            best = (i - run + 1, run)
    return best


def tank_levels(rain, start, capacity, use):
    levels, level = [], start
    for mm in rain:
        level = max(0, min(capacity, level + mm) - use)
        levels.append(level)
    return levels
