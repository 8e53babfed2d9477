"""A patched view is what the browser's own parser makes of the new markup."""

import random

import pytest

from caixapreta.labs.kit.markup import h
from caixapreta.site.live.assets import STATIC

WORDS = "a", "b", "", " ", "0,5", "<b>", "&amp;", '"', "é 🏦", "a\u00a0b", "a\nb", "a\r\nb", "</p>"
PATCH_EACH = """async ([script, views]) => {
  const file = new Blob([script], { type: "text/javascript" });
  const { patch } = await import(URL.createObjectURL(file));
  const [ours, theirs] = views.map(() => document.createElement("div"));
  const spaces = (node) => [...node.querySelectorAll("*")].map((each) => each.namespaceURI);
  let first = null;
  return views.map((view) => {
    patch(ours, view);
    theirs.innerHTML = view;
    first ??= ours.firstChild;
    const both = [ours, theirs].map((node) => [node.innerHTML, spaces(node)]);
    return [...both, first === ours.firstChild];
  });
}"""


@pytest.fixture
def patched(visit):
    page = visit("labs/en/temperature.html", save_data=True).page
    script = (STATIC / "patch.js").read_text(encoding="utf-8")
    return lambda views: page.evaluate(PATCH_EACH, [script, views])


def random_view(seed, change):
    """The view of this seed, with about one choice in ten made by `change` instead."""
    usual = random.Random(seed)

    def pick(options):
        chosen = options[int(usual.random() * len(options))]
        return change.choice(options) if change.random() < 0.1 else chosen

    def element(tag, *content):
        kept = content[: pick([9, 9, 9, 2, 1, 0])]
        return h(tag, kept, class_=pick([None, "x", "y"]), title=pick([None, *WORDS[:9]]))

    def text():
        return pick(WORDS if seed % 4 == 0 else WORDS[:9])

    rows = [element("tr", element("th", text()), element("td", text())) for _ in range(3)]
    marks = element(pick(["circle", "rect"])), element("text", text())
    line = text(), h("br"), element(pick(["b", "i"]), text()), text()
    return element(
        "div",
        element("table", h("tbody", rows) if pick([True, True, False]) else rows),
        h("svg", element("g", *marks), viewBox=pick([None, "0 0 1 1", "0 0 2 2"])),
        element("p", *line),
    )


def test_random_views_in_turn(patched):
    change = random.Random(0)
    views = [random_view(seed, change) for seed in range(40) for _ in range(12)]
    for view, (ours, theirs, _) in zip(views, patched(views), strict=True):
        assert ours == theirs, view


def test_markup_that_the_kit_would_not_write(patched):
    odd = "<p>a<p>b", "<svg><path d='M0 0'/></svg>", "<!-- a -->&nbsp;", "<pre>\na</pre>", "a < b"
    odd += "<b>a</i>", ""
    for ours, theirs, _ in patched([view for each in odd for view in (each, each, "<p>a</p>")]):
        assert ours == theirs


def test_an_element_that_stays_is_the_same_element(patched):
    views = [h("p", h("b", n), n * "x", class_=f"c{n}") for n in range(3)]
    assert [kept for *_, kept in patched(views)] == [True] * 3
