"""Which file the notebook is. After Save As, only Jupyter's server knows."""

import contextlib
import json
import os
from pathlib import Path
lazy import urllib.request

lazy import psutil
lazy from ipykernel.connect import get_connection_file

PATIENCE = 2  # seconds


def open_notebook(usual: Path) -> Path:
    """`usual` is the name that `fetch` gave it."""
    started_as = os.environ.get("JPY_SESSION_NAME", "")
    for path in filter(None, [_ask_the_server(), usual.parent / Path(started_as).name]):
        if path.suffix == ".ipynb" and path.is_file():
            return path
    return usual


def _ask_the_server() -> Path | None:
    """The one that started this kernel, which leaves its address in a file for such uses."""
    with contextlib.suppress(ImportError, OSError, RuntimeError, LookupError, ValueError):
        connection = Path(get_connection_file())
        for description in _servers(connection.parent):
            server = json.loads(description.read_bytes())
            token = server["token"] or os.environ.get("JUPYTERHUB_API_TOKEN", "")
            request = urllib.request.Request(
                f"{server['url']}api/sessions", headers={"Authorization": f"token {token}"}
            )
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(request, timeout=PATIENCE) as response:
                for session in json.load(response):
                    if session["type"] == "notebook" and session["kernel"]["id"] in connection.name:
                        return Path(server["root_dir"], session["path"])
    return None


def _servers(runtime: Path) -> list[Path]:
    paths = (runtime / f"jpserver-{parent.pid}.json" for parent in psutil.Process().parents())
    return [path for path in paths if path.is_file()]
