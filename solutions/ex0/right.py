# %% lower_case_in_another_order
def biological_neuron():
    return dict(synapses="c", axon="a", dendrites="b", nucleus="d")


def networks():
    names = "inputs hidden_neurons outputs labelled_data large_networks computing_power"
    return dict(zip(names.split(), "dFbAeC"))


# %% while_loop_with_prints
def weighted_sum(x, w, start=0.0):
    total, i = start, len(x)
    while i > 0:
        i -= 1
        total = total + w[i] * x[i]
        print("so far:", total)
    return total


# %% recursion
def weighted_sum(x, w):
    if not x:
        return 0
    return x[0] * w[0] + weighted_sum(x[1:], w[1:])


# %% with_numpy
import numpy as np


def weighted_sum(x, w):
    return np.dot(x, w)


def going_out_weights():
    return np.array([0.4, 0.4, 0.6])


def xor_weights():
    return np.array([[1, 1], [0.5, 0.5], [1, -1]])


# %% tuples
def going_out_weights():
    return 0.1, 0.1, 0.9


def xor_weights():
    return (0.6, 0.6), (2, 2), (-100, 1)


# %% thirds
# - return [0.25, 0.25, 0.75]
# + return [1 / 3, 1 / 3, 2 / 3]


# %% found_by_search
import itertools


def xor_weights():
    def fires(inputs, w):
        return int(weighted_sum(inputs, w) >= 1)

    pairs = list(itertools.product([-1, 0.5, 1], repeat=2))
    cases = list(itertools.product([0, 1], repeat=2))
    for first, second, output in itertools.product(pairs, repeat=3):
        if all(fires([fires(x, first), fires(x, second)], output) == sum(x) % 2 for x in cases):
            return [first, second, output]
