"""What the tests share: the real commands, and a few answers."""

import csv
import html
import io
import json
import os
import re
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import msgspec
import pytest

from nnkit.course.answer import Answer
from nnkit.course.model import Course

ROOT = Path(__file__).parents[1]
COURSE = Course(ROOT)

RIGHT = COURSE["ex3"].reference
MEAN = RIGHT.replace("np.sum", "np.mean")  # loses the loss's 6 points
LOOP = RIGHT + "\n\ndef loss_gradient(A, Y):\n    while True:\n        pass\n"


def run(*command, cwd, status=0, env=None, **options):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=500,
        **options,
    )
    done.text = done.stdout + done.stderr
    assert status is None or done.returncode == status, done.text
    return done


def nnkit(*arguments, **options):
    done = run(sys.executable, "-m", "nnkit", *arguments, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def nbgrader(*arguments, **options):
    return run(sys.executable, "-m", "nbgrader", *arguments, **options)


def one_in(step, values):
    """Parameters, of which `make test` takes one in `step`, and `make test-all` the rest too."""
    slow = [pytest.mark.slow]
    return [pytest.param(v, marks=slow if i % step else []) for i, v in enumerate(values)]


def exercises_but(*long):
    """Parameters, of which `make test` leaves these to `make test-all`."""
    slow = [pytest.mark.slow]
    return [pytest.param(name, marks=slow if name in long else []) for name in COURSE.exercises]


def refused(*arguments, **options):
    """The one line with which a command says that it cannot run."""
    (line,) = nnkit(*arguments, status=2, **options).text.splitlines()
    return line


def write_files(folder, contents):
    for name, content in contents.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zip_of(contents):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def collect(room, answers, exercise="ex3"):
    """Collect {student: source} from a folder for each student."""
    contents = {f"{student}/{exercise}.py": source for student, source in answers.items()}
    folder = write_files(room.parent / f"in-{time.time_ns()}", contents)
    return nnkit("class", "collect", exercise, folder, cwd=room)


def collect_at(room, times, source=RIGHT, exercise="ex3"):
    """Collect the same source from each of {student: timestamp}."""
    contents = {}
    for student, stamp in times.items():
        contents |= {f"{student}/{exercise}.py": source, f"{student}/timestamp.txt": stamp}
    folder = write_files(room.parent / f"in-{time.time_ns()}", contents)
    return nnkit("class", "collect", exercise, folder, cwd=room)


def take(room, download, sheet, *options, exercise="ex3"):
    """Collect an LMS's zip. Its table is saved as sheet.csv."""
    (room / "download.zip").write_bytes(zip_of(download))
    (room / "sheet.csv").write_text(sheet, "utf-8")
    return nnkit("class", "collect", exercise, "download.zip", *options, cwd=room).text


def fill(room, *options, status=0):
    arguments = "class", "export", "--into", "sheet.csv", "-o", "out.csv", *options
    return nnkit(*arguments, cwd=room, status=status).text


def filled(room, *options, column="Grade", status=0):
    fill(room, *options, status=status)
    return [row[column] for row in table(room / "out.csv")]


def marks(room, column="ex3", key="student", status=0):
    """One column of the plain table."""
    nnkit("class", "export", "-o", "term.csv", cwd=room, status=status)
    return {row[key]: row[column] for row in table(room / "term.csv")}


def worksheet(*rows, columns=("Full name", "Email address", "Last modified (submission)")):
    """Moodle's, out of 20. A row is a participant's number, and a cell for each of `columns`."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(
        ["Identifier", *columns, "Maximum grade", *["Grade"] * ("Grade" not in columns)]
    )
    for number, *cells in rows:
        writer.writerow([f"Participant {number}", *cells, "20.00"])
    return text.getvalue()


def moodle(answers, exercise="ex3"):
    """A download's entries, from {"Name_number": source}."""
    return {f"{who}_assignsubmission_file/{exercise}.py": code for who, code in answers.items()}


def march(day, clock="9:05 PM"):
    return f"Monday, {day} March 2027, {clock}"


def late_policy(room, due="2027-03-10"):
    """10% a day."""
    edit(room / "class.toml", "percent_per_day = 0", "percent_per_day = 10")
    nnkit("class", "release", "ex3", "--due", due, cwd=room)


def page_of(room, student, exercise="ex3"):
    """A feedback page's text."""
    page = (room / "feedback" / student / exercise / f"{exercise}.html").read_text("utf-8")
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page.partition("<body>")[2])).split())


def grade(room, *arguments, exercise="ex3", **options):
    done = nnkit("class", "grade", exercise, "--json", *arguments, cwd=room, **options)
    return {result["student"]: result for result in json.loads(done.stdout)}


def scores(results, key="score"):
    return {student: result[key] for student, result in results.items()}


def hand_in(room, student, source, *options, exercise="ex3"):
    """Join and submit, as a student does. Returns their folder."""
    desk = room.parent / "desks" / str(abs(hash(student)))
    write_files(desk, {f"{exercise}/{exercise}.py": source})
    nnkit("join", room.parent / "exchange", "--as", student, cwd=desk)
    nnkit("submit", exercise, *options, cwd=desk)
    return desk


def table(path, separator=","):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig")), delimiter=separator))


def stock_scores(room, exercise="ex3"):
    nbgrader("export", cwd=room)
    rows = table(room / "grades.csv")
    return {r["student_id"]: float(r["score"]) for r in rows if r["assignment"] == exercise}


def gradebook(room):
    from nbgrader.api import Gradebook

    return Gradebook(f"sqlite:///{room / 'gradebook.db'}", "maths")


def set_by_hand(room, student, function, score, comment=None, exercise="ex3"):
    with gradebook(room) as book:
        book.find_grade(function, exercise, exercise, student).manual_score = score
        book.find_comment(
            f"{function}_answer", exercise, exercise, student
        ).manual_comment = comment
        book.db.commit()


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def notebook_of(*cells, **metadata):
    """Cells are sources, or (type, source)."""
    pairs = [cell if isinstance(cell, tuple) else ("code", cell) for cell in cells]
    listed = [{"cell_type": kind, "source": source, "metadata": {}} for kind, source in pairs]
    return json.dumps({"cells": listed, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4})


def answered(path, source):
    """Put each function of `source` into its cell of a fetched notebook."""
    from nnkit.source import definitions

    content = json.loads(path.read_text("utf-8"))
    for name, text in definitions(source).items():
        for cell in content["cells"]:
            if "".join(cell["source"]).startswith(f"def {name}("):
                cell["source"] = text
    path.write_text(json.dumps(content), "utf-8")


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def examples(path):
    """The answers of a TOML table, by name: each row, with its exercise and its Answer."""
    found = msgspec.toml.decode(path.read_text("utf-8"))
    for row in found.values():
        row["exercise"] = COURSE[row["exercise"]]
        code = row["code"] if row.get("whole") else f"{row['exercise'].reference}\n{row['code']}"
        notebook = Answer.parse(".ipynb", notebook_of(code).encode())
        row["answer"] = notebook if row.get("notebook") else Answer.of(code)
    return found


def blind_answers():
    for path in sorted((ROOT / "benchmarks/blind_answers").glob("*.jsonl")):
        for row in map(json.loads, path.read_text("utf-8").splitlines()):
            yield row | {"id": f"{path.stem}/{row['id']}"}


def marked_part(message):
    """What a message underlines."""
    found = re.search(r"(.*)\n( +)(\^+)$", message, re.MULTILINE)
    return found[1][len(found[2]) :][: len(found[3])] if found else None
