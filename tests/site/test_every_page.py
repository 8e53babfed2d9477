"""Each page on a phone: no error, no other host, no sideways scroll, light, and accessible."""

import gzip
from functools import cache
from urllib.parse import urlsplit

import pytest

from caixapreta.labs.kit.lab import lab_names
from caixapreta.site.runtime.npm import fetch_package

AXE = (
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
READ_TO_THE_END = """async () => {
  for (const folded of document.querySelectorAll("details")) folded.open = true;
  await Promise.all([...document.images].map((image) => (image.loading = "eager", image.decode())));
  document.querySelector(".tag_exercise [data-action=open]")?.click();
  await document.fonts.ready;
  return document.documentElement.scrollWidth;
}"""
# A page has thousands of glyphs in formulas and of coloured words in code, all styled alike.
# Auditing one formula, and one word of each colour in each kind of box, keeps this test quick.
THIN_OUT = """() => {
  for (const box of document.querySelectorAll("article pre, .katex-display")) {
    if (box.scrollWidth > box.clientWidth) box.firstElementChild.style.cssText = "display: block; width: 200%";
  }
  for (const formula of [...document.querySelectorAll(".katex")].slice(1)) formula.textContent = "x";
  const seen = new Set();
  for (const word of document.querySelectorAll(".highlight span[class]")) {
    const kind = word.className + word.closest(".cell_input, .cell_output, details, section").className;
    if (seen.has(kind)) word.remove();
    seen.add(kind);
  }
}"""  # noqa: E501
AUDIT = """async () => {
  const found = [];
  for (const [theme, runOnly] of [["light"], ["dark", ["color-contrast", "link-in-text-block"]]]) {
    document.documentElement.dataset.theme = theme;
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    for (const { id, nodes } of violations) {
      const grave = nodes.filter(({ impact }) => impact === "serious" || impact === "critical");
      found.push(...grave.slice(0, 3).map((n) => `${theme} ${id} ${n.html} ${n.failureSummary}`));
    }
  }
  return found;
}"""


@cache
def compressed_size(file):
    return len(gzip.compress(file.read_bytes(), 6))


@pytest.fixture(scope="module")
def axe():
    return (fetch_package(*AXE) / "axe.min.js").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def phone(new_tab):
    tab = new_tab(phone=True)
    yield tab
    tab.context.close()


def violations(page, axe):
    page.evaluate(THIN_OUT)
    page.evaluate(f"{axe}; 0")
    return page.evaluate(AUDIT)


def test_a_page_reads_well_on_a_phone(phone, site, axe, path):
    phone.errors.clear()
    phone.requests.clear()
    page = phone.go(path)
    assert page.evaluate(READ_TO_THE_END) == 360
    if page.locator(".tag_exercise[data-cell]").count():
        page.locator(".cm-content").first.wait_for()
    phone.assert_clean()
    names = {urlsplit(url.removeprefix(phone.home)).path for url in phone.requests}
    assert sum(compressed_size(site / name) for name in names) <= 1_000_000
    found = violations(page, axe)
    assert not found, "\n".join(found)


def test_the_sidebar_and_the_search_are_accessible(tab, axe, code):
    page = tab(viewport={"width": 1440, "height": 900}).go(f"book/{code}/16-conclusion.html")
    assert violations(page, axe) == []
    page.keyboard.press("/")
    page.keyboard.type("token")
    page.locator("#search mark").first.wait_for()
    assert page.evaluate(AUDIT) == []


def test_the_list_of_labs_and_each_lab_alone_are_accessible(tab, axe, code):
    reader = tab()
    for name in "index", *lab_names():
        assert violations(reader.go(f"labs/{code}/{name}.html"), axe) == [], name


def test_the_audit_sees_a_colour_that_fails_in_the_dark_alone(tab, axe):
    page = tab().go("book/en/index.html")
    page.add_style_tag(content="h1 { color: #111 }")
    assert [found.split()[:2] for found in violations(page, axe)] == [["dark", "color-contrast"]]
