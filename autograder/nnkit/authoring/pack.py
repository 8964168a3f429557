"""`course pack`: what students need, as one zip to post on the LMS."""

import hashlib
import re
import tempfile
from importlib import metadata
from pathlib import Path

from wheel.wheelfile import WheelFile

from nnkit import __version__, files, pages
from nnkit.contract.cases import Cases
from nnkit.course import bundle
from nnkit.course.model import Exercise
from nnkit.i18n import LANGUAGES, speaking

DISTRIBUTION = "nnkit_course"
_LEFT_OUT = {"public", "server", "site", "__pycache__"}


def pack(exercises: list[Exercise], output: Path) -> None:
    contents: dict[str, bytes] = {}
    for exercise in exercises:
        Cases.require_fresh(exercise)
        contents |= {
            f"nnkit/public/{name}": data for name, data in bundle.entries(exercise).items()
        }
    name, wheel = _wheel(contents)
    sections = []
    for code in LANGUAGES:
        with speaking(code):
            sections.append(pages.render("instructions.html", wheel=name, first=exercises[0].id))
    page = pages.render("pack.html", title="nnkit", sections=sections)
    files.write(output, files.zipped({name: wheel, "README.html": page.encode()}))


def _wheel(course: dict[str, bytes]) -> tuple[str, bytes]:
    """The installed package with this course's public half: no build tool, and no network."""
    package, installed = Path(__file__).parents[1], metadata.distribution(DISTRIBUTION)
    contents = course | {
        f"nnkit/{path.relative_to(package).as_posix()}": path.read_bytes()
        for path in package.rglob("*")
        if path.is_file() and not _LEFT_OUT & {*path.relative_to(package).parts}
    }
    # A version of its own, or pip would keep the one that the student installed before.
    version = f"{__version__}+{hashlib.sha256(files.zipped(contents)).hexdigest()[:8]}"
    described = re.sub(
        r"(?m)^Version: .*", f"Version: {version}", installed.read_text("METADATA") or "", count=1
    )
    details = {
        "METADATA": described,
        "entry_points.txt": installed.read_text("entry_points.txt") or "",
        "WHEEL": "Wheel-Version: 1.0\nGenerator: nnkit\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    contents |= {
        f"{DISTRIBUTION}-{version}.dist-info/{n}": text.encode() for n, text in details.items()
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{DISTRIBUTION}-{version}-py3-none-any.whl")
        with WheelFile(path, "w") as wheel:
            for name, data in contents.items():
                wheel.writestr(name, data)
        return path.name, path.read_bytes()
