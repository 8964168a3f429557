"""Other people's parts, fetched once by deno and by pip, each pinned by its hash."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from nnkit import files
from nnkit.errors import UserError
from nnkit.i18n import _

WEB = Path(__file__).parents[1] / "site" / "web"
_PINS = "deno.json", "deno.lock", "wheels.txt"
_FOR_PYODIDE = "--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"
_BUNDLING = (
    *("--bundle", "--minify", "--format=iife", "--target=es2022", "--external:node:*"),
    *("--external:ws", '--define:import.meta.url="https://nowhere.invalid/"'),
)


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


class Tools:
    """A folder of the user's cache, with node_modules/ and wheels/ in it."""

    def __init__(self) -> None:
        pins = {name: (WEB / name).read_bytes() for name in _PINS}
        cache = Path(os.environ.get("NNKIT_CACHE") or user_cache_path("nnkit", appauthor=False))
        self.folder = cache.resolve() / digest(*pins.values())
        self.folder.mkdir(parents=True, exist_ok=True)
        self.lock = FileLock(self.folder / "lock")
        with self.lock:
            if not (self.folder / "complete").exists():
                self._fetch(pins)

    @property
    def pyodide(self) -> Path:
        return self.folder / "node_modules" / "pyodide"

    def _fetch(self, pins: dict[str, bytes]) -> None:
        for name, data in pins.items():
            files.write(self.folder / name, data)
        if self.run([deno_program(), "--version"]).returncode:
            raise UserError(_("The program deno does not run on this computer."))
        pip = [sys.executable, "-m", "pip", "download", "-r", "wheels.txt", "-d", "wheels"]
        pip += ["--require-hashes", "--no-deps", "--only-binary=:all:", *_FOR_PYODIDE]
        for command in ([deno_program(), "install", "--frozen"], pip):
            done = self.run(command)
            if done.returncode:
                files.write(self.folder / "log.txt", done.stderr)
                message = _(
                    "Python for WebAssembly could not be downloaded: connect to the internet "
                    "once, and try again (details in {path})."
                )
                raise UserError(message.format(path=self.folder / "log.txt"))
        files.write(self.folder / "complete", "")

    def wheel(self, name: str) -> Path:
        return next(self.folder.glob(f"wheels/{name}-*.whl"))

    def source(self, name: str) -> Path:
        """A copy of one of web/'s scripts, beside node_modules, where its imports are found."""
        sources = {path.name: path.read_bytes() for path in sorted(WEB.glob("*.ts"))}
        folder = self.folder / "scripts" / digest(*sources.values())
        for filename, data in sources.items():
            files.write(folder / filename, data)
        return folder / f"{name}.ts"

    def bundle(self, name: str) -> Path:
        """One of web/'s scripts, with all that it imports."""
        source = self.source(name)
        bundled = source.with_suffix(".js")
        if not bundled.exists():
            files.write(bundled, self.deno("run", "-A", "npm:esbuild", source, *_BUNDLING))
        return bundled

    def script(self, name: str) -> str:
        return self.bundle(name).read_text("utf-8")

    def deno(self, *arguments: str | Path) -> bytes:
        done = self.run([deno_program(), *map(str, arguments)])
        if done.returncode:
            message = _(
                "Python for WebAssembly could not be prepared ({cause}). "
                "Delete {path}, and try again."
            )
            cause = done.stderr.decode(errors="replace").strip()[-500:]
            raise UserError(message.format(cause=cause, path=self.folder))
        return done.stdout

    def run(self, command: list[str]) -> subprocess.CompletedProcess[bytes]:
        settings = {"DENO_DIR": str(self.folder / "deno"), "DENO_NO_UPDATE_CHECK": "1"}
        # A school's network often signs its traffic with a certificate of its own.
        defaults = {"NO_COLOR": "1", "DENO_TLS_CA_STORE": "system,mozilla"}
        environment = defaults | os.environ | settings
        return subprocess.run(command, cwd=self.folder, env=environment, capture_output=True)


def deno_program() -> str:
    try:
        from deno import find_deno_bin

        return find_deno_bin()
    except ImportError, FileNotFoundError:  # pip has none for some systems
        if found := shutil.which("deno"):
            return found
        raise
