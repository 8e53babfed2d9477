"""The training loop: a Llama from transformers, Muon on its matrices and AdamW on the rest."""

import json
import zlib
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from tqdm import tqdm
from transformers import LlamaConfig, LlamaForCausalLM

from caixapreta.errors import InputError
from caixapreta.pretrained.compact import write_compact
from caixapreta.training.recipe.corpus import Corpus, Stream, batch, read_corpus, train_tokenizer
from caixapreta.training.recipe.settings import Recipe

SAVE_EVERY = 100  # steps between two measurements of the held-out loss, and two saves
SNAPSHOTS = (0, 10, 30, 100, 300, 1000, 3000)  # steps whose model is kept, to see it learn
AT_ONCE = 8  # windows per pass: small enough for the activations to stay in the CPU's cache

Loss = Callable[[torch.Tensor], torch.Tensor]


def build_model(recipe: Recipe, vocabulary: int) -> LlamaForCausalLM:
    """A freshly initialised Llama of the recipe's shape."""
    torch.manual_seed(recipe.seed)
    shape: dict[str, Any] = {
        "vocab_size": vocabulary,
        "hidden_size": recipe.width,
        "intermediate_size": recipe.ffn_width,
        "num_hidden_layers": recipe.layers,
        "num_attention_heads": recipe.heads,
        "num_key_value_heads": recipe.kv_heads,
        "max_position_embeddings": recipe.context,
        "rms_norm_eps": 1e-5,
        "tie_word_embeddings": True,
        "bos_token_id": 0,
        "eos_token_id": 0,
        "attn_implementation": "eager",  # faster than the fused kernel for short windows on a CPU
    }
    return LlamaForCausalLM(LlamaConfig(**shape))


def build_optimizers(model: torch.nn.Module, recipe: Recipe) -> list[torch.optim.Optimizer]:
    """Muon for the blocks' matrices; AdamW for the embedding and, undecayed, for the gains."""
    named = dict(model.named_parameters())
    embedding = named.pop("model.embed_tokens.weight")
    matrices = [p for p in named.values() if p.ndim == 2]
    gains = [p for p in named.values() if p.ndim == 1]
    decay = recipe.weight_decay
    groups: list[dict[str, Any]] = [{"params": [embedding]}, {"params": gains, "weight_decay": 0}]
    return [
        torch.optim.Muon(matrices, weight_decay=decay, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(groups, betas=(0.9, 0.95), weight_decay=decay),
    ]


def loss_of(model: torch.nn.Module, fast: bool) -> Loss:
    """Mean cross-entropy of each next token; `fast` compiles it and multiplies in bfloat16."""

    def loss(windows: torch.Tensor) -> torch.Tensor:
        with torch.autocast(windows.device.type, torch.bfloat16, enabled=fast):
            logits = model(windows[:, :-1], use_cache=False).logits
        targets = windows[:, 1:].flatten()
        return torch.nn.functional.cross_entropy(logits.flatten(0, 1).float(), targets)

    return torch.compile(loss) if fast else loss


def learn(
    windows: torch.Tensor, loss: Loss, optimizers: list[torch.optim.Optimizer], rate: float
) -> float:
    """One step: accumulate the gradient over the windows, clip it, move the weights."""
    total = 0.0
    for part in windows.split(AT_ONCE):
        share = loss(part) * len(part) / len(windows)
        share.backward()
        total += share.item()
    groups = [group for optimizer in optimizers for group in optimizer.param_groups]
    torch.nn.utils.clip_grad_norm_([p for group in groups for p in group["params"]], 1.0)
    for group in groups:
        group["lr"] = rate
    for optimizer in optimizers:
        optimizer.step()
        optimizer.zero_grad()
    return total


def export(model: LlamaForCausalLM, tokenizer: Tokenizer, folder: Path) -> None:
    """Write the model as `cp.load` reads it."""
    weights = {name: p.detach().cpu().numpy() for name, p in model.named_parameters()}
    write_compact(folder, model.config.to_dict(), json.loads(tokenizer.to_str()), weights)


def resume(output: Path, recipe: Recipe, corpus: Corpus) -> dict[str, Any]:
    """The state saved in `output` by this same run, or the state of a run yet to start."""
    text = zlib.crc32(json.dumps(asdict(corpus)).encode())
    identity = {"recipe": asdict(recipe), "text": text}
    if (output / "state.pt").exists():
        state: dict[str, Any] = torch.load(output / "state.pt", "cpu", weights_only=True)
        if state["identity"] == identity:
            return state
    elif not output.is_file() and not set(output.glob("*")) - {output / "state.tmp"}:
        tokenizer = train_tokenizer(corpus, recipe).to_str()
        return {"identity": identity, "step": 0, "curve": [], "tokenizer": tokenizer}
    raise InputError(
        "{path} holds other files, or a run with other text or settings. Choose an empty folder.",
        path=output,
    )


def save(state: dict[str, Any], output: Path) -> None:
    """Replace the saved state in one move, so that an interruption never leaves half of it."""
    output.mkdir(parents=True, exist_ok=True)
    torch.save(state, output / "state.tmp")
    (output / "state.tmp").replace(output / "state.pt")
    (output / "curve.json").write_text(json.dumps(state["curve"]), encoding="utf-8")


def train(texts: Path, output: Path, recipe: Recipe, fast: bool = False) -> list[dict[str, Any]]:
    """Train on the .txt files under `texts`, resuming from `output`, and return the curve."""
    corpus = read_corpus(texts)
    state = resume(output, recipe, corpus)
    tokenizer = Tokenizer.from_str(state["tokenizer"])
    vocabulary = tokenizer.get_vocab_size()
    general = Stream(corpus.general or corpus.focus, tokenizer)
    focus = Stream(corpus.focus, tokenizer) if corpus.focus else general
    finish = Stream(corpus.finish, tokenizer)
    total = recipe.steps + (recipe.finish_steps if corpus.finish else 0)

    device = "cuda" if torch.cuda.is_available() else "cpu"
    model = build_model(recipe, vocabulary)
    torch.nn.Module.to(model, device)
    optimizers = build_optimizers(model, recipe)
    parts: list[Any] = [model, *optimizers]
    for part, saved in zip(parts, state.get("parts", []), strict=False):
        part.load_state_dict(saved)
    loss, exact_loss = loss_of(model, fast), loss_of(model, fast=False)

    def held_out_loss() -> float | None:
        if not corpus.held_out:
            return None
        stream, rng = Stream(corpus.held_out, tokenizer), np.random.default_rng(0)
        windows = np.stack([stream.window(recipe.context + 1, rng) for _ in range(64)])
        with torch.no_grad():
            return round(exact_loss(torch.from_numpy(windows).long().to(device)).item(), 4)

    save(state, output)
    recent: list[float] = []
    steps = tqdm(range(state["step"], total), initial=state["step"], total=total)
    for step in steps:
        if step in (*SNAPSHOTS, recipe.steps):
            export(model, tokenizer, output / f"step-{step}")
        streams = (general, focus) if step < recipe.steps else (finish, finish)
        windows = torch.from_numpy(batch(*streams, vocabulary, recipe, step))
        recent.append(learn(windows.long().to(device), loss, optimizers, recipe.rate_at(step)))
        done = step + 1
        if done % SAVE_EVERY == 0 or done in (1, *SNAPSHOTS, recipe.steps, total):
            losses = {"train": round(float(np.mean(recent)), 4), "held_out": held_out_loss()}
            tokens = done * recipe.windows * recipe.context
            state["curve"].append({"step": done, "tokens": tokens, **losses})
            state |= {"step": done, "parts": [part.state_dict() for part in parts]}
            save(state, output)
            export(model, tokenizer, output)
            steps.set_postfix(losses)
            recent.clear()
    export(model, tokenizer, output)
    return list(state["curve"])
