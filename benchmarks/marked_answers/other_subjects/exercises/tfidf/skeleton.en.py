"""Weighing words.

No function may change its arguments.
"""

import numpy as np


def tfidf(counts):
    """Return the float array tf * idf, in the shape of counts.

    counts is an int array of shape (documents, words), with no empty document.
    tf is each count over its document's total. A word's idf is ln((1 + N) / (1 + df)) + 1,
    where N is the number of documents, and df the number that hold the word.
    """
    raise NotImplementedError  # replace this line with your code


def cosines(docs, query):
    """Return the cosine between query, of shape (words,), and each row of docs.

    Both are float arrays. The result has shape (documents,). query is never all zeros;
    a row of zeros has cosine 0.
    """
    raise NotImplementedError  # replace this line with your code
