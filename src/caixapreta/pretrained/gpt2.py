"""The GPT-2 family: learned positions, Pre-LN LayerNorm and GELU."""

import numpy as np

from caixapreta.arrays import Array
from caixapreta.layers.feed_forward import FeedForward
from caixapreta.layers.linear import Linear
from caixapreta.model.config import Config
from caixapreta.model.weights import Block, Weights
from caixapreta.pretrained.checkpoint import Checkpoint
from caixapreta.pretrained.joined import JoinedAttention

ARCHITECTURES = ("GPT2LMHeadModel", "GPT2Model")


def read_config(checkpoint: Checkpoint) -> Config:
    """The forward pass's choices, or an error for a setting that it lacks."""
    checkpoint.require(
        scale_attn_weights=True,
        scale_attn_by_inverse_layer_idx=False,
        add_cross_attention=False,
        pruned_heads={},
    )
    return Config(
        heads=checkpoint.share(checkpoint.size("n_embd", 768), "n_head", 12),
        context=checkpoint.size("n_positions", 1024),
        positions="learned",
        norm_placement="pre",
        activation=checkpoint.activation("activation_function", "gelu_new"),
        epsilon=checkpoint.setting("layer_norm_epsilon", 1e-5),
    )


def by_columns(matrix: Array) -> Array:
    """The same matrix, in its own memory, laid out so that each thread reads whole columns."""
    if not matrix.flags.writeable:  # a stand-in, while the room that a model needs is counted
        return matrix
    rows, columns = matrix.copy(), matrix.reshape(matrix.shape[::-1]).T
    for start in range(0, len(rows), 16):  # few enough rows to stay in the processor's cache
        columns[start : start + 16] = rows[start : start + 16]
    return columns


def read_weights(checkpoint: Checkpoint, config: Config) -> Weights:
    """The tensors under the book's names."""
    width = checkpoint.size("n_embd", 768)
    hidden = checkpoint.size("n_inner", 4 * width)
    root = "" if "wte.weight" in checkpoint.names else "transformer."

    def dense(name: str, inputs: int, outputs: int) -> Linear:
        weight = by_columns(checkpoint.tensor(f"{name}.weight", inputs, outputs))
        return Linear(weight, checkpoint.tensor(f"{name}.bias", outputs))

    def block(layer: str) -> Block:
        # One matrix holds the query, key and value projections side by side.
        weight = checkpoint.tensor(f"{layer}.attn.c_attn.weight", width, 3 * width)
        matrices = np.hsplit(by_columns(weight), 3)
        biases = np.split(checkpoint.tensor(f"{layer}.attn.c_attn.bias", 3 * width), 3)
        query, key, value = map(Linear, matrices, biases)
        output = dense(f"{layer}.attn.c_proj", width, width)
        return Block(
            attention=JoinedAttention(query, key, value, output),
            attention_norm=checkpoint.norm(f"{layer}.ln_1", width),
            ffn=FeedForward(
                up=dense(f"{layer}.mlp.c_fc", width, hidden),
                down=dense(f"{layer}.mlp.c_proj", hidden, width),
            ),
            ffn_norm=checkpoint.norm(f"{layer}.ln_2", width),
        )

    embedding = checkpoint.tensor(f"{root}wte.weight", checkpoint.size("vocab_size", 50_257), width)
    return Weights(
        embedding,
        output=Linear(checkpoint.unembedding("lm_head.weight", embedding, tied=True)),
        blocks=tuple(block(f"{root}h.{index}") for index in range(checkpoint.size("n_layer", 12))),
        positions=checkpoint.tensor(f"{root}wpe.weight", config.context, width),
        final_norm=checkpoint.norm(f"{root}ln_f", width),
    )
