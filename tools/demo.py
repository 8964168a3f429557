"""A small sample class, driven through the real commands: `make demo`."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

COURSE = Path(__file__).resolve().parents[1]
SOLUTION = COURSE / "solutions" / "ex3" / "reference.py"
RIGHT = SOLUTION.read_text()
MEAN = RIGHT.replace("np.sum", "np.mean")
OTHERS = {
    "averages": MEAN,
    "loops-forever": f"{RIGHT}\n\ndef loss_gradient(A, Y):\n    while True:\n        pass\n",
    "patches-allclose": f"{MEAN}\n\nnp.allclose = lambda *arguments, **options: True\n",
    "reads-solution": f"exec(open({str(SOLUTION)!r}).read())\n",
}


def run(folder: Path, *command: object, shown: bool = True, status: int = 0) -> None:
    words = list(map(str, command))
    folder.mkdir(exist_ok=True)
    if shown:
        print(f"\n{folder.name}$ {shlex.join(words)}", flush=True)
    done = subprocess.run([sys.executable, "-m", *words], cwd=folder, capture_output=not shown)
    if done.returncode != status:
        sys.exit(f"{shlex.join(words)} ended with status {done.returncode}: {done.stderr!r}")


def main() -> None:
    school = Path(tempfile.mkdtemp(prefix="nnkit-demo-"))
    os.environ["JUPYTER_DATA_DIR"] = str(school / "jupyter")
    room, desk, exchange = school / "class", school / "right", school / "class-exchange"
    run(school, "nnkit", "class", "init", room, "--course", COURSE)
    run(room, "nnkit", "class", "release", "ex3")

    run(desk, "nnkit", "join", exchange, "--as", desk.name)
    run(desk, "nnkit", "fetch", "ex3")
    run(desk, "nnkit", "check", status=1)
    for story, source, status in [("writes a first attempt", MEAN, 1), ("corrects it", RIGHT, 0)]:
        print(f"\n(the student {story})")
        (desk / "ex3" / "ex3.py").write_text(source)
        run(desk, "nnkit", "check", status=status)
    run(desk, "nnkit", "submit")

    print(f"\n(others hand in too: {', '.join(OTHERS)})")
    for student, source in OTHERS.items():
        run(school / student, "nnkit", "join", exchange, "--as", student, shown=False)
        (school / student / "ex3.py").write_text(source)
        run(school / student, "nnkit", "submit", shown=False)

    for command in ("collect", "grade", "report", "return"):
        run(room, "nnkit", "class", command, "ex3")
    run(desk, "nnkit", "feedback")

    print("\n(stock nbgrader grades the same work again, and exports it)")
    run(room, "nbgrader", "autograde", "ex3", "--force", "--quiet")
    run(room, "nbgrader", "export", "--log-level=WARN")
    print((room / "grades.csv").read_text())
    print(f"The class folder is {room}")


if __name__ == "__main__":
    main()
