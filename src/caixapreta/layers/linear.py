"""The linear map, which holds nearly all of a model's weights."""

from dataclasses import dataclass

from caixapreta.arrays import Array

# Before it multiplies several rows, BLAS copies the matrix. For a short prompt it is quicker to
# read the matrix once for each row, as long as it stays in the processor's cache meanwhile.
FEW, SMALL, LARGE = 6, 2**17, 2**22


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
    if x.ndim == 1 or len(x) > FEW or not SMALL < layer.weight.size < LARGE:
        y = x @ layer.weight  # (tokens, outputs)
    elif len(x) == 1:
        y = x.dot(layer.weight)  # the same product, by NumPy's shortest way to BLAS
    else:
        y = (x[:, None] @ layer.weight)[:, 0]  # the same product, a row at a time
    return y if layer.bias is None else y + layer.bias
