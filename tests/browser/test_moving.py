"""Moving a lab by keyboard and by touch, its tools, and what it does with bad input."""

import io
import unicodedata

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

# The page hears of each answer after window.delays.shift() ms.
DELAYED = """
window.delays = [];
const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
Object.defineProperty(Worker.prototype, "onmessage", {
  set(receive) { set.call(this, (event) => setTimeout(receive, delays.shift(), event)); },
});"""


def test_keyboard(visit):
    reader = visit("book/en/05-attention.html")
    lab, keys = reader.lab("attention").settle(), reader.page.keyboard
    lab.input("text").focus()
    for key in "Tab", "ArrowRight", "ArrowRight", "Tab", "Space":
        keys.press(key)
    lab.assert_native(stretch=1.2, scaled=False)
    expect(lab.input("stretch")).to_have_attribute("aria-valuetext", "1.2")

    lab.view.locator("[data-set]").nth(1).focus()
    keys.press("Tab")
    keys.press("Enter")
    lab.assert_native(query=2)
    keys.press("Tab")  # the view was replaced, and the focus kept its place
    keys.press("Space")
    lab.assert_native(query=3)

    lab.tool("reset").press("Enter")
    lab.assert_native(stretch=1, scaled=True, query=1)
    lab.tool("full").press("Enter")
    expect(lab.tool("full")).to_have_attribute("aria-pressed", "true")
    assert lab.root.bounding_box() == {"x": 0, "y": 0, **reader.page.viewport_size}
    assert lab.root.evaluate("lab => parseFloat(getComputedStyle(lab).fontSize)") >= 18
    keys.press("Escape")
    expect(lab.tool("full")).to_have_attribute("aria-pressed", "false")


def swipe(page, box, *shares):
    """Move one finger through points of a box, given as shares of its width and height."""
    screen = page.context.new_cdp_session(page)
    for i, (across, down) in enumerate(shares):
        point = {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}
        kind = "touchMove" if i else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_finger_slides_drags_and_plays(visit):
    reader = visit("labs/pt/linear_map.html", phone=True)
    lab = reader.lab("linear_map").settle()
    swipe(reader.page, lab.input("angle").bounding_box(), (0.3, 0.5), (0.6, 0.5), (1, 0.5))
    expect(lab.input("angle")).to_have_value("360")
    lab.assert_native(angle=360)

    lab.tool("play").tap()
    reader.page.wait_for_function(
        "({ value }) => value > 10 && value < 360", arg=lab.input("angle").element_handle()
    )
    lab.tool("reset").tap()
    expect(lab.tool("play")).to_have_attribute("aria-pressed", "false")
    lab.assert_native(angle=100)

    lab = reader.go("labs/pt/optimizers.html").lab("optimizers").settle()
    before, surface = lab.values(), lab.view.locator("[data-drag]")
    box = surface.bounding_box()
    swipe(reader.page, box, (0.5, 0.5), (0.6, 0.7), (0.8, 0.8))
    assert surface.bounding_box() == box, "the drag scrolled the page"
    lab.assert_native()
    assert sum(value != before[name] for name, value in lab.values().items()) == 2


def test_bad_input_is_explained_in_place_and_the_last_good_view_stays(visit):
    reader = visit("labs/pt/pipeline.html", phone=True)
    lab = reader.lab("pipeline").settle()
    lab.input("text").fill(unicodedata.normalize("NFD", "O banco da Praça"))
    lab.assert_native()
    good = lab.view.inner_html()
    assert "praça" in good

    lab.input("text").fill("O bancu")
    expect(lab.root).to_have_attribute("data-typing", "")
    lab.input("text").press("Enter")  # until now, the word may have been unfinished
    expect(lab.error).to_be_visible()
    for text, said in {
        "O bancu": "“bancu” não está",
        " ": "Digite",
        "<img src=x> $x$": "img",
        "a " * 500: "300 caracteres",
    }.items():
        lab.input("text").fill(text)
        lab.settle()
        assert said in lab.error.text_content()
        assert lab.view.inner_html() == good
        assert lab.input("text").input_value() == text
        assert lab.root.locator("img").count() == 0
    lab.move(text="O banco").assert_native()
    expect(lab.error).to_be_hidden()


def test_a_slow_answer_never_overwrites_a_newer_one(visit):
    reader = visit("labs/en/temperature.html", script=DELAYED)
    lab = reader.lab("temperature").settle()
    reader.page.evaluate("delays.push(400)")
    for value in 0.1, 0.2, 0.3, 2.5:
        lab.start_moving(temperature=value)
    lab.assert_native(temperature=2.5)
    reader.page.wait_for_timeout(500)
    lab.assert_native(temperature=2.5)


def contrast(first, second):
    """WCAG's ratio, for two colours as getComputedStyle writes them."""
    channels = np.array([c[4:-1].split(",") for c in (first, second)], dtype=float) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(linear @ [0.2126, 0.7152, 0.0722] + 0.05)
    return light / dark


@pytest.mark.parametrize("path", ["book/pt/11-decoding.html", "labs/pt/decoding.html"])
def test_dark_mode_and_a_saved_picture_that_is_light_all_the_same(visit, path):
    reader = visit(path, color_scheme="dark", phone=True, save_data=True)
    lab = reader.lab("decoding")
    ink, paper = lab.root.evaluate(
        "lab => ['color', 'backgroundColor'].map((part) => getComputedStyle(lab)[part])"
    )
    assert contrast(paper, "rgb(0, 0, 0)") < 2 < 7 < contrast(ink, paper)

    with reader.page.expect_download() as saved:
        lab.tool("picture").tap()
    assert saved.value.suggested_filename == "decoding.png"
    picture = np.asarray(Image.open(io.BytesIO(saved.value.path().read_bytes())).convert("RGB"))
    assert picture.shape[1] >= 1400
    assert np.median(picture) > 240
    assert (np.ptp(picture, axis=-1) > 100).mean() > 0.005, "the bars are missing"


def test_a_lab_is_busy_from_the_very_event_that_moves_it(visit):
    lab = visit("labs/en/temperature.html").lab("temperature").settle()
    state = lab.input("temperature").evaluate("""(input) => {
      input.value = 2;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      return input.closest("[data-lab]").dataset.state;
    }""")
    assert state == "busy"
    lab.assert_native(temperature=2)
