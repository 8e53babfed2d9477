"""HTML and SVG in which text always stays text."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

from caixapreta.locale import shown


class Html(str):
    """Markup that `h` built. Every other string is escaped on its way into a page."""


Content: TypeAlias = "str | int | Iterable[Content] | None"
VOID = {"input", "br", "img"}
to_json = json.JSONEncoder(ensure_ascii=False).encode


def escape(text: str) -> str:
    """Text made safe inside an element or a double-quoted attribute."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;")


def markup(content: Any) -> str:
    """What `join` gives, as a plain string. Views call this thousands of times a redraw."""
    kind = type(content)
    if kind is Html:
        return content
    if kind is str:
        return escape(content)
    if content is None:
        return ""
    if kind in (list, tuple) or (not isinstance(content, str) and isinstance(content, Iterable)):
        return "".join([part if type(part) is Html else markup(part) for part in content])
    return escape(shown(content))


def join(content: Content) -> Html:
    """Text, markup and nested lists of them, as one piece of markup."""
    return Html(markup(content))


@lru_cache(maxsize=512)  # most are classes, written again at every redraw
def attribute(name: str, text: str) -> str:
    """An attribute as HTML spells it, after a space."""
    return f' {name.rstrip("_").replace("_", "-")}="{escape(text)}"'


def h(tag: str, /, *content: Content, **attributes: object) -> Html:
    """An element. `class_` gives class and `aria_label` aria-label; None and False are left out."""
    opening = tag
    for name, value in attributes.items():
        if type(value) is str:
            opening += attribute(name, value)
        elif value is not None and value is not False:
            opening += attribute(name, "" if value is True else shown(value))
    if tag in VOID:
        return Html(f"<{opening}>")
    inside = ""
    for part in content:
        inside += part if type(part) is Html else markup(part)
    return Html(f"<{opening}>{inside}</{tag}>")


def view(result: Content, *more: Content) -> Html:
    """A lab's view: the result, which shares a phone's screen with the controls, and the rest."""
    rest = h("div", more, class_="cp-more") if more else None
    return join([h("div", result, class_="cp-result"), rest])


def panel(title: Content, *content: Content, colour: str | None = None) -> Html:
    """A titled part of a view; a colour such as "query" marks the title."""
    heading = h("p", title, class_=f"cp-title cp-keyed cp-{colour}" if colour else "cp-title")
    return h("div", heading, content, class_="cp-panel")


def columns(*parts: Content, always: bool = False) -> Html:
    """Parts side by side where there is room or, if `always`, on a phone too."""
    style = "cp-columns cp-always" if always else "cp-columns"
    return h("div", [h("div", part) for part in parts], class_=style)


def note(*content: Content) -> Html:
    """A line of small print."""
    return h("p", content, class_="cp-note")


def stats(values: dict[str, str]) -> Html:
    """A row of headline figures, each under its name."""
    items = [h("div", h("dt", name), h("dd", value)) for name, value in values.items()]
    return h("dl", items, class_="cp-stats")


def button(
    label: Content, sets: dict[str, object], pressed: bool | None = None, hint: str | None = None
) -> Html:
    """A button inside a view, which gives new values to some of the lab's controls."""
    return h(
        "button",
        label,
        type="button",
        class_="cp-chip",
        data_set=to_json(sets),
        aria_pressed=None if pressed is None else str(bool(pressed)).lower(),
        aria_label=hint,
        title=hint,
    )


def chip(label: Content, colour: str | None = None) -> Html:
    """A token, drawn as a small box."""
    return h("span", label, class_=f"cp-chip cp-tinted cp-{colour}" if colour else "cp-chip")


def row(*items: Content, scroll: bool = False) -> Html:
    """Chips or buttons in a line, which wraps or, to keep its height, scrolls."""
    if scroll:
        return h("div", items, class_="cp-row cp-scroll", tabindex=0)
    return h("div", items, class_="cp-row")
