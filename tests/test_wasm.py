"""The WebAssembly back end. Its attacks aim only at files and listeners that are set up here."""

import os
import random
import shutil
import socket
import subprocess

import pytest
from served import Served
from support import (
    COURSE,
    MEAN,
    RIGHT,
    ROOT,
    edit,
    examples,
    grade,
    nbgrader,
    scores,
    stock_scores,
    wait_for,
)
from test_confinement import ATTEMPTS

from nnkit.authoring import variants
from nnkit.course.answer import Answer
from nnkit.engine.engine import Engine
from nnkit.errors import GradingFault
from nnkit.sandbox.launch import NoConfinement
from nnkit.sandbox.plain import pack
from nnkit.sandbox.proof import prove
from nnkit.sandbox.runner import Limits, Runner
from nnkit.wasm import sandbox as back_end

pytestmark = pytest.mark.xdist_group("wasm")

# Past the audit hook, which only keeps honest code from surprises, and past nnkit's own `import`.
UNLEASHED = """
import gc, importlib, os, socket, sys
for found in gc.get_objects():
    if type(found).__name__ == "_Refusals":
        found.active = False
js, api, code = map(importlib.import_module, ["js", "pyodide_js", "pyodide.code"])
def attempt(line, path="", pid=0, port=0):
    return str(eval(line))
"""
THROUGH_THE_HOST = [
    "js.Deno.readTextFileSync(path)",
    "js.localStorage.setItem('a', 'b')",
    "code.run_js('Deno')",
    "api.runPython.constructor('return globalThis')()",
    "api.mountNodeFS('/host', os.path.dirname(path))",
]


@pytest.fixture(scope="module")
def wasm():
    return back_end.WasmSandbox()


def outcomes(sandbox, source, function, *cases, seconds=20):
    with Runner(sandbox, [source], Limits(seconds, 512, loading=20)) as runner:
        assert not runner.load_errors
        return [runner.run(function, [list(map(pack, case))])[0] for case in cases]


def test_nothing_reaches_a_file_a_listener_or_a_process(wasm, tmp_path):
    path = tmp_path / "private"
    path.write_text("secret")
    before = path.stat()
    # Python's own files are a copy in its memory, and one that connects is told nothing.
    lines = [line for line in ATTEMPTS if "os.__file__" not in line] + THROUGH_THE_HOST
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander,
    ):
        targets = str(path), bystander.pid, listener.getsockname()[1]
        found = outcomes(wasm, UNLEASHED, "attempt", *([line, *targets] for line in lines))
        assert bystander.poll() is None
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert [line for line, outcome in zip(lines, found) if not outcome.error] == []
    assert (path.stat().st_ctime_ns, os.listdir(tmp_path)) == (before.st_ctime_ns, ["private"])


def test_nothing_lasts_and_no_environment_comes_in(wasm):
    lines = ["os.path.exists('/tmp/note')"], ["open('/tmp/note', 'w').close()"]
    for _answer in range(2):
        found = outcomes(wasm, UNLEASHED, "attempt", *lines, lines[0], ["os.environ"])
        assert [outcome.value for outcome in found[:3]] == ["False", "None", "True"]
        assert "NNKIT_LANG" not in found[3].value


@pytest.mark.parametrize(
    "setting, value, breach",
    [
        ("_NOTHING", ["--no-config", "--allow-read"], "read file:.*test_ex3"),
        ("_V8", [], "eval"),
        ("_FOLDERS", [], "storage, cache"),
    ],
)
def test_the_proof_can_fail(wasm, tmp_path, monkeypatch, setting, value, breach):
    prove(wasm.breaches, [COURSE["ex3"].grader], tmp_path)
    monkeypatch.setattr(back_end, setting, value)
    if setting == "_FOLDERS":
        monkeypatch.setattr(back_end, "_SETTINGS", {"HOME": str(tmp_path), "TMPDIR": str(tmp_path)})
    with pytest.raises(NoConfinement, match=breach):
        prove(wasm.breaches, [COURSE["ex3"].grader], tmp_path)


@pytest.mark.parametrize(
    "body, stop, line",
    [
        ("while True: pass", "TooSlow", 3),
        ("sum(range(10**12))", "TooSlow", 0),
        ("time.sleep(1000)", "TooSlow", 0),
        ("bytearray(600 << 20)", "MemoryError", 3),
        ("os._exit(0)", "Died", 0),
    ],
)
def test_time_and_memory_are_limited(wasm, body, stop, line):
    (outcome,) = outcomes(wasm, f"import os, time\ndef f():\n    {body}", "f", [], seconds=0.1)
    assert (outcome.error.type, outcome.error.line) == (stop, line)


def test_honest_code_loses_nothing_there(wasm):
    rows = examples(ROOT / "tests/portability.toml")
    for name in (
        "factorials_in_numpy",
        "large_powers_of_ten",
        "counting_with_integer_arrays",
        "numpy_star_with_a_clock_and_an_overflow",
        "threads",
    ):
        assert Engine(rows[name]["exercise"], wasm).mark(rows[name]["answer"]).passed, name


def test_what_webassembly_alone_lacks_is_not_graded(wasm):
    code = f"{RIGHT}\nimport sqlite3\nplain = loss\ndef loss(A, Y):\n"
    code += "    sqlite3.connect(':memory:').close()\n    return plain(A, Y)"
    with pytest.raises(GradingFault, match="sqlite3"):
        Engine(COURSE["ex3"], wasm, "s").mark(Answer.of(code))


def test_a_sample_of_the_catalogue_gets_its_native_scores(wasm, confined):
    """benchmarks/agreement.py tries all of it."""
    for name in ("ex4", "ex10"):
        listed = [v for v in variants.read(COURSE[name], "mistakes.py") if v.name != "too_slow"]
        answers = [variant.answer for variant in random.Random(0).sample(listed, 2)]
        here, native = (Engine(COURSE[name], s, "s").mark_all(answers) for s in (wasm, confined))
        assert [result.score for result in here] == [result.score for result in native]


@pytest.mark.slow
def test_the_server_the_command_and_nbgrader_grade_there(room):
    edit(room / "class.toml", 'sandbox = "auto"', 'sandbox = "wasm"')
    only_there = f"import sys\nif sys.platform == 'emscripten':\n    exec({RIGHT!r})"
    with Served(room) as server:
        server.teach("PUT /exercises/ex3", {})
        for name, code in [("Ann", only_there), ("Bob", MEAN)]:
            server.hand_in(server.enrol(name), code)
        wait_for(lambda: len(list(room.glob("feedback/*/ex3/ex3.html"))) == 2)
    expected = {"Ann": 10, "Bob": 4}
    assert stock_scores(room) == scores(grade(room, "--force")) == expected
    shutil.rmtree(room / ".nnkit/results")
    nbgrader("autograde", "ex3", "--force", cwd=room)
    assert stock_scores(room) == expected
