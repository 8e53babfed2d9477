"""Getting Python to the page: progress, metered lines, failures, and unfriendly surroundings."""

import re

from playwright.sync_api import expect

FIRST_PACKS = {"loader", "interpreter", "memory", "library", "numpy", "book"}
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })"""


def test_save_data_waits_for_a_touch_shows_progress_and_applies_moves_made_meanwhile(visit):
    reader = visit("labs/pt/temperature.html", phone=True, save_data=True)
    lab, held = reader.lab("temperature"), []
    expect(lab.status).to_have_text(re.compile(r"\(\d,\d MB\)"))
    assert lab.root.get_attribute("data-state") == "static"
    assert reader.packs() == set()

    reader.context.route("**/numpy-*.bin", lambda route: held.append(route))
    lab.input("temperature").tap()
    expect(lab.status).to_have_text(re.compile(r"Baixando: [1-9],\d de \d,\d MB"))
    assert lab.root.get_attribute("data-state") == "loading"
    lab.start_moving(temperature=0.25)
    while not held:
        reader.page.wait_for_timeout(20)
    held[0].continue_()
    lab.assert_native(temperature=0.25)
    assert lab.status.text_content() == ""
    assert reader.packs() == FIRST_PACKS


def test_a_failed_download_says_so_and_can_be_tried_again(visit):
    reader = visit()
    reader.context.route("**/worker-*.js", lambda route: route.abort(), times=1)
    reader.context.route("**/small-*.bin", lambda route: route.fulfill(status=503), times=1)
    lab = reader.go("labs/pt/explorer.html").lab("explorer")
    stored = lab.view.inner_html()
    for _ in range(2):
        assert "conexão" in lab.settle().error.text_content()
        assert lab.view.inner_html() == stored
        lab.error.get_by_role("button").click()
    lab.assert_native()
    reader.errors.clear()


def test_plain_http_with_storage_and_service_workers_blocked(visit, site):
    home = "http://classroom.test/course/"  # never resolved: every request is answered from disk
    reader = visit(home=home, script=NO_STORAGE, service_workers="block")
    reader.context.route(
        "**/*",
        lambda route: route.fulfill(path=site / route.request.url[len(home) :].split("?")[0]),
    )
    lab = reader.go("book/en/05-attention.html").lab("attention")
    assert not reader.page.evaluate("isSecureContext")
    lab.move(stretch=2).assert_native(stretch=2)

    offered = []
    reader.page.once("dialog", lambda box: (offered.append(box.default_value), box.dismiss()))
    lab.tool("copy").click()
    exercise = reader.exercise("softmax").write("my_softmax = cp.softmax")
    expect(exercise.says).to_contain_text("Export your answers")
    assert exercise.run().startswith("✓")
    assert "attention.stretch=2" in offered[0]
    with reader.page.expect_download() as saved:
        exercise.button("export").click()
    assert "my_softmax = cp.softmax" in saved.value.path().read_text(encoding="utf-8")


def test_without_scripts_the_default_view_is_there(visit):
    lab = visit("book/en/11-decoding.html", java_script_enabled=False).lab("decoding")
    expect(lab.view).to_contain_text("0.623")
    expect(lab.tool("reset")).to_be_hidden()


def test_from_disk_it_says_how_to_bring_the_labs_to_life(visit, site):
    lab = visit("book/en/11-decoding.html", home=f"{site.as_uri()}/").lab("decoding").settle()
    expect(lab.error).to_contain_text("python -m http.server")
    expect(lab.view).to_contain_text("0.623")


def test_it_lives_in_a_sandboxed_frame(visit):
    reader = visit("labs/en/index.html")
    address = f"{reader.home}labs/en/temperature.html#labs=1&temperature.temperature=0"
    reader.page.set_content(
        f'<iframe src="{address}" sandbox="allow-scripts allow-same-origin" height="400"></iframe>'
    )
    expect(reader.page.frame_locator("iframe").locator("[data-view]")).to_contain_text("1.000")
