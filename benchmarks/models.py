"""Real checkpoints in the book's NumPy, beside transformers and the machine's memory bandwidth.

    python benchmarks/models.py [NAME ...]

Each library runs in a process of its own, in float32, with its default number of threads. Every
figure is the best of three runs, but for the ceiling's row. It needs torch and transformers, and
Linux or macOS.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

MODELS = {"openai-community/gpt2": 5, "HuggingFaceTB/SmolLM2-135M": 3}  # start-up targets
PROMPT = "The bank was"
NEW_TOKENS = 64
TURNS = 9
LENGTHS = (128, 1000)
IDS = np.random.default_rng(0).integers(100, 40_000, max(LENGTHS))

FIRST_TOKEN = {  # the least that a user of each library would write
    "book": """
import caixapreta as cp
print(cp.load(name).generate(prompt, 1, temperature=0), flush=True)
""",
    "transformers": """
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
tokenizer = AutoTokenizer.from_pretrained(name, local_files_only=True)
model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32, local_files_only=True)
ids = model.generate(**tokenizer(prompt, return_tensors="pt"), max_new_tokens=1, do_sample=False)
print(tokenizer.decode(ids[0, -1]), flush=True)
""",
}


def best(run: Callable[[], object], repeats: int = 3) -> float:
    """The fewest seconds that a call takes."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return min(times)


def beside_the_ceiling(decode: Callable[[], object], size: int) -> dict[str, float]:
    """Tokens per second, and how often per second BLAS can read one matrix of `size` bytes.

    A shared machine's bandwidth drifts by half within seconds. So the two take turns, for as many
    passes as tokens, and the turn with the median ratio counts. `peak` is the quickest single pass.
    """
    matrix = np.ones((size // 4 // 2048, 2048), np.float32)
    row, column = matrix[0].copy(), matrix[:, 0].copy()
    turns, peak = [], 0.0
    for _ in range(TURNS):
        speed = NEW_TOKENS / best(decode, 1)
        ways = lambda: matrix @ row, lambda: column @ matrix
        passes = np.array([[best(way, 1) for way in ways] for _ in range(NEW_TOKENS // 2)])
        turns.append((speed, 1 / passes.mean(axis=0).min()))  # the quicker way to read it
        peak = max(peak, 1 / passes.min())
    speed, ceiling = sorted(turns, key=lambda turn: turn[0] / turn[1])[TURNS // 2]
    return {"speed": speed, "ceiling": ceiling, "peak": peak}


def measure_book(name: str) -> dict[str, object]:
    import caixapreta as cp
    from caixapreta.model.weights import count_parameters

    model = replace(cp.load(name), stop=())
    size = 4 * count_parameters(model.weights)
    decode = partial(model.generate, PROMPT, NEW_TOKENS, temperature=0)
    return {
        "text": decode(),
        "decode": best(decode),
        "prefill": [best(lambda n=n: model.next_logits(IDS[:n], cp.Cache())) for n in LENGTHS],
        "size": size,
        # After one token, so that every pass is a step of decoding and none is a prefill.
        **beside_the_ceiling(partial(model.generate, "The", NEW_TOKENS, temperature=0), size),
    }


def measure_transformers(name: str) -> dict[str, object]:
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    prompt, ids = tokenizer(PROMPT, return_tensors="pt"), torch.tensor(IDS)[None]
    model.generation_config.eos_token_id = None  # write every token, as the book does
    texts = []

    def decode() -> None:
        out = model.generate(**prompt, max_new_tokens=NEW_TOKENS, do_sample=False)
        texts.append(tokenizer.decode(out[0, -NEW_TOKENS:], skip_special_tokens=True))

    with torch.inference_mode():
        return {
            "decode": best(decode),
            "text": texts[0],
            "prefill": [best(lambda n=n: model(ids[:, :n], logits_to_keep=1)) for n in LENGTHS],
        }


def in_a_process(library: str, name: str) -> dict:
    """One library's measurements, away from the other's threads."""
    done = subprocess.run([sys.executable, __file__, "--", library, name], capture_output=True)
    if done.returncode:
        sys.exit(done.stderr.decode())
    return json.loads(done.stdout)


def first_token(library: str, name: str) -> tuple[float, int]:
    """Seconds from starting Python to the first token, and the process's peak memory in bytes."""
    code = f"name, prompt = {name!r}, {PROMPT!r}\n{FIRST_TOKEN[library]}"
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        if not process.stdout.readline():
            sys.exit(f"{library} wrote no token for {name}.")
        seconds = time.perf_counter() - start
        peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return seconds, peak * (1 if sys.platform == "darwin" else 1024)


def compare(name: str) -> None:
    """Print one checkpoint's rows of the table: each figure, its baseline and its target."""
    ours, theirs = in_a_process("book", name), in_a_process("transformers", name)
    if ours["text"] != theirs["text"]:
        sys.exit(f"The two libraries wrote different texts for {name}.")
    starts = {library: [first_token(library, name) for _ in range(3)] for library in FIRST_TOKEN}
    start, their_start = min(starts["book"])[0], min(starts["transformers"])[0]
    peak = max(memory for _, memory in starts["book"])
    speed, in_turn, ceiling = NEW_TOKENS / ours["decode"], ours["speed"], ours["ceiling"]
    their_speed, weights = NEW_TOKENS / theirs["decode"], ours["size"] / 1e6
    limit = f"ceiling at {ceiling * weights / 1e3:.0f} GB/s; {ours['peak']:.0f} at its peak"

    def row(what: str, value: float, baseline: str, base: float, ratio: float, aim: float) -> None:
        at_most = what.startswith("Peak")
        met = ratio <= aim if at_most else ratio >= aim
        cells = [name.split("/")[-1], what, f"{value:.0f}", f"{base:.0f} ({baseline})"]
        cells += [f"{ratio:.2f}x", f"{'<=' if at_most else '>='} {aim}x", "yes" if met else "NO"]
        print(f"| {' | '.join(cells)} |", flush=True)

    row("Decoding, tokens/s", speed, "transformers", their_speed, speed / their_speed, 2)
    row("Decoding, tokens/s", in_turn, limit, ceiling, in_turn / ceiling, 0.7)
    for tokens, a, b in zip(LENGTHS, ours["prefill"], theirs["prefill"], strict=True):
        row(f"Prefill of {tokens} tokens, ms", 1e3 * a, "transformers", 1e3 * b, b / a, 1)
    aim, sooner = MODELS.get(name, 3), their_start / start
    row("Start to first token, ms", 1e3 * start, "transformers", 1e3 * their_start, sooner, aim)
    row("Peak memory, MB", peak / 1e6, "float32 weights", weights, peak / 1e6 / weights, 1.3)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--"]:
        measure = {"book": measure_book, "transformers": measure_transformers}[sys.argv[2]]
        print(json.dumps(measure(sys.argv[3])))
    else:
        limits = [f"{k}={v}" for k, v in os.environ.items() if k.startswith(("OPENBLAS_", "OMP_"))]
        print(f"{os.cpu_count()} cores, NumPy {np.__version__}", *limits, sep=", ")
        print("\n| Model | What | Book | Baseline | Ratio | Target | Met |")
        print("|:--|:--|--:|:--|--:|--:|:--|")
        for checkpoint in sys.argv[1:] or MODELS:
            compare(checkpoint)
