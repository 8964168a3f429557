import numpy as np

from nnkit.graders import MANY, kind, numbers, steps


def cubes(x):
    return np.sum(x**3)


def mixed(x):
    """Each entry counts in its own way, and depends on the others."""
    weights = np.arange(1, x.size + 1).reshape(x.shape) / x.size
    return np.sin(np.sum(weights * x)) + np.sum(weights * x**2) * np.mean(x)


def corner(x):
    """It needs both dimensions, and ignores most entries."""
    return float(x[0, -1] ** 2 * x[-1, 0] + x[0, 0])


def ripples(x):
    """It varies so fast that the size of the step shows."""
    return np.sum(np.sin(100 * x)) / 10


def valley(x):
    """It has a sharp bottom, which a step may cross."""
    return np.sum(np.abs(x) + x**2)


def raised(x):
    """Large, though its slopes are not."""
    return 1e7 + np.sum(x**3)


def faint(x):
    return 1e-12 * np.sum(x**3)


def steep(x):
    return 1e12 * np.sum(x**3)


def close(rng, *shape):
    """Two arrays whose entries have the same signs: opposite ones always give 1."""
    a = numbers(rng, *shape)
    return a, (a * rng.uniform(0.5, 1.5, shape)).round(3)


@kind("numerical_gradient", en="a vector", fr="un vecteur")
def test_vector(student, rng, sizes):
    student.numerical_gradient.matches_reference(
        (f, numbers(rng, n)) for f in (cubes, mixed) for n in sizes(2, 4)[::2]
    )


@kind("numerical_gradient", en="any shape", fr="une forme quelconque")
def test_any_shape(student, rng):
    gradient = student.numerical_gradient
    gradient.matches_reference((corner, numbers(rng, *s)) for s in [(2, 3), (2, 2), (3, 1), (1, 1)])
    gradient.matches_reference(
        (mixed, numbers(rng, *s)) for s in [(1,), (2, 1, 3), (2, 2, 2, 2), (5, 8)]
    )
    gradient.matches_reference([(mixed, numbers(rng, 2, 3).T), (corner, numbers(rng, 3, 2).T)])
    gradient.matches_reference([(ripples, numbers(rng, MANY) / 100)])


@kind("numerical_gradient", en="the size of the step", fr="la taille du pas")
def test_step(student, rng):
    gradient = student.numerical_gradient
    gradient.matches_reference((cubes, numbers(rng, 2), h) for h in (0.5, 0.1, 2, 0.001))
    gradient.matches_reference(
        [(mixed, numbers(rng, 2, 2), 0.25), (ripples, numbers(rng, 2), 1e-6)]
    )
    gradient.matches_reference((ripples, numbers(rng, n)) for n in (2, 3))
    gradient.matches_reference([(valley, numbers(rng, 3) / 10, 0.5)])
    # One result must outlast the next call, and not be taken for it.
    lines = "first = numerical_gradient(f, x, h)", "numerical_gradient(f, x, 2 * h)", "first", "x"
    gradient.matches_reference([steps(*lines, f=cubes, x=numbers(rng, 2), h=0.25)])


@kind(
    "numerical_gradient",
    en="zeros, repeats, other sizes",
    fr="des zéros, des répétitions, d'autres ordres de grandeur",
)
def test_unusual_entries(student, rng):
    gradient = student.numerical_gradient
    gradient.matches_reference((mixed, numbers(rng, 3) * mask) for mask in ([0, 1, 1], 0))
    gradient.matches_reference([(mixed, np.full(3, numbers(rng))), (mixed, numbers(rng, 3) / 1e6)])
    gradient.matches_reference((f, 3 + numbers(rng, 2)) for f in (raised, faint, steep))
    gradient.matches_reference(
        [(cubes, numbers(rng, 2) * 100, 0.5), (cubes, numbers(rng, 2) / 2000)]
    )


@kind("relative_error", en="any shape", fr="une forme quelconque")
def test_error(student, rng, sizes):
    shapes = [(2,), (3,), (1,), (2, 3), (3, 1), (2, 2, 2), (MANY,)]
    student.relative_error.matches_reference(close(rng, *shape) for shape in shapes)
    student.relative_error.matches_reference(
        (numbers(rng, n), numbers(rng, n)) for n in sizes(1, 3)
    )
    a, b = close(rng, MANY)
    student.relative_error.matches_reference([(a, np.append(a[:-1], b[-1])), (-abs(a), -abs(b))])
    a, b = close(rng, 2, 3)
    student.relative_error.matches_reference([(a, np.asfortranarray(b))])  # as after a transpose


@kind(
    "relative_error",
    en="zeros, tiny values and tiny errors",
    fr="des zéros, des valeurs et des erreurs minuscules",
)
def test_error_near_zero(student, rng):
    a, b = close(rng, 3)
    error = student.relative_error
    error.matches_reference(
        [(a * [0, 1, 1], b * [0, 1, 1]), (a * [0, 1, 1], b), (a, b * [1, 1, 0])]
    )
    error.matches_reference([(a, a), (0 * a, 0 * a), (a, a * (1 + 1e-6)), (a, a + 1e-11)])
    error.matches_reference((a * scale, b * scale) for scale in (1e-10, 3e-9, 1e-8, 1e-7, 1e9))
    error.matches_reference([(a * [1e-3, 1, 1e3], a * [2e-3, 1, 1.1e3])])
