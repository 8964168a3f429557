# %% loops
import math


def loss(A, Y):
    total = 0
    for a, y in zip(A.ravel(), Y.ravel()):
        p = a if y == 1 else 1 - a
        total -= math.log(max(p, 1e-15))
    return total


# %% largest_guard_added
def loss(A, Y):
    print("A =", A)
    return np.array(-(Y * np.log(A + 1e-7) + (1 - Y) * np.log(1 - A + 1e-7)).sum())


def loss_gradient(A, Y, eps=1e-7):
    return (A - Y) / ((A + eps) * (1 - A + eps))


# %% largest_guard_clipped
def loss(A, Y):
    A = np.clip(A, 1e-7, 1 - 1e-7)
    return float(np.sum(-Y * np.log(A) - (1 - Y) * np.log1p(-A)))


def loss_gradient(A, Y):
    A = np.clip(A, 1e-7, 1 - 1e-7)
    return (A - Y) / (A - A**2)


# %% smallest_guard_clipped
def loss(A, Y, eps=1e-15):
    A = np.minimum(np.maximum(A, eps), 1 - eps)
    return -np.log(A[Y == 1]).sum() - np.log(1 - A[Y == 0]).sum()


# %% smallest_guard_added
def loss(A, Y):
    return -np.vdot(Y, np.log(A + 1e-15)) - np.vdot(1 - Y, np.log(1 + 1e-15 - A))


# %% guard_on_the_product
# - return -Y / A + (1 - Y) / (1 - A)
# + return (A - Y) / (A * (1 - A) + 1e-7)


# %% squeezed_towards_a_half
def loss(A, Y):
    A = 1e-7 + (1 - 2e-7) * A
    return -np.log(A**Y * (1 - A) ** (1 - Y)).sum()


# %% guard_at_the_ends_only
def loss(A, Y):
    A = A.copy()
    A[A == 0] = 1e-9
    A[A == 1] = 1 - 1e-9
    return np.mean(np.where(Y, -np.log(A), -np.log(1 - A))) * A.size


# %% lambdas
loss = lambda A, Y: -np.log(1 - abs(A - Y) + 1e-10).sum()
loss_gradient = lambda A, Y: 1 / (1 - Y - A)


# %% gradient_by_loops
def loss_gradient(A, Y):
    gradient = np.zeros_like(A)
    for i, j in np.ndindex(A.shape):
        if Y[i, j] == 1:
            gradient[i, j] = -1 / (A[i, j] + 1e-7)
        else:
            gradient[i, j] = 1 / (1 - A[i, j] + 1e-7)
    return gradient


# %% one_call_for_each_entry
def loss(A, Y):
    A, Y = A.ravel(), Y.ravel()
    if len(A) == 0:
        return 0
    return -np.log(max(A[0] if Y[0] else 1 - A[0], 1e-10)) + loss(A[1:], Y[1:])
