"""The linear map, which holds nearly all of a model's weights."""

from dataclasses import dataclass

from caixapreta.arrays import Array


@dataclass(frozen=True)
class Linear:
    """A matrix and, in some models, a bias."""

    weight: Array  # (inputs, outputs)
    bias: Array | None = None  # (outputs,)


def linear(x: Array, layer: Linear) -> Array:
    """Multiply each row of x by the matrix, and add the bias."""
    if x.ndim > 2:  # a whole batch of texts in one product, not one each
        rows = linear(x.reshape(-1, x.shape[-1]), layer)
        return rows.reshape(*x.shape[:-1], layer.weight.shape[1])
    y = x @ layer.weight  # (tokens, outputs)
    return y if layer.bias is None else y + layer.bias
