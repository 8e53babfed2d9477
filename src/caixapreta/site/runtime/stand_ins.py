"""Short modules that replace those which the browser's Python imports at its start and never uses.

Pyodide sets up an event loop and a package installer. Labs and cells run to their end without the
first, and the packs make the second needless. Each stand-in holds just the names that the pinned
version reads while it starts.
"""

ASYNCIO = b"""
def get_event_loop():
    raise RuntimeError("Python on this page has no asyncio.")

def __getattr__(name):
    raise AttributeError(f"Python on this page has no asyncio.{name}.")
"""
PACKAGE_LOADER = b"""
from pathlib import Path
from site import getsitepackages

SITE_PACKAGES, DSO_DIR = Path(getsitepackages()[0]), Path("/usr/lib")

def init_loaded_packages():
    pass
"""
AT_FIRST_USE = b"""
def __getattr__(name):
    import sys
    if name == "__path__":  # every "from ... import" asks for this
        raise AttributeError(name)
    del globals()["__getattr__"]
    exec(__loader__.get_code(f"_later_{__name__}"), globals())
    return getattr(sys.modules[__name__], name)
"""
LAPACK = b"""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    from numpy.linalg._later import _umath_linalg
    return getattr(_umath_linalg, name)
"""
LATER = "_colorize", "platform", "tokenize"  # slow to import, and seldom used


def quicker_library(files: dict[str, bytes]) -> dict[str, bytes]:
    """The standard library's files, with the stand-ins."""
    return {
        **files,
        **{f"_later_{name}.py": files[f"{name}.py"] for name in LATER},
        **{f"{name}.py": AT_FIRST_USE for name in LATER},
        "asyncio.py": ASYNCIO,
        "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
        "pyodide/_package_loader.py": PACKAGE_LOADER,
        "sitecustomize.py": b"import gc; gc.disable()",  # until the worker has imported the book
    }


def quicker_numpy(files: dict[str, bytes]) -> dict[str, bytes]:
    """NumPy's files, with no docstrings for its compiled functions, and LAPACK put off."""
    moved = "numpy/linalg/_umath_linalg.", "numpy/linalg/_later/_umath_linalg."
    return {
        **{name.replace(*moved): content for name, content in files.items()},
        "numpy/linalg/_later/__init__.py": b"",
        "numpy/linalg/_umath_linalg.py": LAPACK,
        "numpy/_core/_add_newdocs.py": b"",
    }
