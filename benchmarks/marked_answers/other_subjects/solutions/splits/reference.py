import math


def entropy(labels):
    total = 0.0
    for label in sorted(set(labels)):
        p = labels.count(label) / len(labels)
        total -= p * math.log2(p)
    return total


def gain(values, labels, threshold):
    left = [y for x, y in zip(values, labels) if x <= threshold]
    right = [y for x, y in zip(values, labels) if x > threshold]
    after = (len(left) * entropy(left) + len(right) * entropy(right)) / len(labels)
    return entropy(labels) - after
