"""Bars and heat maps, built as real tables so that they can be read as text too."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from caixapreta import palette
from caixapreta.labs.kit.markup import Content, Html, escape, h, join, markup, note
from caixapreta.locale import _, number

SHADES = 36  # in steps of 4/255, up to the strongest on which text still reads, in either theme
MARKED, FADED = ' class="cp-marked"', ' class="cp-faded"'


def scrolling(*content: Content, style: str) -> Html:
    """A table that scrolls sideways, by keyboard too, rather than widen the page."""
    return h("div", h("table", content, class_=style), class_="cp-scroll", tabindex=0)


def table_row(name: Content, cells: str, attributes: str = "") -> Html:
    """A named row around finished markup. Rows are most of a view, so they do without `h`."""
    return Html(f'<tr{attributes}><th scope="row">{markup(name)}</th>{cells}</tr>')


def table(header: Sequence[Content], rows: Iterable[Sequence[Content]], mark: int = -1) -> Html:
    """A plain table whose first column names the rows; row `mark` is highlighted."""
    head = h("tr", [h("th", title, scope="col") if title else h("td") for title in header])
    body = [
        table_row(
            first,
            "".join([f"<td>{markup(cell)}</td>" for cell in cells]),
            MARKED if i == mark else "",
        )
        for i, (first, *cells) in enumerate(rows)
    ]
    return scrolling(h("thead", head), h("tbody", body), style="cp-table")


def bars(
    labels: Sequence[Content],
    values: ArrayLike,
    *,
    before: ArrayLike | None = None,
    limit: float = 1.0,
    decimals: int = 3,
    colour: str = "blue",
    faded: Collection[int] = (),
    signed: bool = False,
    rest: bool = False,
) -> Html:
    """One bar per label, up to `limit`. `before` draws outlines; `rest` greys the last bar."""

    def span(value: float, style: str) -> str:
        size = min(abs(value) / (limit or 1), 1) * (50 if signed else 100)
        left = (50 - size * (value < 0)) if signed else 0
        return f'<span class="{style}" style="left:{left:.0f}%;width:{size:.1f}%"></span>'

    outlines = None if before is None else np.asarray(before).tolist()
    rows = []
    for index, (label, value) in enumerate(zip(labels, np.asarray(values).tolist(), strict=True)):
        tint = "grey" if rest and index == len(labels) - 1 else colour
        track = span(value, f"cp-bar cp-{'negative' if value < 0 else escape(tint)}")
        track += span(outlines[index], "cp-outline") if outlines else ""
        cells = f'<td><div class="cp-track">{track}</div></td><td>{number(value, decimals)}</td>'
        rows.append(table_row(label, cells, FADED if index in faded else ""))
    return h("table", h("tbody", rows), class_="cp-bars")


@cache
def shade(colour: str, depth: int) -> str:
    """The opening tag of a cell, tinted over whatever background the theme has."""
    return f'<td style="background-color:{palette.colour(colour)}{4 * depth:02x}">'


def heat_map(
    values: ArrayLike,
    rows: Sequence[Content] | None = None,
    columns: Sequence[Content] | None = None,
    *,
    limit: float | None = None,
    decimals: int | None = 2,
    colour: str = "positive",
    visible: ArrayLike = True,
    mark: int = -1,
) -> Html:
    """A matrix shaded from zero to ±`limit`, red below zero. `decimals=None` prints no numbers.

    Cells where `visible` is False are hatched, as a mask hides them; row `mark` is highlighted.
    """
    matrix = np.array(values, dtype=float, ndmin=2)
    if (matrix < 0).any():  # beside red, only blue is safe for every reader
        colour = "positive"
    limit = limit or float(np.abs(matrix[np.isfinite(matrix)]).max(initial=0)) or 1
    visible = np.full(matrix.shape, visible)

    def cell(value: float, shown: bool) -> str:
        if not shown:
            return '<td class="cp-hidden">·</td>'
        size = abs(value) / limit
        depth = round(size * SHADES) if size < 1 else SHADES if size < math.inf else 0
        text = "" if decimals is None else number(value, decimals)
        return f"{shade('negative' if value < 0 else colour, depth)}{text}</td>"

    body = []
    for index, line in enumerate(zip(matrix.tolist(), visible.tolist(), strict=True)):
        cells, marked = "".join(map(cell, *line)), MARKED if index == mark else ""
        row = table_row(rows[index], cells, marked) if rows else Html(f"<tr{marked}>{cells}</tr>")
        body.append(row)
    head = None
    if columns:
        titles = [h("th", title, scope="col") for title in columns]
        head = h("thead", h("tr", h("td") if rows else None, titles))
    style = "cp-heat cp-dense" if decimals is None else "cp-heat"
    drawn = scrolling(head, h("tbody", body), style=style)
    if decimals is not None:
        return drawn
    seen = matrix[visible]
    low, high = number(seen.min(), 2), number(seen.max(), 2)
    return join([drawn, note(_("Values from {low} to {high}.", low=low, high=high))])
