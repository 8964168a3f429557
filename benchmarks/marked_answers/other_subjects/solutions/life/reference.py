"""life: the reference."""

import numpy as np


def neighbours(grid):
    rows, columns = grid.shape
    padded = np.pad(grid, 1)
    counts = np.zeros((rows, columns), dtype=int)
    for i in range(3):
        for j in range(3):
            counts += padded[i:i + rows, j:j + columns]
    return counts - grid


def next_generation(grid):
    counts = neighbours(grid)
    survives = (grid == 1) & ((counts == 2) | (counts == 3))
    born = (grid == 0) & (counts == 3)
    return (survives | born).astype(int)
