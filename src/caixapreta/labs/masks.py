"""The three masks, on two heads side by side."""

from functools import lru_cache

import numpy as np

from caixapreta.labs.kit.controls import Slider, Text, Toggle
from caixapreta.labs.kit.lab import lab
from caixapreta.labs.kit.markup import Html, columns, note, panel, view
from caixapreta.labs.kit.shared import MASK, read_text, room_for
from caixapreta.labs.kit.tables import heat_map
from caixapreta.labs.kit.toy_text import toy_editor
from caixapreta.layers.masks import bidirectional_mask, causal_mask, padding_mask
from caixapreta.locale import N_, _
from caixapreta.model.model import Model
from caixapreta.model.surgery import with_layers
from caixapreta.pretrained.toy import SENTENCE, load_toy

MOST = 6  # tokens


@lru_cache(maxsize=2)
def first_layer(model: Model, mask: str) -> Model:
    """The model under this mask, without the layers that the lab does not draw."""
    return with_layers(model, [0]).with_config(mask=mask)


@lab(
    N_("Two heads, three masks"),
    model=load_toy(second_head=True),
    text=Text(N_("Text"), SENTENCE),
    mask=MASK,
    padding=Slider(N_("Empty positions"), 0, 0, 2),
    hide_padding=Toggle(N_("Padding mask"), True),
)
def masks(model: Model, text: str, mask: str, padding: int, hide_padding: bool) -> Html:
    """The first layer's first two heads; empty positions hold token 0, as in a padded batch."""
    ids, labels = read_text(model, text, room_for(model, MOST))
    tokens, total = len(ids), len(ids) + padding
    real = np.arange(total) < (tokens if hide_padding else total)
    trace = first_layer(model, mask).trace(ids + [0] * padding, real=real)
    allowed = causal_mask(total) if mask == "causal" else bidirectional_mask(total)
    visible = (allowed & padding_mask(real))[:tokens]

    keys = labels + ["pad"] * padding
    maps = [
        panel(
            _("Head {index}", index=index),
            heat_map(weights[:tokens], labels, keys, limit=1, visible=visible),
        )
        for index, weights in enumerate(trace["layers.0.attention.weights"][:2])
    ]
    key = note(_("Rows are queries and columns are keys. The mask hides the hatched cells."))
    if model.weights.embedding.shape[1] > 8:  # too wide to print
        return view(columns(*maps), key)
    output = heat_map(trace["layers.0.attention.output"][:tokens], labels, limit=4, decimals=3)
    joined = panel(_("The heads, joined and multiplied by Wᴼ"), output)
    return view(columns(*maps), key, joined, toy_editor(model, labels, MOST))
