"""Python, its packages and nnkit, as the files that a page downloads."""

import gzip
import json
import re
import tempfile
import zipfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from nnkit import files
from nnkit.wasm.tools import Tools, digest

PACKAGES = "/lib/python3.14/site-packages"
_LIBRARIES = "numpy", "msgspec", "charset_normalizer"
_PYTEST = "pytest", "pluggy", "iniconfig", "packaging", "pygments"
# What no answer can use in a browser, and would add a tenth to the download.
_UNUSED = re.compile(
    r"/tests/|_tests\.|lapack_lite|\.(pyi|pxd|a|c)$|\.dist-info/(RECORD|METADATA)"
    r"|^numpy/(f2py|_core/include|_core/lib|random/lib|random/_examples)/"
    r"|^(_pyrepl|multiprocessing|xmlrpc|wsgiref|dbm|sqlite3)/|^xml/(dom|sax)/"
    r"|^(imaplib|smtplib|ftplib|poplib|mailbox|pickletools|plistlib|http/(server|cookiejar))\.py"
    r"|^encodings/(cp(?!437|1252)|mac|iso|koi|big5|euc|gb|shift)"
)
_OURS = re.compile(
    r"nnkit/(\w+\.py|(engine|locate|explain|contract|sandbox|course|student|site/worker)/[\w.]+"
    r"|site/__init__\.py|locale/.*\.mo)"
)


def archive(folder: str, entries: dict[str, bytes]) -> bytes:
    """A line that lists each file and its size, then their bytes: see web/pyodide.ts."""
    names = sorted(entries)
    index = json.dumps([[f"{folder}/{name}", len(entries[name])] for name in names])
    return b"".join([index.encode(), b"\n", *(entries[name] for name in names)])


def compressed(data: bytes) -> bytes:
    """The page undoes this itself, so that it matters little how a server is set up."""
    return gzip.compress(data, 9, mtime=0)


def parts(tools: Tools) -> dict[str, bytes]:
    """Each is compressed. They take some seconds to make, so the cache keeps them."""
    ours = _our_files()
    worker = tools.script("worker").encode()
    folder = tools.folder / "parts" / digest(worker, Path(__file__).read_bytes(), *ours.values())
    with tools.lock:
        if not folder.is_dir():
            made = _make(tools, ours) | {"worker": worker}
            files.remove_folder(folder.parent)
            with ThreadPoolExecutor() as pool:
                contents = dict(zip(made, pool.map(compressed, made.values())))
            files.replace_folder(folder, contents, tools.folder)
        return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def _our_files() -> dict[str, bytes]:
    package = Path(__file__).parents[1]
    named = {p.relative_to(package.parent).as_posix(): p for p in sorted(package.rglob("*.*"))}
    return {name: path.read_bytes() for name, path in named.items() if _OURS.fullmatch(name)}


def _make(tools: Tools, ours: dict[str, bytes]) -> dict[str, bytes]:
    libraries = _unpacked(map(tools.wheel, _LIBRARIES))
    libraries["numpy/f2py/__init__.py"] = b""  # `from numpy import *` asks for it
    standard = _unpacked([tools.pyodide / "python_stdlib.zip"])
    compiled = _compiled(tools, libraries | ours)

    def ready(entries: dict[str, bytes]) -> dict[str, bytes]:
        names = {name: f"{name}c" if f"{name}c" in compiled else name for name in entries}
        return {new: compiled.get(new, entries[old]) for old, new in names.items()}

    return {
        "wasm": (tools.pyodide / "pyodide.asm.wasm").read_bytes(),
        "stdlib": files.zipped(ready(standard), deflated=False),
        "libraries": archive(PACKAGES, ready(libraries)),
        "nnkit": archive(PACKAGES, ready(ours)),
        "pytest": archive(PACKAGES, _unpacked(map(tools.wheel, _PYTEST))),
    }


def _unpacked(archives: Iterable[Path]) -> dict[str, bytes]:
    entries: dict[str, bytes] = {}
    for path in archives:
        with zipfile.ZipFile(path) as packed:
            names = (n for n in packed.namelist() if n[-1] != "/" and not _UNUSED.search(n))
            entries |= {name: packed.read(name) for name in names}
    return entries


def _compiled(tools: Tools, packages: dict[str, bytes]) -> dict[str, bytes]:
    """Bytecode for the modules that a check imports. Only the page's own Python can write it."""
    with tempfile.TemporaryDirectory(dir=tools.folder) as name:
        work = Path(name)
        files.write(work / "packages", archive(PACKAGES, packages))
        allowed = f"--allow-read={tools.folder}", f"--allow-write={work}"
        tools.deno("run", *allowed, tools.source("compile"), tools.pyodide, work)
        return _unpacked([work / "compiled.zip"])
