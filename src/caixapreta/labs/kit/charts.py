"""Lines, points and arrows on a pair of axes, as inline SVG sized for a phone."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from caixapreta.labs.kit.markup import Content, Html, h, join
from caixapreta.locale import language, number

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 330, 42, 10, 18, 32
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Axis:
    """A labelled range. Keep it fixed while a slider moves, so that the picture does not jump."""

    label: str
    low: float
    high: float
    log: bool = False

    def pixels(self, values: ArrayLike, start: float, end: float) -> list[float]:
        """Where the values fall, if the axis runs from `start` to `end`. Some may fall off it."""
        low, high, points = self.low, self.high, np.asarray(values).ravel().tolist()
        if self.log:  # in plain Python, which beats NumPy on the point or two of most marks
            low, high, *points = (math.log10(max(p, 1e-300)) for p in (low, high, *points))
        pixels = []
        for point in points:
            share = (point - low) / (high - low)
            if not -9 <= share <= 9:
                share = 0 if math.isnan(share) else math.copysign(9, share)
            pixels.append(round(10 * (start + share * (end - start))) / 10)
        return pixels

    def ticks(self) -> list[tuple[float, str]]:
        """A few round values, each with its label."""
        if self.log:
            first, last = math.ceil(math.log10(self.low)), math.floor(math.log10(self.high))
            powers = range(first, last + 1, 1 + (last - first) // 5)
            return [(10.0**p, "10" + str(p).translate(SUPERSCRIPTS)) for p in powers]
        rough = (self.high - self.low) / 5
        unit = 10.0 ** math.floor(math.log10(rough))
        step = next(unit * m for m in (1, 2, 5, 10) if unit * m >= rough * 0.999)
        steps = range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)
        decimals = max(0, -math.floor(math.log10(step)))
        return [(i * step, number(i * step, decimals)) for i in steps]


@dataclass(frozen=True)
class Chart:
    """Makes marks in the data's own coordinates, and draws them on its axes."""

    x: Axis
    y: Axis
    height: int = 190

    def place(self, xs: ArrayLike, ys: ArrayLike) -> list[tuple[float, float]]:
        """Where points fall inside the plotting area."""
        across = self.x.pixels(xs, 0, WIDTH - LEFT - RIGHT)
        return list(zip(across, self.y.pixels(ys, self.height - TOP - BOTTOM, 0), strict=True))

    def line(
        self, xs: ArrayLike, ys: ArrayLike, colour: str = "blue", dashed: bool = False
    ) -> Html:
        """A line through the points."""
        points = " ".join(f"{x:g},{y:g}" for x, y in self.place(xs, ys))
        dashes = "5 4" if dashed else None
        return h("polyline", points=points, class_=f"cp-line cp-{colour}", stroke_dasharray=dashes)

    def dots(self, xs: ArrayLike, ys: ArrayLike, colour: str = "blue", radius: float = 4) -> Html:
        """A dot on each point."""
        dots = [f'<circle cx="{x}" cy="{y}" r="{radius}"></circle>' for x, y in self.place(xs, ys)]
        return h("g", Html("".join(dots)), class_=f"cp-dot cp-{colour}")

    def arrow(
        self, x: float, y: float, colour: str = "blue", start: tuple[float, float] = (0, 0)
    ) -> Html:
        """An arrow to (x, y)."""
        (x0, y0), (x1, y1) = self.place([start[0], x], [start[1], y])
        turn = f"translate({x1} {y1}) rotate({math.degrees(math.atan2(y1 - y0, x1 - x0)):z.0f})"
        head = h("path", d="M1 0-9 4.5V-4.5Z", transform=turn, class_=f"cp-dot cp-{colour}")
        return h("g", self.line([start[0], x], [start[1], y], colour), head)

    def text(self, x: float, y: float, label: Content, anchor: str = "middle") -> Html:
        """A label just above a point; `anchor` is start, middle or end."""
        ((across, down),) = self.place(x, y)
        return h("text", label, x=across, y=round(down - 7, 1), text_anchor=anchor)

    def draw(self, *marks: Content, summary: str, drag: tuple[str, str] | None = None) -> Html:
        """The picture. `summary` says it in words; dragging sets the two sliders in `drag`."""
        width, height = WIDTH - LEFT - RIGHT, self.height - TOP - BOTTOM
        surface = None
        if drag:
            ranges = [[name, a.low, a.high] for name, a in zip(drag, (self.x, self.y), strict=True)]
            surface = h("rect", width=width, height=height, data_drag=json.dumps(ranges))
        box = {
            "width": width + 8,
            "height": height + 8,
            "viewBox": f"-4 -4 {width + 8} {height + 8}",
        }
        area = h("svg", marks, x=-4, y=-4, **box)  # an inner <svg> clips what leaves the axes
        inside = h(
            "g", frame(self, language()), area, surface, transform=f"translate({LEFT} {TOP})"
        )
        return svg(inside, height=self.height, summary=summary)


@lru_cache(maxsize=16)
def frame(chart: Chart, code: str) -> Html:
    """A chart's grid lines, with their numbers and the axes' names in the language `code`."""
    width, height = WIDTH - LEFT - RIGHT, chart.height - TOP - BOTTOM
    marks = []
    for value, label in chart.x.ticks():
        ((x, _y),) = chart.place(value, chart.y.low)
        marks += [h("path", d=f"M{x} 0V{height}", class_="cp-grid")]
        marks += [h("text", label, x=x, y=height + 13, text_anchor="middle")]
    for value, label in chart.y.ticks():
        ((_x, y),) = chart.place(chart.x.low, value)
        marks += [h("path", d=f"M0 {y}H{width}", class_="cp-grid")]
        marks += [h("text", label, x=-5, y=round(y + 4, 1), text_anchor="end")]
    marks += [h("text", chart.x.label, x=width / 2, y=height + 28, text_anchor="middle")]
    return join([marks, h("text", chart.y.label, x=2 - LEFT, y=-8)])


def svg(*content: Content, height: int, summary: str, width: int = WIDTH) -> Html:
    """A drawing that scales to its column; `summary` is what a screen reader says."""
    box = f"0 0 {width} {height}"
    return h("svg", content, viewBox=box, class_="cp-chart", role="img", aria_label=summary)


def legend(entries: Sequence[tuple[Content, str]]) -> Html:
    """What each colour stands for."""
    keys = [h("span", label, class_=f"cp-keyed cp-{colour}") for label, colour in entries]
    return h("p", keys, class_="cp-legend")
