"""The back end that confines on any system: each answer gets a new Pyodide, in a new deno.

Pyodide is no boundary, since Python can reach its host. So the host is granted nothing: even its
Python arrives through a pipe.
"""

import contextlib
import gzip
import json
import os
import socket
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

from nnkit import files
from nnkit.i18n import _
from nnkit.sandbox import wire
from nnkit.sandbox.interface import WEBASSEMBLY
from nnkit.sandbox.launch import NoConfinement
from nnkit.sandbox.process import START_SECONDS, Process
from nnkit.wasm import runtime
from nnkit.wasm.tools import Tools, deno_program, digest

HOST_MB = 400  # of the process's memory, which is deno's and not the answer's
PAGES_PER_MB, MOST_PAGES = 16, 65536

_PARTS = "wasm", "stdlib", "libraries", "nnkit"
# What numpy and nnkit import. They cannot be in the snapshot themselves, being partly in C.
_STANDARD = "ast, dataclasses, datetime, decimal, json, pickle, platform, secrets, typing, uuid"
_RIGHTS = "read", "write", "net", "env", "sys", "run", "ffi", "import"
_NOTHING = [f"--deny-{right}" for right in _RIGHTS]
_NOTHING += ["--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm"]
_SETTINGS = {"DENO_NO_UPDATE_CHECK": "1", "DENO_NO_PACKAGE_JSON": "1"}
# localStorage and caches need no permission. So their folders are put where none can be: in a file.
_FOLDERS = "DENO_DIR", "TMPDIR", "TMP", "TEMP"
_V8 = (
    "--disallow-code-generation-from-strings",  # so that Python cannot run JavaScript of its own
    "--stack-size=3000",  # kB, for deep recursion, within the smallest stack that a system gives
    # Most answers end before the optimising compiler has paid for itself.
    *("--wasm-tiering-budget=1000000000", "--no-wasm-inlining", "--no-wasm-loop-unrolling"),
)


class WasmSandbox:
    def __init__(self) -> None:
        tools = Tools()
        self.script, parts = tools.bundle("host"), runtime.parts(tools)
        sized = {name: wire.sized(gzip.decompress(parts[name])) for name in _PARTS}
        python = sized["wasm"] + sized["stdlib"]
        version = digest(self.script.read_bytes(), parts["stdlib"], _STANDARD.encode())
        snapshot = tools.folder / "snapshots" / version
        with tools.lock:
            if not snapshot.exists():
                files.remove_folder(snapshot.parent)
                files.write(snapshot, self._output("snapshot", _STANDARD, python))
            memory = wire.sized(snapshot.read_bytes())
        self.runtime = python + memory + sized["libraries"] + sized["nnkit"]

    def start(self, memory_mb: int) -> Process:
        host = self._host(memory_mb, "serve")
        ours, theirs = socket.socketpair()  # on Windows, a pipe cannot be read with a time limit
        relays = [
            threading.Thread(target=relay, args=[host, theirs], daemon=True)
            for relay in (self._relay_in, self._relay_out)
        ]
        for thread in relays:
            thread.start()

        def kill() -> int:
            host.kill()
            ours.close()
            for thread in relays:
                thread.join()
            theirs.close()
            return host.wait()

        return Process(ours, host.pid, kill, memory_mb, WEBASSEMBLY, HOST_MB)

    def close(self) -> None:
        pass

    def breaches(self, private: list[Path], scratch: Path) -> list[str]:
        """What a host that is started like any other manages to do, when it tries."""
        targets = {"private": [path.as_uri() for path in private], "scratch": scratch.as_uri()}
        return json.loads(self._output("prove", json.dumps(targets)))

    def _output(self, job: str, argument: str, given: bytes = b"") -> bytes:
        with self._host(1024, job, argument) as host:
            try:
                output = host.communicate(given, START_SECONDS)[0]
            except subprocess.TimeoutExpired:
                output = b""
            finally:
                host.kill()
        if host.returncode or not output:
            raise NoConfinement(_("The program deno does not run on this computer."))
        return output

    def _host(self, memory_mb: int, *arguments: str) -> Any:
        pages = min(MOST_PAGES, memory_mb * PAGES_PER_MB)
        v8 = ",".join([*_V8, f"--wasm-max-mem-pages={pages}"])
        environment = _SETTINGS | dict.fromkeys(_FOLDERS, str(self.script / "nowhere"))
        options: dict[str, Any] = {"start_new_session": True}  # Ctrl-C is for us to handle
        if sys.platform == "win32":
            environment["SYSTEMROOT"] = os.environ["SYSTEMROOT"]
            options["creationflags"] = subprocess.CREATE_NO_WINDOW
        return subprocess.Popen(
            [deno_program(), "run", *_NOTHING, f"--v8-flags={v8}", self.script, *arguments],
            env=environment,
            cwd=os.path.abspath(os.sep),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            **options,
        )

    def _relay_in(self, host: Any, connection: socket.socket) -> None:
        with contextlib.suppress(OSError), host.stdin as pipe:
            data = self.runtime
            while data:
                pipe.write(data)
                pipe.flush()
                data = connection.recv(1 << 16)

    def _relay_out(self, host: Any, connection: socket.socket) -> None:
        with contextlib.suppress(OSError), host.stdout as pipe:
            while data := pipe.read1():
                connection.sendall(data)
            connection.shutdown(socket.SHUT_WR)
