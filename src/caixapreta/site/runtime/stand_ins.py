"""Short modules that replace those which the browser's Python imports at its start and never uses.

Pyodide sets up an event loop and a package installer. Labs and cells run to their end without the
first, and the packs make the second needless. Each stand-in holds just the names that the pinned
version reads while it starts, and the imports from JavaScript that its snapshots expect.
"""

ASYNCIO = b"""
def get_event_loop():
    raise RuntimeError("Python on this page has no asyncio.")

def __getattr__(name):
    raise AttributeError(f"Python on this page has no asyncio.{name}.")
"""
WEB_LOOP = b"""
from pyodide_js._api import scheduleCallback

def _initialize_event_loop():
    from pyodide_js._api import config
"""
PACKAGE_LOADER = b"""
from pyodide_js import loadedPackages
from pathlib import Path
from site import getsitepackages

SITE_PACKAGES, DSO_DIR = Path(getsitepackages()[0]), Path("/usr/lib")

def init_loaded_packages():
    pass
"""
LAPACK = b"""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    from numpy.linalg._later import _umath_linalg
    return getattr(_umath_linalg, name)
"""


def quicker_library(files: dict[str, bytes]) -> dict[str, bytes]:
    """The standard library's files, with the stand-ins."""
    return {
        **files,
        "asyncio.py": ASYNCIO,
        "pyodide/webloop.py": WEB_LOOP,
        "pyodide/_package_loader.py": PACKAGE_LOADER,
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
