"""One query followed through attention: scores, scaling, softmax and the weighted sum."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from caixapreta.arrays import Array
from caixapreta.labs.kit.charts import Axis, Chart
from caixapreta.labs.kit.controls import Pick, Slider, Text, Toggle
from caixapreta.labs.kit.lab import lab
from caixapreta.labs.kit.markup import Html, columns, join, note, panel, stats, view
from caixapreta.labs.kit.shared import read_text, token_buttons
from caixapreta.labs.kit.tables import bars, table
from caixapreta.labs.kit.toy_text import toy_editor
from caixapreta.labs.kit.traces import traced
from caixapreta.layers.attention import attention as attend
from caixapreta.locale import N_, _, number
from caixapreta.model.model import Model
from caixapreta.pretrained.toy import SENTENCE
from caixapreta.show.tables import as_text

MOST = 8  # tokens
STACKED = 5  # tokens up to which a phone's screen holds both the table and the bars
Points = tuple[tuple[float, ...], ...]


@lab(
    N_("Follow one query"),
    model="toy",
    text=Text(N_("Text"), SENTENCE),
    stretch=Slider(N_("Stretch the query"), 1.0, -2.0, 4.0, 0.1),
    scaled=Toggle(N_("Divide by √dₖ"), True),
    query=Pick(N_("Query"), 1, 0, MOST - 1),
)
def attention(model: Model, text: str, stretch: float, scaled: bool, query: int) -> Html:
    """The first head of the first layer, with no mask, seen from one token."""
    ids, labels = read_text(model, text, MOST)
    trace, query = traced(model, tuple(ids)), min(query, len(ids) - 1)
    queries, keys, values = (
        trace[f"layers.0.attention.{name}"][0] for name in ("queries", "keys", "values")
    )
    q, root = stretch * queries[query], math.sqrt(keys.shape[1])
    output, weights = attend(q if scaled else q * root, keys, values)  # undoes the division
    products = keys @ q
    scores = products / root if scaled else products

    steps = table(
        [_("key"), "q · k", "÷ √dₖ" if scaled else "÷ 1", "softmax"],
        [
            [label, *map(number, numbers)]
            for label, *numbers in zip(labels, products, scores, weights, strict=True)
        ],
        mark=int(weights.round(9).argmax()),
    )
    asks = panel(_("Who asks"), token_buttons(labels, "query", query), colour="query")
    shares = panel(_("Weights"), bars(labels, weights, colour="value"), colour="value")
    top, *below = (columns(steps, shares),) if len(ids) <= STACKED else (steps, shares)
    if len(q) != 2:  # only the toy's heads fit on a page
        return view([asks, top], *below)
    vectors = stats({_("query"): as_text(q, 2), _("weighted sum"): as_text(output)})
    return view(
        [asks, top, vectors],
        *below,
        columns(matching(labels, q, keys), mixing(labels, values, weights, output)),
        toy_editor(model, labels, MOST),
    )


@lru_cache(maxsize=4)  # the keys and the values stay where they are while the query moves
def plane(points: Points, labels: tuple[str, ...], least: float) -> tuple[Chart, Html]:
    """Axes on one scale, so that angles are true, which hold the origin; and the points' tokens."""
    low = min(-0.5, math.floor(2 * np.min(points) - 0.5) / 2)
    high = max(least, math.ceil(2 * np.max(points) + 0.6) / 2)
    margin = (high - low) * (278 / 180 - 1) / 2  # the plotting area is 278 by 180
    chart = Chart(Axis("", low - margin, high + margin), Axis("", low, high), height=230)
    return chart, named(chart, labels, points)


def named(chart: Chart, labels: Sequence[str], points: Points) -> Html:
    """Each point's token, above it or, where that would cover another token, below."""
    marks, taken = [], list[tuple[float, float]]()
    unit = (chart.y.high - chart.y.low) / 180  # one pixel
    for label, (x, y) in zip(labels, points, strict=True):
        if any(abs(x - a) < 42 * unit and abs(y - b) < 13 * unit for a, b in taken):
            y -= 23 * unit
        taken.append((x, y))
        marks.append(chart.text(x, y, label))
    return join(marks)


def pairs(rows: Array) -> Points:
    """Each row as a point."""
    return tuple(map(tuple, rows.tolist()))


def matching(labels: Sequence[str], query: Array, keys: Array) -> Html:
    """The query's arrow among the keys, and each key's shadow on the arrow's line."""
    points, shadows = pairs(keys), pairs((keys @ query)[:, None] * query / (query @ query or 1))
    chart, names = plane(points, tuple(labels), least=3)
    across, up = zip((0, 0), *shadows, strict=True)
    drops = zip(points, shadows, strict=True)
    picture = chart.draw(
        chart.line(across, up, "grey"),
        [chart.line([x, a], [y, b], "key", dashed=True) for (x, y), (a, b) in drops],
        chart.arrow(query[0], query[1], "query"),
        chart.dots(keys[:, 0], keys[:, 1], "key"),
        names,
        summary=_("The query, as an arrow, among the keys."),
    )
    caption = note(_("The further a key lies in the arrow's direction, the higher its score."))
    return panel(_("The query and the keys"), picture, caption, colour="key")


def mixing(labels: Sequence[str], values: Array, weights: Array, output: Array) -> Html:
    """The values, each as large as its weight, and their weighted sum."""
    points, (a, b) = pairs(values), output.tolist()
    chart, names = plane(points, tuple(labels), least=2.5)
    picture = chart.draw(
        [chart.line([x, a], [y, b], "grey", dashed=True) for x, y in points],
        [
            chart.dots(x, y, "value", radius=round(2 + 7 * math.sqrt(weight), 1))
            for (x, y), weight in zip(points, weights.tolist(), strict=True)
        ],
        chart.dots(a, b, "blue", radius=5),
        names,
        summary=_("The values, and their weighted sum among them."),
    )
    caption = note(_("Each value pulls the output, in blue, as hard as its weight."))
    return panel(_("The values and the output"), picture, caption, colour="value")
