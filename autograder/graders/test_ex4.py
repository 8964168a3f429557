import numpy as np

from nnkit.graders import MANY, kind, labels, layer_sizes, network, numbers


def passed_forward(X, weights, biases, Y):
    """The arguments of backprop, from one real forward pass."""
    zs, activations = [], [X]
    for W, B in zip(weights, biases):
        zs.append(activations[-1] @ W + B)
        activations.append(1 / (1 + np.exp(-zs[-1])))
    return weights, zs, activations, Y


def forward_pass(rng, n, depth, outputs=1):
    sizes = layer_sizes(rng, depth)
    while sizes[-1] != outputs:
        sizes = layer_sizes(rng, depth)
    weights, biases = network(rng, sizes)
    X = numbers(rng, n, sizes[0], limit=1)  # small, so that outputs stay 1e-4 away from 0 and 1
    X = rng.integers(-1, 2, X.shape) if n == 5 else X
    Y = labels(rng, n, outputs).astype(rng.choice([int, float]))
    return passed_forward(X, weights, biases, Y)


def equal_layers(rng):
    """No shape gives a transpose or a wrong layer away. X comes back, to catch a memory of it."""
    X, Y = numbers(rng, 2, 2, limit=1), labels(rng, 2, 2)
    yield passed_forward(X, *network(rng, [2] * 3), Y)
    weights, biases = network(rng, [2] * 5)
    yield from (passed_forward(X, weights, biases, answers) for answers in (Y, 1 - Y))


def extremes(rng):
    """One oddity in each case, so that a failure points at it."""
    for z in (-6, 8.5):  # outputs near 0, then near 1
        weights, biases = network(rng, [2, 2, 1])
        weights[1], biases[1] = weights[1] / 5, np.array([[z]])
        yield passed_forward(numbers(rng, 2, 2, limit=1), weights, biases, labels(rng, 2, 1))
    weights, biases = network(rng, [2, 3, 1])
    yield passed_forward(numbers(rng, 2, 2, limit=40), weights, biases, labels(rng, 2, 1))
    weights, biases = network(rng, [2, 3, 1])
    X = numbers(rng, 2, 2, limit=1) * [[0], [1]]
    weights[0][0, 0] = weights[1][-1] = 0
    yield passed_forward(X, weights, biases, np.ones((2, 1)))
    X = numbers(rng, MANY, 1, limit=1)
    yield passed_forward(X, *network(rng, [1, 1]), 1 * (rng.choice([-0.7, 0.7]) < X))


def step(rng, depth):
    sizes = layer_sizes(rng, depth, widest=3)
    rate = round(rng.uniform(0.05, 0.9) * rng.choice([0.01, 1, 3]), 4)
    return *network(rng, sizes), *network(rng, sizes), float(rate)


def unusual_steps(rng):
    """Gradients that are huge, tiny and 0; then layers of equal size."""
    for scales in [(900, 900), (1e-5, 1e-5), (0, 1), (1, 0)]:
        *start, d_weights, d_biases, _rate = step(rng, 2)
        yield *start, [scales[0] * d for d in d_weights], [scales[1] * d for d in d_biases], 0.5
    yield *network(rng, [2] * 4), *network(rng, [2] * 4), 1


@kind("backprop", en="one layer", fr="une seule couche")
def test_one_layer(student, rng, sizes):
    student.backprop.matches_reference(forward_pass(rng, n, 1) for n in sizes(2, 6))


@kind("backprop", en="two layers", fr="deux couches")
def test_two_layers(student, rng, sizes):
    student.backprop.matches_reference(forward_pass(rng, n, 2) for n in sizes(2, 6))


@kind("backprop", en="three layers or more", fr="trois couches ou plus")
def test_deep(student, rng, sizes):
    student.backprop.matches_reference(forward_pass(rng, 3, depth) for depth in sizes(3, 5))


@kind("backprop", en="several output units", fr="plusieurs neurones de sortie")
def test_several_outputs(student, rng, sizes):
    student.backprop.matches_reference(
        forward_pass(rng, 3, depth, outputs=2 + i % 3) for i, depth in enumerate(sizes(1, 3))
    )


@kind("backprop", en="one example", fr="un seul exemple")
def test_one_example(student, rng, sizes):
    student.backprop.matches_reference(
        forward_pass(rng, 1, depth, outputs=1 + i % 2) for i, depth in enumerate(sizes(1, 3))
    )


@kind("backprop", en="layers of equal size", fr="des couches de même taille")
def test_equal_layers(student, rng):
    student.backprop.matches_reference(equal_layers(rng))


@kind(
    "backprop",
    en="outputs near 0 or 1, zeros, many examples",
    fr="des sorties proches de 0 ou de 1, des zéros, beaucoup d'exemples",
)
def test_extremes(student, rng):
    student.backprop.matches_reference(extremes(rng))


@kind("gradient_step", en="one layer", fr="une seule couche")
def test_step_one_layer(student, rng, sizes):
    student.gradient_step.matches_reference(step(rng, depth) for depth in sizes(1, 1))


@kind("gradient_step", en="several layers", fr="plusieurs couches")
def test_step_several_layers(student, rng, sizes):
    student.gradient_step.matches_reference(step(rng, depth) for depth in sizes(2, 4))
    student.gradient_step.matches_reference(unusual_steps(rng))
