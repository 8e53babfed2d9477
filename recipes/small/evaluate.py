"""Measure the small model beside GPT-2 and SmolLM2, for its card.

Usage: python recipes/small/evaluate.py [RUN]
With RUN, the folder that `caixapreta train` wrote, it also measures the unquantised weights.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from transformers import LlamaConfig, LlamaForCausalLM

import caixapreta as cp
from caixapreta.arrays import Array
from caixapreta.interpretability.induction import induction_scores, repeated_tokens
from caixapreta.maths.information import bits_per_byte, token_surprises
from caixapreta.pretrained.stored import stored

PEERS = ("openai-community/gpt2", "HuggingFaceTB/SmolLM2-135M")
# The finish's mixture was chosen on these sentences, so they do not count as a test.
TUNING = json.loads(Path(__file__).with_name("tuning.json").read_bytes())
SETS = stored("everyday") | {f"{code}, tuning": TUNING[code] for code in TUNING}


def score(model: cp.Model, logits: Callable[[list[int]], Array]) -> dict[str, float]:
    """Bits per byte in each language, with every sentence alone after the start token."""
    start = [] if model.encode("") else [model.stop[0]]  # the peers start from end-of-text
    scores = {}
    for code, sentences in SETS.items():
        texts = [start + model.encode(sentence) for sentence in sentences]
        bits = np.concatenate([token_surprises(logits(ids), ids) for ids in texts])
        scores[code] = round(bits_per_byte(bits, "".join(sentences)), 4)
    return scores


def unquantised(run: Path) -> Callable[[list[int]], Array]:
    """The logits of the run's float32 weights."""
    model = LlamaForCausalLM(LlamaConfig(**json.loads((run / "config.json").read_bytes())))
    model.load_state_dict(torch.load(run / "state.pt", weights_only=True)["parts"][0])
    return lambda ids: model(torch.tensor([ids])).logits[0].detach().numpy()


if __name__ == "__main__":
    small = cp.load("small")
    print("small, int8", score(small, small.logits))
    if sys.argv[1:]:
        print("small, float32", score(small, unquantised(Path(sys.argv[1]))))
    ids = repeated_tokens(small, 30)
    trace = small.trace(ids)
    heads, bits = induction_scores(small, trace, 30), token_surprises(trace["logits"], ids)
    layer, head = np.unravel_index(heads.argmax(), heads.shape)
    print(f"best induction head: {layer}.{head}, score {heads.max():.2f}")
    print(f"bits per random token: {bits[:30].mean():.1f}, repeated {bits[31:].mean():.1f}")
    for name in PEERS:
        peer = cp.load(name)
        print(name, score(peer, peer.logits))
