"""Every head of a trained model, and what the prediction loses without it."""

from functools import lru_cache

from caixapreta.arrays import Array
from caixapreta.errors import InputError
from caixapreta.interpretability.patching import logits_at
from caixapreta.labs.kit.controls import Slider, Text
from caixapreta.labs.kit.lab import lab
from caixapreta.labs.kit.markup import Html, note, panel, view
from caixapreta.labs.kit.shared import next_token_bars, read_text
from caixapreta.labs.kit.tables import heat_map
from caixapreta.labs.kit.traces import traced
from caixapreta.layers.masks import causal_mask
from caixapreta.layers.softmax import softmax
from caixapreta.locale import N_, _
from caixapreta.model.interventions import ablate_head
from caixapreta.model.model import Model

MOST = 16  # tokens


@lru_cache(maxsize=36)
def without_head(model: Model, ids: tuple[int, ...], layer: int, head: int) -> Array:
    """The next token's probabilities with one head silenced."""
    return softmax(logits_at(model, ids, [ablate_head(layer, head)]))


@lab(
    N_("The heads of a trained model"),
    model="small",
    text=Text(N_("Text"), N_("The girl opened the door and the")),
    layer=Slider(N_("Layer"), 0, 0, 5, high_for=lambda model: len(model.weights.blocks) - 1),
    head=Slider(N_("Head"), 0, 0, 5, high_for=lambda model: model.config.heads - 1),
)
def heads(model: Model, text: str, layer: int, head: int) -> Html:
    """One head's attention map, and the prediction with and without that head."""
    ids, labels = read_text(model, text, MOST)
    if layer >= len(model.weights.blocks) or head >= model.config.heads:
        raise InputError("This model has no head {head} in layer {layer}.", head=head, layer=layer)
    trace = traced(model, tuple(ids))
    visible = causal_mask(len(ids)) | (model.config.mask != "causal")
    weights = trace[f"layers.{layer}.attention.weights"][head]
    chances = next_token_bars(
        model, without_head(model, tuple(ids), layer, head), before=softmax(trace["logits"][-1])
    )
    return view(
        heat_map(weights, labels, labels, limit=1, decimals=None, visible=visible),
        panel(
            _("The next token, with this head silenced"),
            chances,
            note(_("The outlines are the whole model's probabilities.")),
        ),
    )
