"""Ways of telling a model where each token stands."""

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from caixapreta.arrays import Array


def position_angles(positions: ArrayLike, width: int, base: float = 10_000.0) -> Array:
    """One angle for each position and each pair of dimensions, from fast to slow."""
    frequencies = base ** (-np.arange(0, width, 2) / width)  # (width / 2,)
    return np.multiply.outer(positions, frequencies)  # (tokens, width / 2)


def sinusoidal_positions(positions: ArrayLike, width: int, base: float = 10_000.0) -> Array:
    """Sines in the even dimensions and cosines in the odd ones."""
    angles = position_angles(positions, width, base)
    pairs = np.stack([np.sin(angles), np.cos(angles)], axis=-1)  # (tokens, width / 2, 2)
    return pairs.reshape(*angles.shape[:-1], -1)[..., :width]  # (tokens, width)


def quarter_turn(x: Array, interleaved: bool) -> Array:
    """Turn each pair of dimensions by a right angle: (a, b) becomes (−b, a)."""
    if interleaved:
        return np.stack([-x[..., 1::2], x[..., 0::2]], axis=-1).reshape(x.shape)
    half = x.shape[-1] // 2
    return np.concatenate([-x[..., half:], x[..., :half]], axis=-1)


def rotate_pairs(x: Array, cos: Array, sin: Array, interleaved: bool = False) -> Array:
    """Rotate each pair by its angle: (a, b) becomes (a·cos − b·sin, b·cos + a·sin)."""
    return x * cos + quarter_turn(x, interleaved) * sin


def rotation_table(
    positions: ArrayLike, width: int, base: float, interleaved: bool, dtype: DTypeLike
) -> Array:
    """The cosine and the sine of each dimension's angle; every head and layer shares them."""
    angles = position_angles(positions, width, base)  # (tokens, width / 2)
    angles = angles.repeat(2, axis=-1) if interleaved else np.concatenate([angles] * 2, axis=-1)
    return np.array([np.cos(angles), np.sin(angles)], dtype)


def rope(
    x: ArrayLike, positions: ArrayLike, interleaved: bool = False, base: float = 10_000.0
) -> Array:
    """Rotate each pair of dimensions by an angle proportional to the token's position."""
    x = np.asarray(x)
    dtype = np.result_type(x, np.float32)
    cos, sin = rotation_table(positions, x.shape[-1], base, interleaved, dtype)
    return rotate_pairs(x, cos, sin, interleaved)


def alibi_slopes(heads: int) -> Array:
    """ALiBi's slope for each head: 1/2, 1/4, ..., 1/256 when there are eight."""
    power = 2 ** int(np.log2(heads))  # heads beyond a power of two take the slopes in between
    steps = np.r_[np.arange(1, power + 1), np.arange(heads - power) + 0.5]
    return 2.0 ** (-8 * steps / power)


def alibi_bias(heads: int, queries: int, keys: int) -> Array:
    """A penalty on each score that grows with the distance between query and key."""
    distance = np.abs(np.arange(keys - queries, keys)[:, None] - np.arange(keys))
    return -alibi_slopes(heads)[:, None, None] * distance  # (heads, queries, keys)
