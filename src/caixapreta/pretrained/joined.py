"""Queries, keys and values in one product, for checkpoints that keep their matrices together.

BLAS shares a product among threads only when the matrix is large, and three small ones are not.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from caixapreta.arrays import Array
from caixapreta.layers.heads import Attention
from caixapreta.layers.linear import Linear, linear


def side_by_side(parts: Sequence[Array]) -> Array | None:
    """One view of the parts' columns, if in memory each part starts where the last one ends."""
    ends = np.cumsum([part.shape[-1] for part in parts])
    whole = as_strided(parts[0], (*parts[0].shape[:-1], ends[-1]))  # read only once it is checked
    cuts = np.split(whole, ends[:-1], axis=-1)
    same = [cut.__array_interface__ for cut in cuts] == [part.__array_interface__ for part in parts]
    return whole if same else None


@dataclass(frozen=True)
class JoinedAttention(Attention):
    """An `Attention` that multiplies once. Nothing is copied, so edited weights still count."""

    @cached_property
    def joined(self) -> Linear | None:
        """The three projections as one, or None if they lie apart."""
        parts = self.query, self.key, self.value
        weight = side_by_side([part.weight for part in parts])
        biases = [part.bias for part in parts if part.bias is not None]
        bias = side_by_side(biases) if len(biases) == len(parts) else None
        return None if weight is None or (biases and bias is None) else Linear(weight, bias)

    def project(self, x: Array) -> tuple[Array, Array, Array]:
        """Each token's queries, keys and values."""
        if self.joined is None:
            return super().project(x)
        y = linear(x, self.joined)
        keys, values = self.query.weight.shape[1], -self.value.weight.shape[1]  # where they start
        return y[..., :keys], y[..., keys:values], y[..., values:]

    def __getstate__(self) -> dict[str, Any]:
        """A copy has arrays of its own, and must not keep a view of these."""
        return {field.name: getattr(self, field.name) for field in fields(self)}
