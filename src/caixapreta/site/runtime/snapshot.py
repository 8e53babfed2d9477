"""The memory of a Python that has already started, which a browser restores in place of starting.

Pyodide's own snapshot is all 30 MB of its memory. Three parts of it are kept: its `header`, the
`heap` up to its last byte in use, and the `statics` below the stack. Those are XORed with what the
WebAssembly file puts there, which leaves little but zeros to compress.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from caixapreta.site.runtime.cache import run
from caixapreta.site.runtime.npm import program
from caixapreta.site.runtime.packs import write_tree

SCRIPT = Path(__file__).parent / "tools" / "snapshot.mjs"
LIBRARY = "/lib/python3.14/site-packages/"
# What NumPy and the book import. Not `random`, whose seed would then be everybody's.
PREPARE = f"""
import bisect, contextvars, dataclasses, datetime, encodings.utf_8_sig, gc, json, numbers
import pathlib, pickle, platform, sys, unicodedata

sys.path.remove("/lib/python314.zip")
sys.path_importer_cache.clear()
gc.collect()
gc.disable()  # until the worker has imported the book: imports make many objects and no garbage
files = [getattr(module, "__file__", None) or "" for module in sys.modules.values()]
json.dumps([file.removeprefix("{LIBRARY}") for file in files])
"""


def started(pyodide: Path, library: Mapping[str, bytes]) -> tuple[dict[str, bytes], set[str]]:
    """The snapshot's parts, and those of the library's files that it has no more need of."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_tree(folder / "library", library)
        # Pyodide wants its library as a zip. Here the library is plain files, quicker to import.
        write_tree(folder, {"empty.zip": b"", "prepare.py": PREPARE.encode()})
        run(program("node"), SCRIPT, pyodide, folder / "library", folder, folder=folder)
        whole, untouched = (np.fromfile(folder / n, np.uint8) for n in ("snapshot", "untouched"))
        low, high = json.loads((folder / "stack.json").read_bytes())
        imported = set(json.loads((folder / "imported.json").read_bytes()))
    header, memory = np.split(whole, [len(whole) - len(untouched)])
    parts = {
        "statics": (memory[:low] ^ untouched[:low]).tobytes(),
        "header": header.tobytes(),
        "heap": memory[high:].tobytes().rstrip(b"\0"),
    }
    return parts, imported
