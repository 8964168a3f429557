"""A real browser, and a real JupyterLab."""

import contextlib
import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright
from support import wait_for

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
NEEDS_CHROMIUM = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not on PATH"
)
MARKS = [NEEDS_CHROMIUM, pytest.mark.xdist_group("browser")]
expect.set_options(timeout=60_000)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


def new_profile(browser):
    """A page with no memory of any other."""
    return new_tab(browser.new_context(viewport={"width": 1200, "height": 2000}, locale="en"))


def new_tab(context):
    """A page that reaches this machine alone, and lists whatever else it asks for."""
    tab = context.new_page()
    tab.set_default_timeout(60_000)
    tab.outside, tab.errors = [], []
    tab.on("pageerror", lambda error: tab.errors.append(error))
    local = ("http://127.0.0.1:", "file:", "data:", "blob:", "chrome:")
    tab.route(
        lambda url: not url.startswith(local),
        lambda route: (tab.outside.append(route.request.url), route.abort()),
    )
    return tab


@contextlib.contextmanager
def jupyter(folder):
    runtime = folder.parent / "runtime"
    command = [
        sys.executable,
        "-m",
        "jupyterlab",
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
    ]
    command += [
        "--IdentityProvider.token=t",
        "--LabApp.news_url=",
        "--LabApp.extension_manager=readonly",
    ]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    environment = os.environ | {"JUPYTER_RUNTIME_DIR": str(runtime)}
    with subprocess.Popen(
        command, cwd=folder, env=environment, stderr=subprocess.DEVNULL
    ) as server:
        try:
            text = wait_for(lambda: "".join(p.read_text() for p in runtime.glob("jpserver-*.json")))
            yield json.loads(text)["url"]
        finally:
            server.terminate()
