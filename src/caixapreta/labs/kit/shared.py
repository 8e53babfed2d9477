"""Controls and parts of views that several labs have in common."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from caixapreta.arrays import Array
from caixapreta.errors import InputError
from caixapreta.labs.kit.controls import Choice, Seed, Slider
from caixapreta.labs.kit.markup import Content, Html, button, row
from caixapreta.labs.kit.tables import bars
from caixapreta.locale import N_, _
from caixapreta.model.model import Model

TEMPERATURE = Slider(N_("Temperature"), 1.0, 0.0, 3.0, 0.05)
TOP_P = Slider(N_("Top-p"), 1.0, 0.0, 1.0, 0.01)
SEED = Seed(N_("Seed"))
MASK = Choice(N_("Mask"), "causal", {"causal": N_("causal"), "bidirectional": N_("bidirectional")})


@lru_cache(maxsize=4)  # no slider changes the text
def tokens_of(model: Model, text: str) -> tuple[list[int], list[str]]:
    """A text's ids and their labels."""
    ids = model.prompt(text).tolist()
    return ids, model.labels(ids)


def read_text(model: Model, text: str, most: int | None = None) -> tuple[list[int], list[str]]:
    """The ids and labels of a reader's text, of which the lab can draw `most` tokens."""
    if not text.strip():
        raise InputError("Type some text first.")
    ids, labels = tokens_of(model, text)
    if most is not None and len(ids) > most:
        raise InputError(
            "The text has {tokens} tokens, and this lab draws up to {most}.",
            tokens=len(ids),
            most=most,
        )
    return list(ids), list(labels)


def require_next_token(model: Model) -> None:
    """Refuse a model such as BERT, whose logits would be mistaken for the next token's."""
    if model.fills_gaps:
        raise InputError("This lab is about the next token, and this model fills in gaps instead.")


def room_for(model: Model, words: int) -> int:
    """How many tokens to allow where the toy gets `words`; other tokenizers cut words up."""
    return words if model.name == "toy" else 2 * words


def token_buttons(labels: Sequence[str], control: str, chosen: int) -> Html:
    """One button per token, which sets `control` to the token's position."""
    buttons = [button(label, {control: i}, pressed=i == chosen) for i, label in enumerate(labels)]
    return row(buttons, scroll=True)


def next_token_bars(
    model: Model,
    probabilities: Array,
    before: Array | None = None,
    count: int = 5,
    label: Callable[[int], Content] | None = None,
) -> Html:
    """The `count` likeliest tokens and one bar for all the rest; `before` draws outlines.

    A vocabulary that fits whole keeps its own order, so that no bar changes place.
    """
    size = len(probabilities)
    ranks = (-probabilities,) if before is None else (-before, -probabilities)
    ids = np.arange(size) if size <= count else np.lexsort(ranks)[:count]
    labels = [(label or model.tokenizer.label)(token) for token in ids.tolist()]

    def pick(p: Array) -> Array:
        return p if size <= count else np.append(p[ids], [max(0, 1 - p[ids].sum())])

    values = pick(probabilities)
    return bars(
        labels if size <= count else [*labels, _("all others")],
        values,
        before=None if before is None else pick(before),
        rest=size > count,
        faded=[i for i, value in enumerate(values.tolist()) if value < 1e-12],
    )
