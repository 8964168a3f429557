"""colours: the reference."""

import numpy as np


def mix(colours, amounts):
    total = amounts.sum()
    if total == 0:
        return np.full(3, 255.0)
    weighted = colours * amounts[:, None]
    return weighted.sum(axis=0) / total


def nearest(pixels, palette):
    differences = pixels[:, None, :] - palette[None, :, :]
    distances = np.abs(differences).sum(axis=2)
    return distances.argmin(axis=1)
