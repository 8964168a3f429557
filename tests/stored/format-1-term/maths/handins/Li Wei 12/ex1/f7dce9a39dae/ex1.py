import numpy as np


def sigmoid(z):
    # Far below 0, exp overflows to inf, and 1 / inf is the right answer: 0.
    return 1 / (1 + np.exp(-z))


def sigmoid_prime(z):
    a = sigmoid(z)
    return a * (1 - a)
