# %% tuples
def init_network(sizes, rng):
    weights = tuple(rng.normal(0, 1, shape) for shape in zip(sizes, sizes[1:]))
    return [weights, tuple(np.zeros((1, n)) for n in sizes[1:])]


def forward(X, weights, biases):
    zs, activations = (), (X.astype(float),)
    for W, B in zip(weights, biases):
        zs += (B + activations[-1].dot(W),)
        activations += (sigmoid(zs[-1]),)
    return zs, activations


# %% last_layer_drawn_first
def init_network(sizes, rng, scale=1.0):
    weights, biases = [], []
    for i in range(len(sizes) - 1, 0, -1):
        weights.insert(0, scale * rng.standard_normal((sizes[i], sizes[i - 1])).T)
        biases.insert(0, np.array([[0.0] * sizes[i]]))
    return weights, biases


# %% one_draw_at_a_time
def init_network(sizes, rng):
    weights, biases = [], []
    for m, n in zip(sizes, sizes[1:]):
        weights.append(np.array([[rng.normal() for k in range(n)] for j in range(m)]))
        biases.append(0 * weights[-1][:1])
    return weights, biases


# %% box_muller
def init_network(sizes, rng):
    weights = []
    for shape in zip(sizes, sizes[1:]):
        radius = np.sqrt(-2 * np.log(1 - rng.random(shape)))
        weights.append(radius * np.cos(2 * np.pi * rng.random(shape)))
    return weights, [np.zeros((1, n)) for n in sizes[1:]]


# %% loops
# -     zs, activations = [], [X]
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     zs, activations = [], [X.copy()]
# +     for layer in range(len(weights)):
# +         A, W = activations[layer], weights[layer]
# +         Z = np.zeros((len(A), W.shape[1]))
# +         for row in range(len(A)):
# +             for unit in range(W.shape[1]):
# +                 Z[row, unit] = sum(A[row] * W[:, unit]) + biases[layer][0, unit]
# +         print("layer", layer, Z.shape)


# %% recursive
def forward(X, weights, biases):
    if len(weights) == 0:
        return [], [X]
    Z = np.einsum("ij,jk->ik", X, weights[0]) + biases[0]
    zs, activations = forward(sigmoid(Z), weights[1:], biases[1:])
    return [Z] + zs, [X] + activations


# %% bias_as_a_weight
def forward(X, weights, biases, activation=sigmoid):
    zs, activations = [], [X]
    for W, B in zip(weights, biases):
        inputs = np.hstack([activations[-1], np.ones((len(X), 1))])
        zs.append(inputs @ np.vstack([W, B]))
        activations.append(activation(zs[-1]))
    return zs, activations


# %% layer_class
class Layer:
    def __init__(self, W, B):
        self.W, self.B = W, B

    def __call__(self, A):
        return sigmoid((self.W.T @ A.T + self.B.T).T)


def predict(X, weights, biases):
    for layer in map(Layer, weights, biases):
        X = layer(X)
    return X


# %% lambda_and_demo
predict = lambda X, weights, biases: forward(X, weights, biases)[1].pop()
print(predict(np.ones((1, 2)), *init_network([2, 3, 1], np.random.default_rng(0))))
