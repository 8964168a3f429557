"""ex10: layers as objects.

Use numpy and the standard library only.
Two objects share no state. No argument changes, apart from the parameters given to Momentum.step.
"""

import numpy as np


class Dense:
    """A layer that computes X @ W + b. W is (inputs, units), and b is (1, units)."""

    def __init__(self, W, b):
        """Keep these very arrays, and not copies, as self.W and self.b."""
        raise NotImplementedError  # replace this line with your code

    def forward(self, X):
        """Return X @ W + b, with W and b as they are now. X is (n, inputs), and n may be 1."""
        raise NotImplementedError  # replace this line with your code

    def backward(self, dZ):
        """dZ is the gradient with respect to the result of the latest forward: (n, units).

        Return the gradient with respect to the latest X. Set self.dW and self.db, shaped like W
        and b and summed over the examples, in place of any earlier ones.
        """
        raise NotImplementedError  # replace this line with your code


class ReLU:
    """A layer that keeps what is positive, and turns the rest into 0. It is made with ReLU()."""

    def forward(self, Z):
        """Return max(Z, 0), entry by entry. Z is (n, units)."""
        raise NotImplementedError  # replace this line with your code

    def backward(self, dA):
        """dA is the gradient with respect to the result of the latest forward.

        Return the gradient with respect to the latest Z. The slope at 0 is 0.
        """
        raise NotImplementedError  # replace this line with your code


class Momentum:
    """Gradient descent that keeps a velocity v for each parameter, which starts at 0."""

    def __init__(self, learning_rate, beta):
        raise NotImplementedError  # replace this line with your code

    def step(self, parameters, gradients):
        """Move each parameter, in place. There is nothing to return.

        These are two lists of arrays of floats, in the same order at every step. For each pair,
        v = beta * v + gradient, then the parameter moves by -learning_rate * v.
        The gradients stay as they are.
        """
        raise NotImplementedError  # replace this line with your code
