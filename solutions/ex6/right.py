# %% loops
def classify(A):
    classes = [1 if a > 0.5 else 0 for a in A.flatten()]
    return np.array(classes).reshape(A.shape)


def accuracy(A, Y):
    right = 0
    for c, y in zip(classify(A), Y):
        if c == y:
            right += 1
    return right / len(Y)


def split(X, Y):
    parts = [[], [], [], []]
    for i in range(len(X)):
        first = 0 if i < len(X) // 2 else 2
        parts[first].append(X[i])
        parts[first + 1].append(Y[i])
    return [np.array(part) for part in parts]


# %% rounding_half_to_even
# - return (A > 0.5).astype(int)
# + return np.rint(A).astype(np.int8)


# %% unsigned_classes
def classify(A, threshold=0.5):
    classes = np.zeros(A.shape, dtype=np.uint8)
    classes[A > threshold] = 1
    return classes


# %% one_minus_the_errors
def accuracy(A, Y):
    errors = np.abs(classify(A).reshape(Y.shape) - Y)
    print(errors.sum(), "errors")
    return np.array(1 - errors.mean())


# %% dot_products
def accuracy(A, Y):
    C, Y = np.where(A.ravel() <= 0.5, 0, 1), Y.ravel()
    return float(C @ Y + (1 - C) @ (1 - Y)) / Y.size


# %% numpy_split
def split(X, Y):
    X_train, X_test = np.split(X.copy(), [int(X.shape[0] / 2)])
    Y_train, Y_test = np.split(Y.copy(), [int(Y.shape[0] / 2)])
    return X_train, Y_train, X_test, Y_test


# %% mask
def split(X, Y):
    trains = np.arange(len(X)) < len(X) // 2
    return X[trains], Y[trains], X[~trains], Y[~trains]


# %% classifies_again_for_each_example
def classify(A):
    classes = np.zeros(A.shape, dtype=int)
    for position in np.ndindex(A.shape):
        if A[position] > 0.5:
            classes[position] = 1
    return classes


def accuracy(A, Y):
    right = 0
    for i in range(len(Y)):
        if classify(A)[i] == Y[i]:
            right += 1
    return right / len(Y)
