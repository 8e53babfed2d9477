"""Editing a chapter's cells and running them in place."""

from playwright.sync_api import expect

from caixapreta.site.worker.cells import run

CHAPTER = "book/en/11-decoding.html"


def first_cells(reader):
    """The cell that computes the toy's logits, and the next one, which uses them."""
    first, second, *_ = (c["index"] for c in reader.described() if c.get("editable"))
    return reader.cell(first), reader.cell(second)


def test_edit_run_and_restore(visit):
    reader = visit(CHAPTER, save_data=True)
    first, second = first_cells(reader)
    figure = reader.page.locator(".tag_drawing .cell_output").first
    original = first.code()
    second.write("round(float(logits.max()), 3)")
    assert reader.packs() == set(), "opening and typing run nothing"
    assert second.run().strip() == "2.516", "the cell above was run for the reader"
    expect(second.root.locator(".cell_output")).to_be_hidden()
    second.button("restore").click()
    assert reader.page.locator("[data-outdated]").count() == 0

    first.write(original + "\nlogits = 10 * logits\nprint('<b>ok</b>')")
    assert first.run().strip() == "<b>ok</b>"
    expect(figure).to_have_attribute("data-outdated", "Computed before your edit above.")
    assert second.write("logits += 1\nint(logits.max())").run().strip() == "26"
    assert second.run().strip() == "26", "a run leaves nothing behind for the next"

    for cell in second, first:
        cell.button("restore").click()
        expect(cell.root.locator(".cell_output")).to_be_visible()
    assert reader.page.locator("[data-outdated]").count() == 0
    assert first.code() == original
    assert second.write("int(logits.max())").run().strip() == "2"


def test_views_of_an_array_stay_views_from_run_to_run():
    above = [
        "x = np.arange(12).reshape(3, 4); f = np.asfortranarray(x); toy = cp.load('toy')",
        "views = [x.T, x[::-1, 1], f[1:, ::2], x[3:], np.broadcast_to(x[0], (2, 4))]",
    ]
    change = """x += 100; f += 100
right = [x.T, x[::-1, 1], f[1:, ::2], x[3:], [x[0], x[0]]]
all(map(np.array_equal, views, right)), int(x[0, 0])"""
    for cells in above, above, [*above, "pass"], [*above, "pass"]:
        assert "(True, 100)" in run([*cells, change], None, {})["output"]


def test_mistakes_are_shown_and_python_goes_on(visit):
    reader = visit(CHAPTER.replace("/en/", "/pt/"), save_data=True)
    first, second = first_cells(reader)
    for code, said in {
        "x = 1\n1 / 0": "linha 2: 1 / 0\nZeroDivisionError",
        "def f(:": "SyntaxError",
        "cp.load('toy').encode('bancu')": "não está",
        "import matplotlib": "ModuleNotFoundError",
        "input()": "EOFError",
        "exit()": "SystemExit",
        "raise KeyboardInterrupt": "KeyboardInterrupt",
        "def f(): f()\nf()": "RecursionError",
        "np.ones((50_000, 5_000, 2))": "Error",
        "print('\\ud83d', 'x' * 10**6)": "xxx…",
        "print(np.random.default_rng(0).integers(1, 2), np.fft.fft([2]))": "1 [2.+0.j]",
    }.items():
        assert said in first.write(code).run(), code
    first.write("1 / 0")
    assert "acima" in second.run()
    reader.lab("decoding").move(top_k=2).assert_native(top_k=2)


def test_weights_edited_in_a_cell_reach_a_labs_sliders(visit):
    reader = visit(CHAPTER, save_data=True)
    first, _ = first_cells(reader)
    code = "toy = cp.load('toy')\ntoy.weights.output.weight[:] = 0\ncp.lab('temperature', toy)"
    first.write(code).run()
    lab = reader.lab("temperature").move(temperature=0.5)
    assert lab.view.text_content().count("0.200") == 5
    assert "1.000" in lab.move(temperature=0).view.text_content()
    reader.lab("decoding").move(temperature=0.5).assert_native()


def test_the_restored_python_imports_the_rest_of_its_library(visit):
    cell, _ = first_cells(visit(CHAPTER, save_data=True))
    for code, said in {
        "import gc, platform\nprint(platform.system(), gc.isenabled())": "Emscripten True",
        "from tokenize import *\nprint(tok_name[NAME])": "NAME",
        "import traceback\nprint(*traceback.format_exception(KeyError(7)))": "KeyError: 7",
        "print(np.linalg.inv([[2.0]]), np.linalg.svd([[3.0]])[1])": "[[0.5]] [3.]",
        "import decimal, fractions, statistics\nprint(statistics.mean([1, 2]))": "1.5",
        "import asyncio\nasyncio.run": "no asyncio.run",
    }.items():
        assert said in cell.write(code).run(), code


def test_two_readers_do_not_share_their_random_numbers(visit):
    code = "import random\nprint(random.random(), np.random.default_rng().random())"
    cells = (first_cells(visit(CHAPTER, save_data=True))[0] for _ in range(2))
    ours, theirs = (cell.write(code).run().split() for cell in cells)
    assert len({*map(float, ours), *map(float, theirs)}) == 4
