"""Times the site in Chromium, beside a bare page that only starts Pyodide and imports numpy."""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from nnkit.course.model import Course
from nnkit.site.build import write
from nnkit.wasm.tools import Tools

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from pupil import Pupil, serving

COURSE = Course.installed()
REPEATS = 5
BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide();
await python.loadPackage(new URL("WHEEL", location).href);
python.runPython("import numpy");
document.title = performance.now();
</script>"""
# Each resolves with the page's own clock, which no test tool's polling delays.
UNTIL = """selector => new Promise(done => {
  const look = () => document.querySelector(selector) && done(performance.now());
  const changes = { subtree: true, childList: true, attributes: true };
  new MutationObserver(look).observe(document, changes);
  look();
})"""
CHECK = f"""async () => {{
  const began = performance.now();
  document.getElementById("check").click();
  return await ({UNTIL})("#results[aria-busy=false]") - began;
}}"""


def bare(browser: Browser, root: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{root}/bare/")
        page.wait_for_function("document.title")
        return float(page.title()) / 1000


def first_visit(browser: Browser, address: str) -> tuple[float, float]:
    """Until the lesson and the editor are there, and until the first verdict on ex4."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(f"window.usable = ({UNTIL})('body:not(.loading) #lesson h1')")
        pupil = Pupil(page, address).open("ex4").write(COURSE["ex4"].reference)
        pupil.click("Check")
        verdict = page.evaluate(UNTIL, ".scoreboard")
        assert "10/10" in pupil.results.inner_text()
        return page.evaluate("window.usable") / 1000, verdict / 1000


def further_check(page: Page, address: str, name: str) -> float:
    pupil = Pupil(page, address).open(name).write(COURSE[name].reference)
    assert pupil.score() == sum(COURSE[name].outline.points.values())
    return statistics.median(page.evaluate(CHECK) for _ in range(REPEATS)) / 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as name, serving(name) as root, sync_playwright() as tool:
        folder, tools, exercises = Path(name), Tools(), list(COURSE.exercises.values())
        write(exercises, folder / "site")
        one_file = write(exercises, folder / "course.html")
        shutil.copytree(tools.pyodide, folder / "bare")
        wheel = Path(shutil.copy(tools.wheel("numpy"), folder / "bare"))
        (folder / "bare/index.html").write_text(BARE.replace("WHEEL", wheel.name))
        browser = tool.chromium.launch(executable_path=shutil.which("chromium"))
        addresses = {"site": f"{root}/site/", "one file": one_file.as_uri()}
        turns = [
            [bare(browser, root), *(t for a in addresses.values() for t in first_visit(browser, a))]
            for _ in range(REPEATS)
        ]
        base, *ours = map(statistics.median, zip(*turns))
        titles = [f"{kind}: {step}" for kind in addresses for step in ("usable", "first verdict")]
        rows = {"the bare page": base} | dict(zip(titles, ours))
        page = browser.new_page()
        for exercise in exercises:
            rows[f"a further check of {exercise.id}"] = further_check(
                page, addresses["site"], exercise.id
            )
        for title, seconds in rows.items():
            print(f"| {title} | {seconds:.3f} | {seconds / base:.2f} |")
        megabytes = sum(path.stat().st_size for path in (folder / "site").iterdir()) / 1e6
        print(
            f"The site is {megabytes:.1f} MB, and the one file {one_file.stat().st_size / 1e6:.1f}."
        )
