"""polynomials: Polynomials as lists.

No function may change its arguments or remember anything between calls.
"""


def evaluate(coeffs, x):
    """Return the polynomial's value at x. coeffs[k] goes with x to the power k.

    An empty list gives 0. x may be 0 or negative.
    Example: evaluate([1, 0, 3], 2) returns 13.
    """
    raise NotImplementedError  # replace this line with your code


def multiply(p, q):
    """Return the len(p) + len(q) - 1 coefficients of the product, zeros included.

    Neither list is empty. Their lengths may differ.
    Example: multiply([1, 2], [3, 1]) returns [3, 7, 2].
    """
    raise NotImplementedError  # replace this line with your code
