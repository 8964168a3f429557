"""Times every command, beside its peers, and verifies what each timed run reports: `make bench`."""

import argparse
import csv
import json
import math
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import peers
import server_load
import site_speed

from nnkit.authoring import variants
from nnkit.classroom.folder import Classroom
from nnkit.course.answer import Answer
from nnkit.course.model import Course, Exercise
from nnkit.wasm.sandbox import WasmSandbox

BIN = Path(sys.executable).parent
COURSE = Course.installed()
REPEATS = 5
BEYOND_THE_PEERS = "ex9", "ex10"  # their cases hold functions and steps, which a pickle cannot


@dataclass
class Run:
    seconds: float
    megabytes: float  # of the largest process
    output: str


def run(folder: Path, *command: object, status: tuple[int, ...] = (0,), says: str = "") -> Run:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        began = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), cwd=folder, stdout=output, stderr=errors
        )
        _pid, code, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(code)
        text, complaints = (file.seek(0) or file.read() for file in (output, errors))
    assert process.returncode in status and says in text, f"{command}\n{text}\n{complaints}"
    return Run(seconds, usage.ru_maxrss / 1024, text)


def nnkit(folder: Path, *arguments: object, says: str = "", status: int = 0) -> Run:
    return run(folder, BIN / "nnkit", *arguments, says=says, status=(status,))


def pytest(folder: Path, status: tuple[int, ...] = (0,)) -> Run:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"  # as if nothing else were installed
    return run(
        folder,
        BIN / "pytest",
        "-q",
        "test_answer.py",
        status=status,
        says=" passed" * (status == (0,)),
    )


def medians(repeats: int, **rivals: Callable[[], Run]) -> dict[str, float]:
    """The rivals take turns, so that a slow moment costs them all alike. One turn warms up."""
    turns = [{name: rival().seconds for name, rival in rivals.items()} for _ in range(repeats + 1)]
    return {name: statistics.median(turn[name] for turn in turns[1:]) for name in rivals}


def row(*cells: object) -> None:
    print(
        "|",
        " | ".join(f"{c:.3g}" if isinstance(c, float) else str(c) for c in cells),
        "|",
        flush=True,
    )


def heading(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))


def desk_for(scratch: Path, exercise: Exercise) -> Path:
    desk = scratch / exercise.id
    peers.for_checks(desk / "peer", exercise)
    nnkit(desk, "fetch", exercise.id)
    (desk / exercise.id / f"{exercise.id}.py").write_text(exercise.reference)
    (desk / "wrong").mkdir()
    mistakes = variants.read(exercise, "mistakes.py")
    (desk / "wrong" / f"{exercise.id}.py").write_text(mistakes[0].answer.cells[0])
    notebook = Answer.of(exercise.reference).to_notebook()
    (desk / "wrong" / f"{exercise.id}.ipynb").write_text(json.dumps(notebook))
    return desk


def watch(desk: Path, exercise: Exercise) -> float:
    """From the save to the verdict."""
    command, times = [BIN / "nnkit", "check", exercise.id, "--watch"], []
    with subprocess.Popen(command, cwd=desk, stdout=subprocess.PIPE, text=True) as watcher:
        assert watcher.stdout
        verdicts = (line for line in watcher.stdout if line.startswith("Score"))
        for turn in range(REPEATS + 1):
            began = time.perf_counter()
            if turn:
                (desk / exercise.id / f"{exercise.id}.py").write_text(
                    f"{exercise.reference}\n# {turn}"
                )
            assert "10/10" in next(verdicts)
            times.append(time.perf_counter() - began)
            time.sleep(0.2)
        watcher.terminate()
    return statistics.median(times[1:])


def student_commands(scratch: Path) -> None:
    heading(
        "exercise",
        "pytest",
        "check",
        "ratio",
        "wrong",
        "notebook",
        "watch",
        "ratio",
        "submit",
        "plot",
    )
    for exercise in (e for e in COURSE.exercises.values() if e.id not in BEYOND_THE_PEERS):
        student_row(desk_for(scratch, exercise), exercise)
    desk = scratch / "ex4"
    nnkit(desk, "check", "ex4")
    times = medians(
        REPEATS,
        pytest=lambda: pytest(desk / "peer"),
        help=lambda: nnkit(desk, "--help"),
        fetch=lambda: nnkit(Path(tempfile.mkdtemp(dir=scratch)), "fetch", "ex4"),
        fetch_notebook=lambda: nnkit(
            Path(tempfile.mkdtemp(dir=scratch)), "fetch", "ex4", "--notebook"
        ),
        status=lambda: nnkit(desk, "status", says="10/10"),
        hint=lambda: nnkit(desk, "hint", "ex4"),
        lesson=lambda: nnkit(desk, "lesson", "ex4"),
        reset=lambda: nnkit(desk, "reset", "wrong/ex4.py"),
    )
    heading("command", "seconds", "ratio to pytest")
    for name, seconds in times.items():
        row(name, seconds, seconds / times["pytest"])


def student_row(desk: Path, exercise: Exercise) -> None:
    name = exercise.id
    times = medians(
        REPEATS,
        pytest=lambda: pytest(desk / "peer"),
        check=lambda: nnkit(desk, "check", name, says="10/10"),
        wrong=lambda: nnkit(desk, "check", f"wrong/{name}.py", status=1),
        notebook=lambda: nnkit(desk, "check", f"wrong/{name}.ipynb", says="10/10"),
        submit=lambda: nnkit(desk, "submit", name, says="10/10"),
    )
    plain, check, wrong, notebook, submit = times.values()
    saved = watch(desk, exercise)
    plot = nnkit(desk, "plot", name).seconds if (exercise.public / "plot.py").exists() else "-"
    row(name, plain, check, check / plain, wrong, notebook, saved, saved / plain, submit, plot)


def one_check(scratch: Path, peer_bin: Path) -> None:
    desk = desk_for(scratch / "one", COURSE["ex4"])
    folder, kinds = desk / "peer", peers.for_checks(desk / "peer", COURSE["ex4"])
    peers.write(desk / "validate/ex4.ipynb", peers.notebook(folder, kinds, COURSE["ex4"].reference))
    forking = "import multiprocessing as m, check50.__main__ as c; m.set_start_method('fork')"
    check50 = [peer_bin / "python", "-Pc", f"{forking}; c.main()"]  # it fails on the default method
    check50 += ["--dev", folder / "check50", "-o", "ansi"]
    times = medians(
        5,
        nnkit=lambda: nnkit(desk, "check", "ex4", says="10/10"),
        pytest=lambda: pytest(folder),
        check50=lambda: run(folder, *check50, says=":)"),
        otter=lambda: run(
            folder,
            peer_bin / "otter",
            "check",
            "answer.py",
            says="All tests passed",
        ),
        nbgrader=lambda: run(
            desk / "validate", BIN / "nbgrader", "validate", "ex4.ipynb", says="Success"
        ),
    )
    heading("one check of ex4", "seconds")
    for name, seconds in times.items():
        row(name, seconds)


def sample(exercise: Exercise, size: int) -> dict[str, str]:
    """Distinct answers, of which half are wrong, drawn from the whole catalogue."""
    right = [exercise.reference, *(v.answer.cells[0] for v in variants.read(exercise, "right.py"))]
    mistakes = variants.read(exercise, "mistakes.py")
    wrong = [v.answer.cells[0] for v in mistakes if v.name != "too_slow"]
    chance = random.Random(size)
    return {
        f"{kind}{i}": f"{chance.choice(sources)}\n\nSTUDENT = {i}\n"
        for i, (kind, sources) in zip(range(size), [("right", right), ("wrong", wrong)] * size)
    }


def our_class(scratch: Path, exercise: Exercise, answers: dict[str, str]) -> dict[str, Run]:
    """Every third student hands in a notebook."""
    name, room = exercise.id, scratch / "class"
    for number, (student, source) in enumerate(answers.items()):
        notebook = json.dumps(Answer.of(source).to_notebook())
        suffix, text = (".py", source) if number % 3 else (".ipynb", notebook)
        peers.write(scratch / "in" / student / f"{name}{suffix}", text)
    runs = {
        "init": nnkit(scratch, "class", "init", room, "--course", COURSE.root),
        "release": nnkit(room, "class", "release", name),
        "collect": nnkit(room, "class", "collect", name, scratch / "in"),
        "grade": nnkit(room, "class", "grade", name, "--json"),
        "again": nnkit(room, "class", "grade", name, "--json"),
        "report": nnkit(room, "class", "report"),
        "return": nnkit(room, "class", "return", name),
        "export": nnkit(room, "class", "export", "-o", "marks.csv"),
    }
    full = {r["student"]: r["score"] == r["max_score"] for r in json.loads(runs["grade"].output)}
    assert full == {student: student.startswith("right") for student in answers}
    assert runs["grade"].output == runs["again"].output
    assert len(list(room.glob(f"feedback/*/{name}/{name}.html"))) == len(answers)
    return runs


def pytest_loop(scratch: Path, answers: dict[str, str]) -> float:
    peers.for_checks(scratch / "model", COURSE["ex4"])
    for student, source in answers.items():
        peers.write(shutil.copytree(scratch / "model", scratch / student) / "answer.py", source)
    began = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda s: pytest(scratch / s, (0,) if "right" in s else (0, 1)), answers))
    return time.perf_counter() - began


def stock_nbgrader(room: Path, answers: dict[str, str]) -> float:
    kinds = peers.for_checks(room / "model", COURSE["ex4"])
    peers.write(room / "source/ex4/ex4.ipynb", peers.notebook(room / "model", kinds, "pass"))
    for student, source in answers.items():
        peers.write(
            room / f"submitted/{student}/ex4/ex4.ipynb",
            peers.notebook(room / "model", kinds, source),
        )
    run(room, BIN / "nbgrader", "generate_assignment", "ex4")
    steps = [
        run(room, BIN / "nbgrader", step, "ex4") for step in ("autograde", "generate_feedback")
    ]
    run(room, BIN / "nbgrader", "export")
    rows = csv.DictReader((room / "grades.csv").read_text().splitlines())
    full = {row["student_id"] for row in rows if row["score"] == row["max_score"]}
    assert {student for student in answers if "right" in student} <= full < set(answers)
    return sum(step.seconds for step in steps)


def in_webassembly(room: Path) -> float:
    native = nnkit(room, "class", "grade", "ex4", "--json").output
    Classroom(room).change_setting(["sandbox"], "wasm")
    WasmSandbox()  # its parts are made once for a computer
    graded = nnkit(room, "class", "grade", "ex4", "--json")
    totals = [[found["total"] for found in json.loads(text)] for text in (native, graded.output)]
    assert totals[0] == totals[1]
    return graded.seconds


def classes(scratch: Path, sizes: list[int]) -> None:
    steps = ["init", "release", "collect", "grade", "again", "report", "return", "export"]
    heading("exercise", "students", *steps, "MB")
    work = [(e, 30) for e in COURSE.exercises.values() if e.id != "ex4"]
    graded = {}
    for exercise, size in work + [(COURSE["ex4"], size) for size in sizes]:
        runs = our_class(scratch / f"{exercise.id}-{size}", exercise, sample(exercise, size))
        row(
            exercise.id,
            size,
            *(runs[s].seconds for s in steps),
            round(max(r.megabytes for r in runs.values())),
        )
        graded[size] = runs["grade"].seconds
    heading(
        "students, ex4",
        "class grade",
        "pytest loop",
        "ratio",
        "stock nbgrader",
        "ratio",
        "nbgrader with nnkit",
        "in WebAssembly",
        "stock's ratio to that",
    )
    for size in [size for size in sizes if size <= 300]:
        answers = sample(COURSE["ex4"], size)
        loop = pytest_loop(scratch / f"loop-{size}", answers)
        stock = stock_nbgrader(scratch / f"stock-{size}", answers)
        room = scratch / f"ex4-{size}" / "class"
        door = [
            run(room, BIN / "nbgrader", s, "ex4", "--force")
            for s in ("autograde", "generate_feedback")
        ]
        ours = graded[size]
        wasm = in_webassembly(room) if size <= 30 else math.nan
        through = sum(step.seconds for step in door)
        row(size, ours, loop, loop / ours, stock, stock / ours, through, wasm, stock / wasm)
    if {300, 3000} <= graded.keys():
        print(f"\n3,000 submissions take {graded[3000] / graded[300]:.1f} times as long as 300.")


def large_class(scratch: Path, size: int) -> None:
    """With a roster and a worksheet. Fifty answers recur, so that the record is what costs."""
    room, sources = scratch / "class", list(sample(COURSE["ex3"], 50).values())
    nnkit(scratch.parent, "class", "init", room, "--course", COURSE.root)
    roster = ["Name,Email"]
    sheet = ["Identifier,Full name,Email address,Grade,Maximum grade"]
    with zipfile.ZipFile(room / "all.zip", "w") as archive:
        for number in range(size):
            name = "".join(chr(ord("a") + int(digit)) for digit in f"{number:05}")
            roster.append(f"Pupil {name},{name}@example.org")
            sheet.append(f"Participant {number + 1},{roster[-1]},,20")
            entry = f"Pupil {name}_{number + 1}_assignsubmission_file/ex3.py"
            archive.writestr(entry, sources[number % len(sources)])
    (room / "roster.csv").write_text("\n".join(roster))
    (room / "sheet.csv").write_text("\n".join(sheet))
    runs = [
        nnkit(room, "class", "collect", "ex3", "all.zip", "--worksheet", "sheet.csv"),
        nnkit(room, "class", "grade", "ex3"),
        nnkit(room, "class", "report"),
        nnkit(room, "class", "export", "--into", "sheet.csv", "-o", "out.csv"),
    ]
    marks = [r["Grade"] for r in csv.DictReader((room / "out.csv").read_text().splitlines())]
    assert [float(mark) == 20 for mark in marks] == [number % 2 == 0 for number in range(size)]
    row(size, *(run.seconds for run in runs), round(max(run.megabytes for run in runs)))


def endless_loop(scratch: Path) -> None:
    """What one answer adds to a class of 30, when its last function never ends."""
    heading("exercise", "30 students", "with an endless loop", "added")
    for exercise in COURSE.exercises.values():
        answers = sample(exercise, 30)
        loop = f"def {exercise.functions[-1]}(*arguments):\n    while True: pass"
        alone, beside = (
            our_class(scratch / f"{exercise.id}-{len(group)}", exercise, group)["grade"].seconds
            for group in (answers, answers | {"wrong-loop": f"{exercise.reference}\n{loop}"})
        )
        row(exercise.id, alone, beside, beside - alone)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, help="a venv with check50 and otter-grader")
    parser.add_argument("--only", choices=["student", "class", "large", "site", "server"])
    parser.add_argument("--sizes", type=int, nargs="*", default=[30, 300, 3000])
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ |= {"NNKIT_LANG": "en", "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    print(f"Wall seconds, on {os.cpu_count()} cores, with Python {sys.version.split()[0]}.")
    with tempfile.TemporaryDirectory() as folder:
        if options.only in (None, "student"):
            student_commands(Path(folder, "student"))
            if options.peers:
                one_check(Path(folder, "peers"), options.peers.resolve() / "bin")
        if options.only in (None, "class"):
            classes(Path(folder, "class"), options.sizes)
            endless_loop(Path(folder, "loops"))
        if options.only in (None, "large"):
            heading("students", "collect", "grade", "report", "export", "MB")
            for size in (1000, 10_000):
                large_class(Path(folder, f"large-{size}"), size)
    if options.only in (None, "site"):
        heading("in Chromium", "seconds", "ratio")
        site_speed.main()
    if options.only in (None, "server"):
        heading("300 students on the class server", "measured")
        server_load.main()


if __name__ == "__main__":
    main()
