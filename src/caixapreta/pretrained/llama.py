"""The Llama family, the small model among them: RoPE, RMSNorm, SwiGLU and grouped queries."""

from caixapreta.layers.feed_forward import FeedForward
from caixapreta.layers.linear import Linear
from caixapreta.model.config import Config
from caixapreta.model.weights import Block, Weights
from caixapreta.pretrained.checkpoint import Checkpoint, unsupported
from caixapreta.pretrained.joined import JoinedAttention

ARCHITECTURES = ("LlamaForCausalLM",)


def read_config(checkpoint: Checkpoint) -> Config:
    """The forward pass's choices, or an error for a setting that it lacks."""
    # transformers 4 writes rope_scaling and rope_theta; version 5 has both in rope_parameters.
    rope = checkpoint.setting("rope_scaling", {}) or checkpoint.setting("rope_parameters", {})
    kind = rope.get("rope_type", rope.get("type", "default"))
    if kind != "default":
        raise unsupported("rope_type", kind)
    if rope.get("partial_rotary_factor", 1) != 1:
        raise unsupported("partial_rotary_factor", rope["partial_rotary_factor"])
    checkpoint.require(partial_rotary_factor=1, rope_interleaved=False)
    return Config(
        heads=checkpoint.size("num_attention_heads", 32),
        context=checkpoint.size("max_position_embeddings", 2048),
        positions="rope",
        norm_placement="pre",
        activation=checkpoint.activation("hidden_act", "silu"),
        position_base=float(rope.get("rope_theta", checkpoint.setting("rope_theta", 10_000))),
        epsilon=checkpoint.setting("rms_norm_eps", 1e-6),
    )


def read_weights(checkpoint: Checkpoint, config: Config) -> Weights:
    """The tensors under the book's names."""
    width = checkpoint.size("hidden_size", 4096)
    hidden = checkpoint.size("intermediate_size", 11_008)
    d_k = checkpoint.size("head_dim", width // config.heads)
    kv_heads = checkpoint.share(config.heads, "num_key_value_heads", config.heads)
    queries, keys = config.heads * d_k, kv_heads * d_k
    attention_bias = checkpoint.setting("attention_bias", False)
    ffn_bias = checkpoint.setting("mlp_bias", False)

    def block(layer: str) -> Block:
        return Block(
            attention=JoinedAttention(  # read in turn, so the first three lie side by side
                checkpoint.linear(f"{layer}.self_attn.q_proj", width, queries, attention_bias),
                checkpoint.linear(f"{layer}.self_attn.k_proj", width, keys, attention_bias),
                checkpoint.linear(f"{layer}.self_attn.v_proj", width, keys, attention_bias),
                checkpoint.linear(f"{layer}.self_attn.o_proj", queries, width, attention_bias),
            ),
            attention_norm=checkpoint.norm(f"{layer}.input_layernorm", width, shift=False),
            ffn=FeedForward(
                up=checkpoint.linear(f"{layer}.mlp.up_proj", width, hidden, ffn_bias),
                down=checkpoint.linear(f"{layer}.mlp.down_proj", hidden, width, ffn_bias),
                gate=checkpoint.linear(f"{layer}.mlp.gate_proj", width, hidden, ffn_bias),
            ),
            ffn_norm=checkpoint.norm(f"{layer}.post_attention_layernorm", width, shift=False),
        )

    vocabulary = checkpoint.size("vocab_size", 32_000)
    embedding = checkpoint.tensor("model.embed_tokens.weight", vocabulary, width)
    layers = range(checkpoint.size("num_hidden_layers", 32))
    return Weights(
        embedding,
        blocks=tuple(block(f"model.layers.{index}") for index in layers),
        output=Linear(checkpoint.unembedding("lm_head.weight", embedding, tied=False)),
        final_norm=checkpoint.norm("model.norm", width, shift=False),
    )
