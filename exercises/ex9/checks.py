import numpy as np

CHANGES = {"numerical_gradient": ["x"]}  # it may be nudged, and is compared afterwards


def check_numerical_gradient(call):
    """The results are one gradient or more, then x."""
    f, x, *steps = call.arguments
    *gradients, _ = call.expected
    # Dividing by h magnifies the rounding, which depends on how x is nudged.
    slopes = np.abs(gradients[0])
    rounding = 1e-13 * (abs(f(x)) + np.sum(slopes * abs(x))) / min(steps or [1e-5])
    call.matches([*gradients, call.result[-1]], atol=rounding + 1e-10 * slopes.max(), rtol=1e-8)
    call.matches([*call.result[:-1], x], atol=1e-12, rtol=1e-12)


def check_relative_error(call):
    call.matches(atol=1e-14)  # its very purpose is to measure tiny errors
