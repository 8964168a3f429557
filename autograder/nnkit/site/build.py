"""`course site`: a folder for any web server, or one file that holds it all."""

import base64
import functools
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from nnkit import files, pages
from nnkit.contract.cases import Cases
from nnkit.contract.contract import Contract
from nnkit.course import bundle
from nnkit.course.model import Exercise
from nnkit.engine.suite import uses_pytest
from nnkit.errors import UserError
from nnkit.i18n import LANGUAGES, _, speaking
from nnkit.site.texts import texts
from nnkit.wasm import runtime
from nnkit.wasm.tools import WEB, Tools, digest

_MARK = b'<meta name="generator" content="nnkit">'
_FOR_OTHERS = re.compile(r"/(lesson\.[\w.]+|hints\.toml|plot\.py)$")
_PART = re.compile(r"[a-z]+-[0-9a-f]{12}\.bin")


@dataclass
class Site:
    script: str
    parts: dict[str, bytes]  # compressed
    memory_mb: int

    @functools.cached_property
    def filenames(self) -> dict[str, str]:
        """A name changes with its content, so a browser may keep each for good."""
        return {name: f"{name}-{digest(data)}.bin" for name, data in self.parts.items()}

    def page(self, whole: bool = False, **settings: Any) -> str:
        """`settings` are as `Settings` in web/parts.ts."""
        embedded = {n: base64.b64encode(d).decode() for n, d in self.parts.items() if whole}
        return with_script(
            "site.html",
            self.script,
            settings={"parts": self.filenames, "memory": self.memory_mb, **settings},
            # The lesson is shown while the browser is still reading the rest.
            early={name: text for name, text in embedded.items() if name == "texts"},
            late={name: text for name, text in embedded.items() if name != "texts"},
        )


def with_script(template: str, script: str, **values: Any) -> str:
    """A page that may run this script, and no other."""
    script = script.replace("</script", r"<\/script").replace("<!--", r"\x3c!--")
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    style = (WEB / "page.css").read_text("utf-8")
    return pages.render(template, script=script, script_hash=script_hash, style=style, **values)


def site_of(exercises: list[Exercise], tools: Tools) -> Site:
    public: dict[str, bytes] = {}
    for exercise in exercises:
        public |= bundle.entries(exercise)
    translated = {}
    for code in LANGUAGES:
        with speaking(code):
            translated[code] = texts(exercises)
    course = {name: data for name, data in public.items() if not _FOR_OTHERS.search(name)}
    parts = runtime.parts(tools) | {
        "texts": runtime.compressed(msgspec.json.encode(translated)),
        "course": runtime.compressed(runtime.archive("/course", course)),
    }
    if not any(uses_pytest(Contract(exercise).checks) for exercise in exercises):
        del parts["pytest"]
    limits = exercises[0].course.settings.limits if exercises else None
    return Site(tools.script("main"), parts, limits.memory_mb if limits else 1024)


def write(exercises: list[Exercise], output: Path) -> Path:
    """Returns the page to open."""
    is_one_file = output.suffix.lower() in (".html", ".htm")
    page = output if is_one_file else output / "index.html"
    if page.is_file() and _MARK not in page.read_bytes():
        message = _("{path} exists, and is not a site of nnkit's. Choose another name.")
        raise UserError(message.format(path=page))
    for exercise in exercises:
        Cases.require_fresh(exercise)
    tools = Tools()
    site = site_of(exercises, tools)
    if is_one_file:
        files.write(page, site.page(whole=True))
        return page
    for name, filename in site.filenames.items():
        files.write(output / filename, site.parts[name])
    files.write(output / "offline.js", tools.script("offline"))
    files.write(page, site.page())
    for path in output.iterdir():
        if _PART.fullmatch(path.name) and path.name not in site.filenames.values():
            path.unlink()
    return page
