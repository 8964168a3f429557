"""solar: the reference."""

import numpy as np


def battery_levels(made, used, capacity):
    level = capacity / 2
    levels = []
    for change in made - used:
        level = min(capacity, max(0.0, level + change))
        levels.append(level)
    return np.array(levels, dtype=float)


def solar_share(made, used):
    covered = np.minimum(made, used).sum(axis=1)
    total = used.sum(axis=1)
    return np.where(total > 0, 100 * covered / np.where(total > 0, total, 1), 100.0)
