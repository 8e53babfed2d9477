"""Python and NumPy for the browser: fetched, pinned by hash, trimmed and compiled."""

import re
import sys
from pathlib import Path
from zipfile import ZipFile

from caixapreta.site.runtime.bytecode import compiled
from caixapreta.site.runtime.cache import cached, run
from caixapreta.site.runtime.npm import fetch_package
from caixapreta.site.runtime.packs import defer, digest, read_tree, write_download, write_pack
from caixapreta.site.runtime.snapshot import started
from caixapreta.site.runtime.stand_ins import quicker_library, quicker_numpy

PYODIDE = (
    "314.0.8",
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
NUMPY = "2.6.0", "sha256:25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
PLATFORM = "--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"

# Networks, terminals, debuggers, packaging and legacy encodings: no use to a lab or a cell.
UNUSED_STDLIB = re.compile(
    r"(_pydatetime|_pydecimal|_pyio|_pyrepl|argparse|bdb|cProfile|cmd|compileall"
    r"|configparser|ctypes|dbm|doctest|email|fileinput|ftplib|getopt|getpass|gettext|http|imaplib"
    r"|importlib/metadata|mailbox|mimetypes|modulefinder|multiprocessing|netrc|optparse"
    r"|logging/(config|handlers)|asyncio|pdb|plistlib"
    r"|pickletools|poplib|profile|pstats|pty|py_compile|pyclbr|pydoc|rlcompleter|runpy|shelve"
    r"|smtplib|socketserver|sqlite3|stringprep|tabnanny|tarfile|tomllib|trace|unittest|wave|wsgiref"
    r"|urllib/(request|robotparser)|xml|xmlrpc|zipapp|zoneinfo)\b"
    r"|encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|utf_|\w*unicode)"
)
UNUSED_NUMPY = re.compile(
    r".*/(tests|f2py|testing|include|_examples|_pyinstaller|conftest)\b"
    r"|.*(\.(pyi|pxd|a|ini|pc)|_tests\..*|/(_simd|lapack_lite)\..*)$|.*dist-info/(?!licenses)"
)
NUMPY_EXTRAS = r"numpy/(fft|ma|polynomial|random)/"  # NumPy itself imports these on first use


def pyodide() -> Path:
    """The folder of Pyodide's npm package."""
    return fetch_package("pyodide", *PYODIDE)


def numpy_wheel() -> Path:
    """NumPy's own wheel for Pyodide, from PyPI."""

    def download(folder: Path) -> None:
        (folder / "pin.txt").write_text("numpy=={} --hash={}".format(*NUMPY), encoding="utf-8")
        options = "--no-deps", "--only-binary=:all:", "--require-hashes", "-r", "pin.txt"
        run(sys.executable, "-m", "pip", "download", *options, *PLATFORM, folder=folder)

    return next(cached(f"numpy-{NUMPY[0]}-{NUMPY[1][-8:]}", download).glob("*.whl"))


def unzipped(archive: Path, unused: re.Pattern[str]) -> dict[str, bytes]:
    """The files of a zip, but for the unused ones."""
    with ZipFile(archive) as files:
        kept = [name for name in files.namelist() if not unused.match(name)]
        return {name: files.read(name) for name in kept if not name.endswith("/")}


def python_packs() -> Path:
    """A folder with the interpreter, its loader, memory and library, NumPy and its extras."""

    def build(folder: Path) -> None:
        home = pyodide()
        names = "pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json"
        write_pack(folder, "loader", read_tree(home, map(home.joinpath, names)))
        write_download(folder, "interpreter", (home / "pyodide.asm.wasm").read_bytes())
        library = quicker_library(unzipped(home / "python_stdlib.zip", UNUSED_STDLIB))
        library = compiled(home, library)
        memory, imported = started(home, library)
        write_pack(folder, "memory", memory)
        write_pack(
            folder, "library", {name: library[name] for name in library if name not in imported}
        )
        numpy = compiled(home, quicker_numpy(unzipped(numpy_wheel(), UNUSED_NUMPY)))
        write_pack(folder, "extras", defer(numpy, NUMPY_EXTRAS, "extras"))
        write_pack(folder, "numpy", numpy)

    here = Path(__file__).parent
    recipe = ["python.py", "bytecode.py", "packs.py", "snapshot.py", "stand_ins.py"]
    recipe += ["tools/compile.mjs", "tools/snapshot.mjs"]
    return cached(f"python-{digest(read_tree(here, map(here.joinpath, recipe)))}", build)
