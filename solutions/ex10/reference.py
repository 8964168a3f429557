import numpy as np


class Dense:
    def __init__(self, W, b):
        self.W = W
        self.b = b

    def forward(self, X):
        self.X = X
        return X @ self.W + self.b

    def backward(self, dZ):
        self.dW = self.X.T @ dZ
        self.db = dZ.sum(axis=0, keepdims=True)
        return dZ @ self.W.T


class ReLU:
    def forward(self, Z):
        self.positive = Z > 0
        return np.maximum(Z, 0)

    def backward(self, dA):
        return dA * self.positive


class Momentum:
    def __init__(self, learning_rate, beta):
        self.learning_rate = learning_rate
        self.beta = beta
        self.velocities = {}

    def step(self, parameters, gradients):
        for i, (parameter, gradient) in enumerate(zip(parameters, gradients)):
            self.velocities[i] = self.beta * self.velocities.get(i, 0) + gradient
            parameter -= self.learning_rate * self.velocities[i]  # in place: the layer sees it
