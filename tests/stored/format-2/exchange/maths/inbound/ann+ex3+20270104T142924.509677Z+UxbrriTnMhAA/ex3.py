import numpy as np


def loss(A, Y):
    A = np.clip(A, 1e-12, 1 - 1e-12)  # ln(0) is infinite
    return -np.mean(Y * np.log(A) + (1 - Y) * np.log(1 - A))


def loss_gradient(A, Y):
    return -Y / A + (1 - Y) / (1 - A)
