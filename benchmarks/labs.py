"""From a control's move to the updated view, for every lab, on the page and in a kernel.

    python benchmarks/labs.py [NAME ...]

It needs the built site, and Linux or macOS. In a kernel, the clock runs from the slider's message
to the kernel's going idle. On the page, it runs from the input event until the view is laid out.
The baseline is ipywidgets' `interact` redrawing the first lab's five bars with matplotlib.
Each figure is a median, but for "largest": the slowest move on the way to every control's top.
"""

import sys
import time
from ast import literal_eval
from functools import partial
from statistics import median, quantiles

from jupyter_client.manager import run_kernel
from phone import SCREEN, SITE, hosting, slow_cpu, table, target

from caixapreta.labs.kit.controls import Choice, Pick, Slider, Text, Toggle
from caixapreta.labs.kit.lab import find_lab, lab_names, shared_model
from caixapreta.locale import shown
from caixapreta.site.chromium import chromium

MOVES = 20
DRAG = 100  # moves of a toy lab and of the baseline: 20 of a few milliseconds are mostly noise
FRAME = 1000 / 60
TOYS = "temperature", "pipeline", "attention", "masks", "decoding", "banco"
SENTENCE = "O banco estava lotado de gente que esperava na fila do caixa desde cedo"
BASELINE = """
import caixapreta as cp, ipywidgets, matplotlib.pyplot as plt
from caixapreta.labs.kit.jupyter import LabWidget
toy = cp.load("toy")
logits, words = toy.next_logits("O banco estava"), toy.labels(range(5))
def bars(temperature):
    plt.bar(words, cp.next_token_probabilities(logits, temperature))
    plt.show()
slider = ipywidgets.FloatSlider(1, min=0, max=3, step=0.05)
ipywidgets.interact(bars, temperature=slider)
"""
MOVE = """async (moves) => {
  const lab = document.querySelector("[data-lab]"), times = [];
  for (const [name, value] of moves) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const input = lab.querySelector(`[name="${name}"]`), start = performance.now();
    input[input.type === "checkbox" ? "checked" : "value"] = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => {
      const done = () => /ready|error/.test(lab.dataset.state) && (watch.disconnect(), resolve());
      const watch = new MutationObserver(done);
      watch.observe(lab, { attributeFilter: ["data-state"] });
    });
    lab.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}"""
BARE_PASS = """async () => {
  const { files } = JSON.parse(document.getElementById("cp-settings").textContent);
  const home = new URL(".", document.querySelector("script[src]").src).href;
  const worker = new Worker(home + files.worker.file, { type: "module" });
  const cell = `import timeit
model, ids = cp.load("small"), list(range(100, 112))
1000 * float(np.median(timeit.repeat(lambda: model.logits(ids), number=1, repeat=20)))`;
  const request = JSON.stringify({ language: "en", cells: [cell] });
  const packs = ["cells", "small"];
  const python = ["loader", "interpreter", "memory", "library", "numpy", "extras"];
  for (const pack of [...python, "book", ...packs]) {
    const { body } = await fetch(home + files[pack].file);
    const inflated = new Response(body.pipeThrough(new DecompressionStream("gzip")));
    const buffer = await inflated.arrayBuffer();
    const module = pack === "interpreter" && (await WebAssembly.compile(buffer));
    worker.postMessage({ pack, buffer, module });
  }
  worker.postMessage({ id: 1, packs, request });
  const { answer } = await new Promise((end) => {
    worker.onmessage = ({ data }) => data.need || end(data);
  });
  worker.terminate();
  return parseFloat(answer.output.replace(/<[^>]*>/g, ""));
}"""


def moves(lab, count=MOVES):
    """Steps of the lab's first slider or, if it has none, of another control."""
    kinds = Slider, Choice, Toggle, Text, Pick
    controls = [(n, c) for kind in kinds for n, c in lab.controls.items() if type(c) is kind]
    name, control = (controls or list(lab.controls.items()))[0]
    match control:
        case Slider(low=low, high=high, step=step):
            steps = round((high - low) / step)
            places = dict.fromkeys(round(steps * i / count) for i in range(count + 1))
            values = [round(low + place * step, 10) for place in places]
        case Choice(options=options):
            values = list(options)
        case Toggle():
            values = [False, True]
        case Text(default=default):
            values = [f"{shown(default)}{n}" for n in range(count)]  # no cache can answer
    return [(name, values[(i + 1) % len(values)]) for i in range(count)]


def largest(lab):
    """Each slider at its top and each text as long as the lab draws it, where the lab allows."""
    values = {}
    for name, control in lab.controls.items():
        tries = [control.high] if type(control) is Slider else []
        if isinstance(control, Text) and not control.hidden:
            words = (f"{shown(control.default)} " * control.limit)[: control.limit].split()[:-1]
            tries = [" ".join(words[: int(len(words) * 0.85**i)]) for i in range(40)]
        for value in tries:
            if "view" in lab.respond(values | {name: value}):
                values[name] = value
                break
    return list(values.items())


def keystrokes():
    """Different texts of twelve tokens, so that no cache can answer."""
    model = shared_model("small")
    texts = [model.decode(model.encode(f"{n} {SENTENCE}")[1:12]) for n in range(10, 10 + MOVES)]
    assert {len(model.encode(text)) for text in texts} == {12}
    return [("text", text) for text in texts]


def in_kernel(kernel, widgets, steps):
    """Milliseconds for each move. The expression `widgets` gives the controls by name."""
    times = []
    for name, value in steps:
        widget = f"{widgets}[{name!r}]"
        asked = {"it": f"{widget}.model_id, getattr({widget}, '_options_values', ())"}
        reply = kernel.execute("", user_expressions=asked, reply=True)["content"]
        comm, choices = literal_eval(reply["user_expressions"]["it"]["data"]["text/plain"])
        while kernel.iopub_channel.msg_ready():
            kernel.get_iopub_msg()
        state = {"index": choices.index(value)} if choices else {"value": value}
        content = {"comm_id": comm, "data": {"method": "update", "state": state}}
        message, start = kernel.session.msg("comm_msg", content), time.perf_counter()
        kernel.shell_channel.send(message)
        while True:
            got = kernel.get_iopub_msg(timeout=30)
            ours = got["parent_header"].get("msg_id") == message["msg_id"]
            if ours and got["content"].get("execution_state") == "idle":
                break
        times.append(1000 * (time.perf_counter() - start))
    return times


def show(page, url, names):
    """Put several labs' markup on one page, so that Python starts once for them all."""
    texts = [(SITE / "labs" / "en" / f"{name}.html").read_text(encoding="utf-8") for name in names]
    opening, _, _ = texts[0].partition("<main>")
    labs = [
        f"<main hidden>{t.partition('<main>')[2].partition('</main>')[0]}</main>" for t in texts
    ]
    page.route(
        url, lambda route: route.fulfill(body=opening + "".join(labs), content_type="text/html")
    )
    page.goto(url)


def on_page(page, name, steps):
    """Milliseconds for each move, with this lab alone on the screen."""
    page.evaluate(
        """(name) => {
          document.querySelector("main").hidden = true;
          const main = document.querySelector(`[data-lab=${name}]`).parentElement;
          document.body.prepend(Object.assign(main, { hidden: false }));
        }""",
        name,
    )
    page.wait_for_selector(f"[data-lab={name}][data-state=ready]", timeout=120_000)
    return page.evaluate(MOVE, steps)


def slowest(times):
    """The 95th percentile."""
    return quantiles(times, n=20, method="inclusive")[-1]


def in_turns(move, steps, kernel):
    """Milliseconds for each move, and the baseline's median.

    The two take turns, since a shared machine's speed drifts from one second to the next.
    """
    ours, theirs = [], []
    for start in range(0, len(steps), MOVES):
        theirs += in_kernel(kernel, "{'temperature': slider}", moves(find_lab("temperature"), 5))
        ours += move(steps[start : start + MOVES])
    return ours, median(theirs)


def main(names):
    labs = {name: find_lab(name) for name in names}
    plans = {n: (moves(lab, DRAG if n in TOYS else MOVES), largest(lab)) for n, lab in labs.items()}
    rows = []
    with run_kernel() as kernel, hosting(SITE) as host, chromium() as browser:
        kernel.execute(BASELINE, reply=True)
        page = browser.new_page(viewport=SCREEN)
        show(page, f"{host.url}labs/en/all.html", list(dict.fromkeys([*names, "explorer"])))
        typing = median(on_page(page, "explorer", keystrokes()))
        bare = page.evaluate(BARE_PASS)
        with slow_cpu(browser):
            slow_typing = median(on_page(page, "explorer", keystrokes()[:8]))

        for name in sorted(names, key=lambda name: name not in TOYS):
            kernel.execute(f"running = LabWidget(cp.lab({name!r}))", reply=True)
            steps, top = plans[name]
            hosts = partial(in_kernel, kernel, "running.inputs"), partial(on_page, page, name)
            (usual, base), (drawn, page_base) = (
                in_turns(move, steps, kernel) if name in TOYS else (move(steps), None)
                for move in hosts
            )
            with slow_cpu(browser):
                slow = median(on_page(page, name, steps[::4]))
            figures = [median(usual), max(hosts[0](top) or usual), median(drawn), slowest(drawn)]
            figures += [max(hosts[1](top) or drawn), slow]
            row = [name, *(f"{ms:.{1 if ms < 20 else 0}f}" for ms in figures), "", ""]
            if name in TOYS:
                ratios = base / median(usual), page_base / median(drawn)
                met = min(ratios) >= 10 and slowest(drawn) <= FRAME
                verdict = target("{:.1f}×, {:.1f}×".format(*ratios), met)
                row[-2:] = f"{base:.0f}, {page_base:.0f}", verdict
            rows.append(row)

    print("Times in ms. The baseline is `interact` and matplotlib in a kernel.\n")
    header = "Kernel", "Kernel, largest", "Page", "Page, 95%", "Page, largest", "Slow phone"
    table(["Lab", *header, "Baseline", "10× in both, 95% in a frame"], rows)
    times = [f"{ms:.0f}" for ms in (typing, slow_typing, bare)]
    table(
        ["Explorer: a keystroke at 12 tokens", "Slow phone", "Bare forward pass", "At most 3×"],
        [[*times, target(f"{typing / bare:.1f}×", typing <= 3 * bare)]],
    )


if __name__ == "__main__":
    main(sys.argv[1:] or lab_names())
