"""The forward pass: token ids in, logits out."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from caixapreta.arrays import Array
from caixapreta.layers.activations import ACTIVATIONS
from caixapreta.layers.embedding import embed
from caixapreta.layers.feed_forward import feed_forward
from caixapreta.layers.heads import multi_head_attention
from caixapreta.layers.linear import linear
from caixapreta.layers.masks import bidirectional_mask, causal_mask, padding_mask
from caixapreta.layers.normalization import Norm, normalize
from caixapreta.layers.positions import (
    alibi_bias,
    rotate_pairs,
    rotation_table,
    sinusoidal_positions,
)
from caixapreta.layers.taps import Tap, untouched, within
from caixapreta.model.cache import Cache
from caixapreta.model.config import Config
from caixapreta.model.weights import Block, Weights


def add_and_norm(
    x: Array, sublayer: Callable[..., Array], norm: Norm, config: Config, tap: Tap = untouched
) -> Array:
    """Add a sublayer's output to its input, normalising before it (Pre-LN) or after (Post-LN)."""
    pre = config.norm_placement == "pre"
    read = tap("input", normalize(x, norm, config.epsilon) if pre else x)
    x = tap("sum", x + tap("output", sublayer(read, tap=tap)))  # the residual connection
    return x if pre else normalize(x, norm, config.epsilon)


def block(
    x: Array,
    weights: Block,
    config: Config,
    mask: Array | None = None,
    bias: Array | None = None,
    tap: Tap = untouched,
) -> Array:
    """One layer: the tokens exchange information, then each is processed alone."""
    attend = partial(
        multi_head_attention, layer=weights.attention, heads=config.heads, mask=mask, bias=bias
    )
    process = partial(feed_forward, layer=weights.ffn, activation=ACTIVATIONS[config.activation])
    x = add_and_norm(x, attend, weights.attention_norm, config, within("attention", tap))
    x = add_and_norm(tap("middle", x), process, weights.ffn_norm, config, within("ffn", tap))
    return tap("output", x)


def read_in(
    ids: Array, positions: Array, weights: Weights, config: Config, tap: Tap = untouched
) -> Array:
    """Each token's first vector: its embedding and, in some models, its position's."""
    x = tap("embedding", embed(ids, weights.embedding, config.embedding_scale))
    if config.positions == "learned" and weights.positions is not None:
        x = x + tap("positions", weights.positions[positions])
    if config.positions == "sinusoidal":
        waves = sinusoidal_positions(positions, x.shape[-1], config.position_base)
        x = x + tap("positions", waves.astype(x.dtype))
    if weights.input_norm is not None:
        x = normalize(x, weights.input_norm, config.epsilon)
    return tap("input", x)


def read_out(x: Array, weights: Weights, config: Config, tap: Tap = untouched) -> Array:
    """From a token's last vector to one score for each word of the vocabulary."""
    if weights.transform is not None:
        x = ACTIVATIONS[config.activation](linear(x, weights.transform))
    if weights.final_norm is not None:
        x = normalize(x, weights.final_norm, config.epsilon)
    return tap("logits", linear(tap("final", x), weights.output))  # (tokens, vocabulary)


def rotate_and_remember(positions: Array, config: Config, cache: Cache | None, tap: Tap) -> Tap:
    """A tap that applies RoPE to queries and keys, and joins keys and values to the cache."""
    rotating = config.positions.startswith("rope")
    base, interleaved = config.position_base, config.positions == "rope_interleaved"

    @lru_cache  # computed for the first layer, and used by them all
    def table(d_k: int, dtype: np.dtype) -> tuple[Array, ...]:
        return tuple(rotation_table(positions[..., None, :], d_k, base, interleaved, dtype))

    def adjusted(name: str, value: Array) -> Array:
        if not name.endswith(("queries", "keys", "values")):
            return tap(name, value)
        if rotating and not name.endswith("values"):
            cos, sin = table(value.shape[-1], value.dtype)
            value = rotate_pairs(value, cos, sin, interleaved)
        value = tap(name, value)
        return value if cache is None or name.endswith("queries") else cache.extend(name, value)

    return adjusted


def transform(
    ids: Array,
    weights: Weights,
    config: Config,
    real: Array | None = None,
    cache: Cache | None = None,
    tap: Tap = untouched,
) -> Array:
    """Each token's vector after the last layer; `real` is False at padding, cached or new."""
    tokens, past = ids.shape[-1], cache.length if cache else 0
    positions = np.arange(past, past + tokens)
    mask = causal_mask(tokens, past) if config.mask == "causal" else bidirectional_mask(tokens)
    if real is not None:
        positions = np.maximum(np.cumsum(real, axis=-1) - 1, 0)[..., past:]  # padding takes none
        mask = (mask & padding_mask(real))[..., None, :, :]  # the same for every head
    hiding = None if mask.all() else mask  # a newest token, for one, may see everything

    x = read_in(ids, positions, weights, config, tap)  # (tokens, d_model)
    bias = None
    if config.positions == "alibi":
        bias = alibi_bias(config.heads, tokens, past + tokens).astype(x.dtype)
    tap = rotate_and_remember(positions, config, cache, tap)
    for index, layer in enumerate(weights.blocks):
        x = block(x, layer, config, hiding, bias, within(f"layers.{index}", tap))
    if cache is not None:
        cache.length += tokens
    return x
