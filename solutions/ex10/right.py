# %% with_where
class ReLU:
    def forward(self, Z):
        self.A = np.where(Z > 0, Z, 0.0)
        return self.A.copy()

    def backward(self, dA):
        return np.where(self.A > 0, dA, 0.0)


# %% velocities_in_a_list
class Momentum:
    def __init__(self, learning_rate, beta):
        self.rate, self.beta, self.v = learning_rate, beta, None

    def step(self, parameters, gradients):
        if self.v is None:
            self.v = [np.zeros_like(p) for p in parameters]
        for p, g, v in zip(parameters, gradients, self.v):
            v *= self.beta
            v += g
            p[...] = p - self.rate * v
        return self
