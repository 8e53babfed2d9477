"""From scores to probabilities."""

import numpy as np

from caixapreta.arrays import Array


def softmax(scores: Array) -> Array:
    """Turn each row into weights that add up to one; a row of only −∞ gives zeros."""
    largest = np.asarray(scores).max(axis=-1, keepdims=True)
    largest[largest == -np.inf] = 0
    weights = np.exp(scores - largest)  # the same ratios, and exp cannot overflow
    total = weights.sum(axis=-1, keepdims=True)  # at least e⁰ = 1, unless the row is all −∞
    weights /= np.maximum(total, 1)
    return weights


def log_softmax(scores: Array) -> Array:
    """The logarithm of the softmax, exact even where the softmax itself rounds to zero."""
    shifted = scores - np.max(scores, axis=-1, keepdims=True)
    return shifted - np.log(np.sum(np.exp(shifted), axis=-1, keepdims=True))
