import numpy as np

from nnkit.graders import MANY, kind, numbers, steps

# Examples, inputs and units: all different, then one example, then all equal, then single ones.
SHAPES = [(2, 3, 4), (4, 2, 3), (1, 3, 2), (2, 2, 2), (3, 1, 1), (1, 1, 2), (MANY, 2, 1)]
BACKWARD = "layer.backward(dZ)", "layer.dW", "layer.db"


def dense(rng, n, inputs, units, suffix=""):
    shapes = {"W": (inputs, units), "b": (1, units), "X": (n, inputs), "dZ": (n, units)}
    return {name + suffix: numbers(rng, *shape) for name, shape in shapes.items()}


def arrays(rng, *shapes):
    return [numbers(rng, *shape) for shape in shapes]


@kind("Dense", en="forward", fr="forward")
def test_dense_forward(student, rng):
    lines = "layer = Dense(W, b)", "layer.forward(X)", "layer.W is W", "layer.b is b"
    student.Dense.matches_reference(steps(*lines, **dense(rng, *shape)) for shape in SHAPES)
    start = "layer = Dense(W.copy(), b.copy())", "first = layer.forward(X)"
    end = "layer.forward(X)", "layer.backward(dZ)", "first"
    updates = ("layer.W -= 1", "layer.b += 1"), ("layer.W = W - 1", "layer.b = b + 1")
    student.Dense.matches_reference(
        steps(*start, *update, *end, **dense(rng, *shape)) for update, shape in zip(updates, SHAPES)
    )


@kind("Dense", en="backward", fr="backward")
def test_dense_backward(student, rng):
    lines = "layer = Dense(W, b)", "Z = layer.forward(X)", *BACKWARD, "layer.W is W"
    student.Dense.matches_reference(steps(*lines, **dense(rng, *shape)) for shape in SHAPES)
    values = dense(rng, 3, 2, 2)
    unusual = (
        {"X": rng.integers(-3, 4, (3, 2))},
        {"dZ": values["dZ"] * 500},
        {"dZ": values["dZ"] * 0},
        {"dZ": values["dZ"] * 1e-7},
        {"dZ": rng.integers(-3, 4, (3, 2))},
        {"X": values["X"] * 0},
        {"X": values["X"] * 1e6},
        {"X": values["X"][[0, 0, 1]]},
    )
    lines = "layer = Dense(W, b)", "layer.forward(X)", *BACKWARD
    student.Dense.matches_reference(steps(*lines, **(values | change)) for change in unusual)


@kind("Dense", en="several calls, and several layers", fr="plusieurs appels, et plusieurs couches")
def test_dense_state(student, rng):
    start = "layer = Dense(W, b)", "Z = layer.forward(X2)"
    scenarios = [
        (*start, "layer.forward(X)", *BACKWARD),
        (*start, "dX = layer.backward(dZ2)", "layer.forward(X)", *BACKWARD),
        (*start, "dX = layer.backward(dZ2)", "Z = layer.forward(X)", "dZ0 = 0 * dZ")
        + ("layer.backward(dZ0)", "layer.dW", "layer.db"),
        (*start, "A = X.copy()", "Z = layer.forward(A)", "A += 1", "layer.forward(A)", *BACKWARD),
        (*start, "Z = layer.forward(X)", "dX = layer.backward(2 * dZ)", *BACKWARD),
        (*start, "Z = layer.forward(X)", "other = Dense(W2, b2)", "other.forward(X2)", *BACKWARD),
        (*start[:1], "other = Dense(W2, b2)", "Z = layer.forward(X)", "dX = layer.backward(dZ)")
        + ("Z = other.forward(X2)", "other.backward(dZ2)", "layer.dW", "layer.db"),
    ]
    student.Dense.matches_reference(
        steps(*lines, **(dense(rng, 2, 3, 2) | dense(rng, n, 3, 2, "2")))
        for n in (2, 3)
        for lines in scenarios
    )


@kind("ReLU", en="forward and backward", fr="forward et backward")
def test_relu(student, rng):
    lines = "relu = ReLU()", "relu.forward(Z)", "relu.backward(dA)"
    inputs = [abs(numbers(rng, 2, 3)) * [1, -1, 1], *arrays(rng, (1, 4), (4, 1), (3, 3))]
    inputs += [inputs[0] * scale for scale in ([0, 1, 1], 1e-12, 1e-4, 1e7)]
    inputs += [-abs(inputs[0]), abs(inputs[0]), np.array([[-1, 0, 2]]) * rng.integers(1, 9)]
    student.ReLU.matches_reference(steps(*lines, Z=Z, dA=numbers(rng, *Z.shape)) for Z in inputs)


@kind("ReLU", en="several calls, and several layers", fr="plusieurs appels, et plusieurs couches")
def test_relu_state(student, rng):
    scenarios = [
        ("relu = ReLU()", "A = relu.forward(-Z)", "relu.forward(Z)", "relu.backward(dA)", "A"),
        ("relu = ReLU()", "A = relu.forward(Z)", "relu.backward(dA)", "relu.backward(-dA)"),
        ("relu = ReLU()", "A = relu.forward(Z[:1])", "relu.forward(Z)", "relu.backward(dA)"),
        ("relu = ReLU()", "A = relu.forward(Z)", "A = relu.forward(abs(Z))", "relu.backward(dA)"),
        ("relu = ReLU()", "A = relu.forward(Z)", "A = relu.forward(-abs(Z))", "relu.backward(dA)"),
        ("relu = ReLU()", "B = Z.copy()", "A = relu.forward(B)", "B *= -1", "relu.forward(B)")
        + ("first = relu.backward(dA)", "relu.backward(1e6 * dA)", "first"),
        ("relu = ReLU()", "A = relu.forward(Z)", "other = ReLU()", "A = other.forward(-Z)")
        + ("relu.backward(dA)",),
    ]
    student.ReLU.matches_reference(
        steps(*lines, Z=numbers(rng, n, 3), dA=numbers(rng, n, 3))
        for n in (2, 3)
        for lines in scenarios
    )


def momentum(rng, *shapes):
    values = {name: arrays(rng, *shapes) for name in ("parameters", "others", "first", "second")}
    rate, beta = rng.uniform(0.1, 0.9, 2).round(2).tolist()
    return values | {"rate": rate, "beta": beta}


START = "optimiser = Momentum(rate, beta)"
STEP, AGAIN = "optimiser.step(parameters, first)", "optimiser.step(parameters, second)"
LISTS = [[(1, 2)], [(2, 3), (1, 3)], [(2, 2)] * 3, [(1, 1)] * 12, [(3,), (1,), (2, 1, 2)]]


@kind("Momentum", en="one step, in place", fr="un pas, sur place")
def test_momentum_in_place(student, rng):
    lines = START, "W = parameters[0]", STEP, "parameters", "parameters[0] is W"
    student.Momentum.matches_reference(steps(*lines, **momentum(rng, *shapes)) for shapes in LISTS)
    transposed = momentum(rng, (3, 2)) | {"parameters": [numbers(rng, 2, 3).T]}
    student.Momentum.matches_reference([steps(*lines, **transposed)])


@kind("Momentum", en="several steps", fr="plusieurs pas")
def test_momentum_steps(student, rng):
    lines = START, STEP, AGAIN, "parameters", STEP, "parameters"
    student.Momentum.matches_reference(steps(*lines, **momentum(rng, *shapes)) for shapes in LISTS)
    values = momentum(rng, (1, 2), (1, 2))
    unusual = [{"beta": 0}, {"beta": 1}, {"rate": 2}, {"rate": 0}, {"second": values["first"]}]
    for name, scale in [("second", 0), ("second", 1e6), ("first", 0), ("parameters", 0)]:
        unusual.append({name: [scale * array for array in values[name]]})
    student.Momentum.matches_reference(steps(*lines, **(values | change)) for change in unusual)
    # A training loop may write each new gradient into the same array.
    lines = START, "kept = [g.copy() for g in first]", "optimiser.step(parameters, kept)"
    lines += "for g, new in zip(kept, second): g[...] = new", "optimiser.step(parameters, kept)"
    student.Momentum.matches_reference([steps(*lines, "parameters", **values)])
    lines = START, "for _ in range(200): optimiser.step(list(parameters), first)", "parameters"
    student.Momentum.matches_reference([steps(*lines, **values)])


@kind("Momentum", en="two optimisers", fr="deux optimiseurs")
def test_momentum_state(student, rng):
    lines = START, STEP, "other = Momentum(rate / 2, beta / 2)", "other.step(others, second)"
    lines += AGAIN, "other.step(others, first)", "parameters", "others"
    student.Momentum.matches_reference(steps(*lines, **momentum(rng, *shapes)) for shapes in LISTS)
    lines = START, STEP, START, AGAIN, "parameters"
    student.Momentum.matches_reference([steps(*lines, **momentum(rng, (1, 2)))])
