"""Keeping each token's vector at a steady size."""

from dataclasses import dataclass

import numpy as np

from caixapreta.arrays import Array


@dataclass(frozen=True)
class Norm:
    """What a normalisation learns: a gain (γ) and, in LayerNorm, a shift (β)."""

    gain: Array  # (d_model,)
    shift: Array | None = None  # (d_model,)


def layer_norm(x: Array, gain: Array, shift: Array, epsilon: float = 1e-5) -> Array:
    """Give each token's vector mean zero and variance one, then a learned gain and shift."""
    d = x.shape[-1]
    centred = x - x.sum(axis=-1, keepdims=True) / d
    variance = (centred * centred).sum(axis=-1, keepdims=True) / d  # by d, not by d − 1
    return gain * centred / np.sqrt(variance + epsilon) + shift


def rms_norm(x: Array, gain: Array, epsilon: float = 1e-5) -> Array:
    """Rescale each token's vector to a root mean square of one."""
    mean_square = (x * x).sum(axis=-1, keepdims=True) / x.shape[-1]  # (tokens, 1)
    return gain * x / np.sqrt(mean_square + epsilon)


def normalize(x: Array, norm: Norm, epsilon: float = 1e-5) -> Array:
    """LayerNorm if the weights hold a shift, RMSNorm if they do not."""
    if norm.shift is None:
        return rms_norm(x, norm.gain, epsilon)
    return layer_norm(x, norm.gain, norm.shift, epsilon)
