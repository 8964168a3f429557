import numpy as np


def tfidf(counts):
    tf = counts / counts.sum(axis=1, keepdims=True)
    df = (counts > 0).sum(axis=0)
    return tf * (np.log((1 + len(counts)) / (1 + df)) + 1)


def cosines(docs, query):
    lengths = np.linalg.norm(docs, axis=1) * np.linalg.norm(query)
    return docs @ query / np.where(lengths == 0, 1, lengths)
