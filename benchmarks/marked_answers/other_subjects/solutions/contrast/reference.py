import numpy as np


def to_grey(img):
    return img @ np.array([0.299, 0.587, 0.114]) / 255


def equalise(img, levels):
    counts = np.bincount(img.ravel(), minlength=levels)
    shares = np.cumsum(counts) / img.size
    return shares[img]
