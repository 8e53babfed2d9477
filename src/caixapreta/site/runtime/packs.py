"""Many files as one compressed download.

A pack is gzip of: a 4-byte little-endian length, that much JSON with [[path, size], ...], and the
files' bytes in that order. The browser inflates it itself, so its size holds on any static host.
The interpreter is gzip of its WebAssembly alone, which the browser compiles as it arrives.

A file that few labs need is deferred: it travels in a pack of its own, and an early pack holds a
stand-in that names that pack. The worker fetches it when Python first opens the stand-in.
"""

import gzip
import json
import re
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path


def read_tree(root: Path, paths: Iterable[Path] | None = None) -> dict[str, bytes]:
    """The files under `root`, or those among `paths`, by their relative names."""
    files = sorted(path for path in (root.rglob("*") if paths is None else paths) if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def write_tree(root: Path, files: Mapping[str, bytes]) -> None:
    """Write each file under `root`."""
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)


def joined(files: Mapping[str, bytes]) -> bytes:
    """A pack before compression."""
    index = json.dumps([[name, len(content)] for name, content in files.items()]).encode()
    return b"".join([len(index).to_bytes(4, "little"), index, *files.values()])


def digest(files: Mapping[str, bytes]) -> str:
    """A short hash of the files' names and contents."""
    return sha256(joined(files)).hexdigest()[:12]


def defer(files: dict[str, bytes], pattern: str, pack: str) -> dict[str, bytes]:
    """Take out the files whose names match, and leave stand-ins that name their `pack`."""
    deferred = {name: content for name, content in files.items() if re.match(pattern, name)}
    files.update(dict.fromkeys(deferred, f"\0deferred:{pack}".encode()))
    return deferred


def write_download(folder: Path, name: str, content: bytes) -> None:
    """Write NAME-HASH.bin. A browser may keep it for good: other content gets another name."""
    path = folder / f"{name}-{digest({name: content})}.bin"  # not .gz, which some hosts inflate
    path.write_bytes(gzip.compress(content, mtime=0))


def write_pack(folder: Path, name: str, files: Mapping[str, bytes]) -> None:
    """Write the files as one download."""
    write_download(folder, name, joined(files))
