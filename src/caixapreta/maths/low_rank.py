"""Replacing a matrix by the product of two thin ones."""

import numpy as np

from caixapreta.arrays import Array


def factors(matrix: Array) -> tuple[Array, Array]:
    """UΣ and Vᵀ, whose product is the matrix, with the strongest directions first."""
    u, sigma, vt = np.linalg.svd(matrix, full_matrices=False)
    return u * sigma, vt  # (rows, r) and (r, columns)


def low_rank(matrix: Array, rank: int) -> Array:
    """The closest matrix of at most this rank."""
    left, right = factors(matrix)
    return left[:, :rank] @ right[:rank]


def rank_errors(sigma: Array) -> Array:
    """The relative Frobenius error left at each rank from zero to full, by the singular values."""
    dropped = np.append(np.cumsum(sigma[::-1] ** 2)[::-1], [0])
    return np.sqrt(dropped / (dropped[0] or 1))
