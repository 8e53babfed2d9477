"""Several attentions side by side, each on its own slice of the vectors."""

from dataclasses import dataclass

import numpy as np

from caixapreta.arrays import Array
from caixapreta.layers.attention import attention
from caixapreta.layers.linear import Linear, linear
from caixapreta.layers.taps import Tap, untouched


@dataclass(frozen=True)
class Attention:
    """The four projections of an attention sublayer, with the heads' columns side by side."""

    query: Linear  # (d_model, heads · d_k)
    key: Linear  # (d_model, kv_heads · d_k)
    value: Linear  # (d_model, kv_heads · d_k)
    output: Linear  # (heads · d_k, d_model)

    def project(self, x: Array) -> tuple[Array, Array, Array]:
        """Each token's queries, keys and values."""
        return linear(x, self.query), linear(x, self.key), linear(x, self.value)


def split_heads(x: Array, d_k: int) -> Array:
    """Cut each token's vector into one slice per head."""
    return x.reshape(*x.shape[:-1], -1, d_k).swapaxes(-2, -3)  # (heads, tokens, d_k)


def join_heads(x: Array) -> Array:
    """Lay the heads' outputs side by side again."""
    x = x.swapaxes(-2, -3)  # (tokens, heads, d_k)
    return x.reshape(*x.shape[:-2], -1)  # (tokens, heads · d_k)


def share_heads(x: Array, heads: int) -> Array:
    """Lend each key or value head to its whole group of query heads."""
    group = heads // x.shape[-3]
    if group == 1:
        return x
    shared = np.empty((*x.shape[:-2], group, *x.shape[-2:]), x.dtype)
    shared[...] = x[..., None, :, :]  # np.repeat, which would copy a slice of the cache twice
    return shared.reshape(*x.shape[:-3], heads, *x.shape[-2:])  # (heads, tokens, d_k)


def multi_head_attention(
    x: Array,
    layer: Attention,
    heads: int,
    mask: Array | None = None,
    bias: Array | None = None,
    tap: Tap = untouched,
) -> Array:
    """Project, attend in every head at once, join the heads and project back."""
    d_k = layer.query.weight.shape[1] // heads
    q, k, v = layer.project(x)  # x times the query, key and value matrices
    queries = tap("queries", split_heads(q, d_k))  # (heads, tokens, d_k)
    keys = tap("keys", split_heads(k, d_k))  # (kv_heads, tokens, d_k)
    values = tap("values", split_heads(v, d_k))
    keys, values = share_heads(keys, heads), share_heads(values, heads)
    mixed, _ = attention(queries, keys, values, mask, bias, tap)
    return linear(join_heads(tap("heads", mixed)), layer.output)  # (tokens, d_model)
