"""From logits to one token: what temperature, top-k and top-p each do, and the draw."""

import random
from functools import lru_cache

import numpy as np

from caixapreta.arrays import Array
from caixapreta.decoding.filters import next_token_probabilities
from caixapreta.decoding.sampling import sample
from caixapreta.labs.kit.charts import svg
from caixapreta.labs.kit.controls import Choice, Slider, Text
from caixapreta.labs.kit.lab import lab
from caixapreta.labs.kit.markup import Html, h, note, panel, view
from caixapreta.labs.kit.shared import SEED, TEMPERATURE, TOP_P, next_token_bars, require_next_token
from caixapreta.labs.kit.tables import heat_map, table
from caixapreta.locale import N_, _, number
from caixapreta.model.model import Model

SHOWN = 5
LEFT, LENGTH = 5, 320  # the ruler's place in its drawing


@lru_cache(maxsize=8)
def logits_after(model: Model, text: str) -> Array:
    """The only forward pass: no slider changes it."""
    return model.next_logits(text)


@lru_cache(maxsize=8)
def chances(seed: int, count: int) -> Array:
    """The same random numbers that `generate` would use with this seed."""
    generator = random.Random(seed)
    return np.array([generator.random() for _draw in range(count)])


def tally(probabilities: Array, points: Array) -> Array:
    """How many of the points land on each token."""
    return np.bincount(sample(probabilities, points), minlength=len(probabilities))


def ruler(model: Model, probabilities: Array, ids: Array, points: Array) -> Html:
    """The tokens laid end to end on [0, 1), with a mark where each random number fell."""
    starts = LEFT + LENGTH * (np.cumsum(probabilities) - probabilities)
    marks = [h("rect", x=LEFT, y=2, width=LENGTH, height=22, class_="cp-grid")]
    for token in ids[probabilities[ids] > 0].tolist():
        x, width = starts[token], LENGTH * probabilities[token]
        box = {"x": f"{x:z.1f}", "y": 2, "width": f"{max(width - 1, 0.5):.1f}", "height": 22}
        marks.append(h("rect", **box, class_="cp-dot cp-blue", fill_opacity=0.3))
        label = model.tokenizer.label(token)
        if width > 5.6 * len(label):
            marks.append(h("text", label, x=f"{x + width / 2:.1f}", y=17, text_anchor="middle"))
    path = "".join(f"M{x:.1f} 25v10" for x in (LEFT + LENGTH * points).tolist())
    weight = f"stroke-width:{3 if len(points) == 1 else 0.15}"
    marks.append(h("path", d=path, class_="cp-line cp-red", style=weight))
    marks += [h("text", end, x=LEFT + LENGTH * end, y=47, text_anchor="middle") for end in (0, 1)]
    return svg(marks, height=50, summary=_("The probabilities laid end to end, from 0 to 1."))


@lab(
    N_("Choosing the next token"),
    model="toy",
    temperature=TEMPERATURE,
    top_k=Slider(N_("Top-k"), SHOWN, 1, SHOWN),
    top_p=TOP_P,
    draws=Choice(N_("Draws"), "1", {"1": N_("one"), "1000": N_("a thousand")}),
    seed=SEED,
    text=Text(N_("Text"), "O banco estava", hidden=True),
)
def decoding(
    model: Model, temperature: float, top_k: int, top_p: float, draws: str, seed: int, text: str
) -> Html:
    """The distribution before and after each step, and what is drawn from the last."""
    require_next_token(model)
    logits = logits_after(model, text)
    before = next_token_probabilities(logits)
    cuts = [(None, None), (top_k, None), (top_k, top_p)]
    stages = np.array([next_token_probabilities(logits, temperature, k, p) for k, p in cuts])
    final, points = stages[-1], chances(seed, int(draws))
    counts = tally(final, points)

    ids = (
        np.argsort(-before, kind="stable")[:SHOWN]
        if len(logits) > SHOWN
        else np.arange(len(logits))
    )
    labels = model.labels(ids)
    steps = heat_map(
        stages[:, ids],
        ["T", "top-k", "top-p"],
        labels,
        limit=1,
        decimals=3,
        visible=stages[:, ids] > 0,
    )
    winner = int(np.argmax(counts))
    wording = (
        N_("The number {point} fell on “{word}”.")
        if draws == "1"
        else N_("{count} of the thousand fell on “{word}”.")
    )
    outcome = _(
        wording,
        point=number(points[0]),
        count=counts[winner],
        word=model.tokenizer.label(winner),
    )
    rows = [
        [label, number(logits[i], 2), number(len(points) * final[i], 1), str(counts[i])]
        for label, i in zip(labels, ids.tolist(), strict=True)
    ]
    return view(
        [
            next_token_bars(model, final, before=before, count=SHOWN),
            steps,
            ruler(model, final, ids, points),
            h("p", outcome, class_="cp-title"),
        ],
        panel(
            _("Draws after “{text}”", text=text),
            table(["token", "logit", _("expected"), _("drawn")], rows),
            note(_("Dashed outlines: the model's own probabilities. Hatched cells: cut tokens.")),
        ),
    )
