"""air: the reference."""

import numpy as np


def fill_missing(table):
    valid = table >= 0
    means = (table * valid).sum(axis=0) / np.maximum(valid.sum(axis=0), 1)
    return np.where(valid, table, means)


def first_alarm(table, limits):
    above = table > limits
    return np.where(above.any(axis=0), above.argmax(axis=0), -1)
