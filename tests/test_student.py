import functools
import json
import os
import signal
import subprocess
import sys

import pytest
from support import (
    COURSE,
    MEAN,
    RIGHT,
    answered,
    edit,
    nnkit,
    one_in,
    refused,
    run,
    wait_for,
    write_files,
)

from nnkit.source import definitions


def test_fetch_check_and_submit(desk):
    assert nnkit("fetch", "ex3", cwd=desk).text.endswith("Next: nnkit check ex3\n")
    printed = nnkit("check", cwd=desk, status=1).text
    assert printed.count("not started") == 2
    assert "wrong" not in printed
    assert "You have not started" in nnkit("submit", cwd=desk).text

    (desk / "ex3/ex3.py").write_text(MEAN)
    printed = nnkit("check", cwd=desk, status=1).text
    for words in ("loss(A, Y) returned", "expected", "A = array(", "average", "Next: fix loss"):
        assert words in printed
    assert "pytest" not in printed

    (desk / "ex3/ex3.py").write_text(RIGHT)
    assert "All passed" in nnkit("check", cwd=desk).text
    printed = nnkit("submit", cwd=desk).text
    assert "Nothing was sent" in printed
    assert str(desk / "ex3/ex3.py") in printed


def test_json_has_the_promised_fields(desk):
    (desk / "ex3.py").write_text(MEAN)
    result = json.loads(nnkit("check", "ex3.py", "--json", cwd=desk, status=1).stdout)
    assert (result["exercise"], result["score"], result["max_score"]) == ("ex3", 4.0, 10.0)
    fields = ["name", "status", "score", "max_score", "mistake", "line"]
    assert [[function[key] for key in fields] for function in result["functions"]] == [
        ["loss", "wrong", 0.0, 6.0, "mean_not_sum", 6],
        ["loss_gradient", "passed", 4.0, 4.0, None, None],
    ]


@pytest.mark.parametrize("place", ["ex1/ex1.py", "ex1.py"])
def test_fetch_never_overwrites(desk, place):
    (desk / "ex1").mkdir()
    (desk / place).write_text("mine")
    assert "left as it is" in nnkit("fetch", "ex1", cwd=desk).text
    assert [path.read_text() for path in desk.rglob("ex1.py")] == ["mine"]


def test_which_exercise_is_checked(desk, tmp_path):
    for name in ("ex1", "ex3"):
        nnkit("fetch", name, cwd=desk)
    os.utime(desk / "ex1/ex1.py", (1, 1))
    (desk / "ex1/notes").mkdir()
    (tmp_path / "link").symlink_to(desk / "ex1/notes")
    assert nnkit("check", cwd=desk, status=1).text.startswith("ex3")
    assert nnkit("check", cwd=tmp_path / "link", status=1).text.startswith("ex1")
    (desk / "devoir.py").write_text(COURSE["ex6"].reference)
    assert nnkit("check", "devoir.py", cwd=desk).text.startswith("ex6")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("fetch ex99", "no exercise called ex99. Choose one of: ex0"),
        ("fetch ../x", "no exercise called ../x"),
        ("check ex3", "Run: nnkit fetch ex3"),
        ("check gone.py", "There is no file"),
        ("check", "There is no exercise in"),
        ("join nowhere", "not a class's exchange folder"),
        ("feedback", "joined no class"),
        ("class grade ex3", "not in a class folder"),
        ("fetch ex1 --course broken", "course.toml is not valid"),
        ("course verify", "has no course.toml"),
    ],
)
def test_bad_input_gets_one_line(desk, command, words):
    (desk / "broken").mkdir()
    (desk / "broken/course.toml").write_text("[exercises")
    assert words in refused(*command.split(), cwd=desk)


def test_hints_come_one_at_a_time_for_the_function_that_fails(desk):
    nnkit("fetch", "ex3", cwd=desk)
    (desk / "ex3/ex3.py").write_text(RIGHT.replace("-Y / A", "Y / A"))
    first, second = (nnkit("hint", cwd=desk).text for _ in range(2))
    hints = COURSE["ex3"].hints["loss_gradient"]["en"]
    assert hints[0] in first
    assert hints[1] not in first
    assert hints[1] in second


def test_reset_keeps_a_backup(desk):
    nnkit("fetch", "ex3", cwd=desk)
    skeleton = (desk / "ex3/ex3.py").read_text()
    (desk / "ex3/ex3.py").write_text(RIGHT)
    nnkit("reset", cwd=desk)
    assert (desk / "ex3/ex3.py").read_text() == skeleton
    assert [path.read_text() for path in desk.glob("ex3/backups/*")] == [RIGHT]


@pytest.mark.parametrize("notebook", [[], ["--notebook"]])
def test_earlier_work_is_carried_over_and_refreshed(desk, notebook):
    nnkit("fetch", "ex7", *notebook, cwd=desk)
    (path,) = desk.glob("ex7/ex7.*")
    own = (COURSE["ex7"].private / "reference.py").read_text()
    answered(path, own) if notebook else path.write_text(path.read_text() + own)
    assert "needs your init_network from ex2" in nnkit("check", cwd=desk, status=1).text

    # Both files have a helper called `tidy`, each its own, and a demo that must stay behind.
    for name, value in [("ex2", "sigmoid(Z)"), ("ex3", "np.clip(A, 1e-12, 1 - 1e-12)")]:
        helper = f"\ndef tidy({value.partition('(')[2][0]}):\n    return {value}\n\ninput()\n"
        source = COURSE[name].reference.replace(value, f"tidy({value.partition('(')[2][0]})")
        (desk / f"{name}.py").write_text(source + helper)
    (desk / "ex4.py").write_text(COURSE["ex4"].reference.replace("@ delta)", "@ delta / 2)"))
    nnkit("fetch", "ex7", "--refresh", cwd=desk)
    printed = nnkit("check", "ex7", cwd=desk).text
    assert "This copy of backprop from ex4 is wrong. That costs no points here." in printed
    assert "input()" not in path.read_text()


def test_refreshing_keeps_pasted_functions_that_exist_nowhere_else(desk):
    for name in ("ex2", "ex3", "ex7"):
        nnkit("fetch", name, cwd=desk)
    assert "Nothing is written yet" in refused("fetch", "ex7", "--refresh", cwd=desk)
    edit(desk / "ex7/ex7.py", "# <<< nnkit", f"{COURSE['ex2'].reference}\n# <<< nnkit")
    (desk / "ex3/ex3.py").write_text(RIGHT)
    assert "from ex3 were copied" in nnkit("fetch", "ex7", "--refresh", cwd=desk).text
    refreshed = definitions((desk / "ex7/ex7.py").read_text())
    assert (definitions(COURSE["ex2"].reference) | definitions(RIGHT)).items() <= refreshed.items()


def test_running_the_file_checks_it(desk):
    nnkit("fetch", "ex1", "--lang", "fr", cwd=desk)
    assert "pas commencé" in run(sys.executable, desk / "ex1/ex1.py", cwd=desk.parent).text


def test_running_the_file_beside_a_random_py_of_ones_own(desk):
    nnkit("fetch", "ex1", cwd=desk)
    (desk / "ex1/random.py").write_text("print('my dice')")
    assert "not started" in run(sys.executable, "ex1.py", cwd=desk / "ex1").text


def test_the_workspace_keeps_its_language(desk):
    nnkit("fetch", "ex1", "--lang", "fr", cwd=desk)
    assert "pas commencé" in nnkit("check", cwd=desk / "ex1", status=1).text
    assert "not started" in nnkit("check", "--lang", "en", cwd=desk, status=1).text


def test_status_from_above_a_workspace(desk):
    nnkit("fetch", "ex1", cwd=desk)
    nnkit("check", cwd=desk, status=1)
    assert "ex1" in nnkit("status", cwd=desk.parent).text


@pytest.mark.parametrize(
    "content, words",
    [
        ('{\n<<<<<<< HEAD\n"cells": []\n=======\n"cells": []\n>>>>>>> main\n}', "conflict markers"),
        ("<!DOCTYPE html>\n<html><body>ex3</body></html>", "a web page"),
    ],
)
def test_a_notebook_that_jupyter_cannot_open(desk, content, words):
    (desk / "ex3.ipynb").write_text(content)
    assert words in nnkit("check", "ex3.ipynb", cwd=desk, status=None).text


def test_the_digits_for_ones_own_experiments(desk):
    nnkit("fetch", "ex8", cwd=desk)
    code = "from nnkit.datasets import load; print(load('digits')['images'].shape)"
    assert "(4000, 784)" in run(sys.executable, "-c", code, cwd=desk / "ex8").text


def test_the_file_runs_without_nnkit(desk):
    nnkit("fetch", "ex5", cwd=desk)
    assert "Install nnkit" in run(sys.executable, "-S", "ex5/ex5.py", cwd=desk).text


def test_watch_checks_again_on_each_save(desk):
    nnkit("fetch", "ex3", cwd=desk)
    log = desk / "log"
    with log.open("w") as output:
        command = [sys.executable, "-m", "nnkit", "check", "--watch"]
        # A test run in the background would hand down an ignored Ctrl-C.
        heed = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        watcher = subprocess.Popen(command, cwd=desk, stdout=output, preexec_fn=heed)
    try:
        wait_for(lambda: "Watching" in log.read_text())
        for source, words in [(MEAN, "average"), (RIGHT, "All passed")]:
            (desk / "ex3/ex3.py").write_text(source)
            wait_for(lambda words=words: words in log.read_text())
        watcher.send_signal(signal.SIGINT)
        assert watcher.wait(60) == 0
    finally:
        watcher.kill()
        watcher.wait()


def test_colour_is_for_terminals_that_want_it(desk):
    import pty

    def printed(**environment):
        ours, theirs = pty.openpty()
        command = [sys.executable, "-m", "nnkit", "status"]
        subprocess.run(command, cwd=desk, stdout=theirs, env=os.environ | environment, check=True)
        return os.read(ours, 10_000)

    assert b"\x1b[" in printed()
    assert b"\x1b[" not in printed(NO_COLOR="1")


def test_french_on_an_ascii_console(desk):
    (desk / "ex3.py").write_text(MEAN)
    ascii_only = {"PYTHONIOENCODING": "ascii", "NNKIT_LANG": "", "LC_ALL": "fr_FR"}
    assert "moyenne" in nnkit("check", cwd=desk, status=1, env=ascii_only).text


@pytest.mark.parametrize("command", ["--help", "fetch ex4", "status", "hint ex3"])
def test_quick_commands_import_nothing_heavy(desk, command):
    nnkit("fetch", "ex3", cwd=desk)
    nnkit("check", cwd=desk, status=1)
    imports = nnkit(*command.split(), cwd=desk, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    names = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "click" in names
    assert not names & {"pytest", "nbgrader", "matplotlib", "numpy"}


@pytest.mark.parametrize(
    "name", one_in(4, [e.id for e in COURSE.exercises.values() if (e.public / "plot.py").exists()])
)
def test_plot(desk, name):
    nnkit("fetch", name, cwd=desk)
    assert "is not right yet" in refused("plot", cwd=desk)
    (desk / name / f"{name}.py").write_text(COURSE[name].reference)
    nnkit("plot", cwd=desk)
    assert (desk / name / f"{name}.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("ex1", "a * (1 - a)", "a * (1 + a)"),
        ("ex2", "np.zeros", "np.ones"),
        ("ex4", "activations[-1] - Y", "Y - activations[-1]"),
        ("ex5", ">= threshold", "> threshold"),
        ("ex8", "range(10)", "range(0)"),
    ],
)
def test_the_failing_call_runs_where_it_is_pasted(desk, name, old, new):
    source = COURSE[name].reference.replace(old, new)
    write_files(desk, {f"{name}.py": source})
    before = nnkit("check", "--json", f"{name}.py", cwd=desk, status=1).stdout
    code = nnkit("case", f"{name}.py", cwd=desk).stdout
    assert len(code) < 3000
    write_files(desk, {f"{name}.py": f"{source}\n{code}"})
    assert run(sys.executable, f"{name}.py", cwd=desk).stdout.strip()
    after = nnkit("check", "--json", f"{name}.py", cwd=desk, status=1).stdout
    assert json.loads(after)["functions"] == json.loads(before)["functions"]


def test_case_with_no_failing_call(desk):
    nnkit("fetch", "ex3", cwd=desk)
    assert "loss is not started" in refused("case", cwd=desk)
    (desk / "ex3/ex3.py").write_text(RIGHT)
    assert nnkit("case", cwd=desk).stdout == "# All passed.\n"


def test_json_has_the_line_of_each_wrong_function(desk):
    write_files(desk, {"ex3.py": MEAN.replace("-Y / A", "Y / A")})
    result = json.loads(nnkit("check", "--json", "ex3.py", cwd=desk, status=1).stdout)
    assert [function["line"] for function in result["functions"]] == [6, 10]


def test_a_right_answer_pays_nothing_for_the_search(desk):
    write_files(desk, {"ex3.py": RIGHT})
    imported = run(sys.executable, "-X", "importtime", "-m", "nnkit", "check", "ex3.py", cwd=desk)
    assert "nnkit.engine" in imported.stderr and "nnkit.locate" not in imported.stderr
