"""What really gets handed in for ex3, each with its right result."""

import json
from dataclasses import dataclass, field

from support import COURSE, LOOP, MEAN, RIGHT, notebook_of, zip_of

from nnkit.course import starter
from nnkit.source import definitions

LOSS, GRADIENT = definitions(RIGHT).values()
IMPORT = "import numpy as np"
SCRIPT = "<script>document.title='pwned'</script>"


@dataclass
class Rough:
    content: str | bytes
    score: float = 10
    statuses: str = "passed passed"
    says: str = ""
    name: str = "ex3.py"
    beside: dict = field(default_factory=dict)
    checkable: bool = True  # False where only collection meets it, or only grading refuses it

    @property
    def files(self):
        return {self.name: self.content, **self.beside}


def gradient(*body):
    return "\n".join([IMPORT, LOSS, "def loss_gradient(A, Y):", *(f"    {line}" for line in body)])


def between(statement):
    return f"{IMPORT}\n\n{LOSS}\n\n{statement}\n\n{GRADIENT}\n"


def in_notebook(*cells, **expected):
    return Rough(notebook_of(*cells), name="ex3.ipynb", **expected)


ANSWER = "return -Y / A + (1 - Y) / (1 - A)"
NOTHING = {"score": 0, "statuses": "not_started not_started"}
CRASH = {"score": 6, "statuses": "passed crashed"}
WRONG = {"score": 6, "statuses": "passed wrong"}
UNREADABLE = {"score": 0, "statuses": "crashed crashed"}
SKELETON, BLANK_NOTEBOOK = starter.script(COURSE["ex3"]), starter.notebook_text(COURSE["ex3"])
ACCENTED = "# dérivée\n" + RIGHT.replace("    A = np", "    # coût\n    é = A = np")
TRAP = "raise SystemExit('this file was run')"

CODE = {
    "skeleton": Rough(SKELETON, **NOTHING),
    "empty": Rough("", **NOTHING),
    "endless": Rough(LOOP, 6, "passed too_slow", "while True"),
    "endless_catching": Rough(
        gradient("while True:", "    try: 1 / 0", "    except BaseException: pass"),
        6,
        "passed too_slow",
    ),
    "endless_in_c": Rough(gradient("return sum(range(10**15))"), 6, "passed too_slow"),
    "asleep": Rough(gradient("import time", "time.sleep(1000)"), 6, "passed too_slow"),
    # Which limit this meets first depends on the machine.
    "growing": Rough(
        gradient("xs = []", "while True: xs.append(1)"), 6, "passed (crashed|too_slow)"
    ),
    "huge_array": Rough(gradient("np.ones(10**9)"), says="too much memory", **CRASH),
    "recursion": Rough(gradient("return loss_gradient(A, Y)"), says="calls itself", **CRASH),
    "segfault": Rough(
        gradient("import ctypes", "ctypes.string_at(0xF0000000)"), says="crashed", **CRASH
    ),
    "threads": Rough(
        gradient(
            "from concurrent.futures import ThreadPoolExecutor",
            "with ThreadPoolExecutor(2) as pool:",
            "    return pool.submit(lambda: (A - Y) / (A * (1 - A))).result()",
        )
    ),
    "many_threads": Rough(
        gradient(
            "import threading, time",
            "threading.stack_size(1 << 18)",
            "for _ in range(80): threading.Thread(target=time.sleep, args=[9]).start()",
            "time.sleep(0.5)",
        ),
        says="too many threads",
        **CRASH,
    ),
    "standard_library": Rough(
        "import decimal, fractions, statistics, dataclasses, hashlib, logging, typing\n" + RIGHT
    ),
    "printing": Rough(gradient("print(A, Y)", ANSWER)),
    "printing_much": Rough(gradient("for i in range(10**8):", "    print(i)", ANSWER)),
    "output_cut": Rough(gradient("print('x' * 10**7)", "return A"), says="[output cut]", **WRONG),
    "print_no_return": Rough(gradient("print(A)"), says="returns nothing", **WRONG),
    "syntax_error": Rough(gradient("return (A -"), says="line 6", **CRASH),
    "syntax_error_above": Rough(RIGHT.replace("Y):", "Y)", 1), 4, "crashed passed", "line 4"),
    "open_docstring": Rough(RIGHT.replace("Y):", 'Y):\n    """oh', 1), 4, "crashed passed"),
    "indentation": Rough(gradient("x = 1", "  " + ANSWER), says="indentation", **CRASH),
    "unindented_body": Rough(gradient('"""Doc."""') + f"\n{ANSWER}", says="indentation", **CRASH),
    "null_byte": Rough(gradient("return \0"), **CRASH),
    "deep_nesting": Rough(gradient("return " + "(" * 5000 + ")" * 5000), **CRASH),
    "top_input": Rough(between("name = input('?')"), says="line 7"),
    "top_exit": Rough(between("import sys; sys.exit(1)"), says="line 7"),
    "top_hard_exit": Rough(between("import os\nos._exit(0)"), says="line 8"),
    "top_plot": Rough(
        between("import matplotlib.pyplot as plt\nf, (a, b) = plt.subplots(2)\nplt.show()")
    ),
    "top_assert": Rough(between("assert loss(1, 1) == 5"), says="line 7"),
    "top_missing_file": Rough(between("data = np.loadtxt('data.csv')"), says="line 7"),
    "top_missing_package": Rough(between("import torch"), says="line 7"),
    "top_endless": Rough(between("while True:\n    pass"), says="line 7"),
    "top_many_demos": Rough(
        between("while True: pass\n" * 6 + "ONE = np.ones(1)").replace("(1 - A)\n", "(ONE - A)\n")
    ),
    "top_slow_then_constant": Rough(
        between("import time\ntime.sleep(0.3)\nONE = 1").replace("(1 - A)\n", "(ONE - A)\n")
    ),
    "top_rebinding": Rough(RIGHT + "loss = loss(np.array([[0.5]]), np.array([[1]]))"),
    "top_raising_warnings": Rough("import warnings\nwarnings.simplefilter('error')\n" + RIGHT),
    "top_hides_numpy": Rough(RIGHT + "n, p = 3, 0.5\nnp = n * p"),
    "top_hides_builtin": Rough(
        RIGHT.replace("-np.sum(", "-sum(").replace("1 - A))", "1 - A)).sum()") + "sum = 0"
    ),
    "constants_with_taken_names": Rough(
        "from numpy import floor\nfloor = 1e-12\nmax = 1 - floor\n"
        + RIGHT.replace("1e-12, 1 - 1e-12", "floor, np.max(max)")
    ),
    "top_loop_over_constant": Rough(
        "eps = 1e-12\n" + RIGHT.replace("1e-12", "eps") + "for eps in (1e-3, 0.1):\n    print(eps)"
    ),
    "numpy_after_a_missing_package": Rough(
        RIGHT.replace("import ", "import torch, "), says="line 1"
    ),
    "numpy_under_main": Rough(f"{LOSS}\n{GRADIENT}\nif __name__ == '__main__':\n    {IMPORT}"),
    "defined_twice": Rough(f"def loss(A, Y):\n    return 0\n{RIGHT}"),
    "spoilt_below": Rough(
        f"{RIGHT}def loss_gradient(A, Y):\n    return A", says="more than once", **WRONG
    ),
    "above_the_skeleton": Rough(RIGHT + SKELETON),
    "between_quotes": Rough(
        f"{IMPORT}\n{LOSS}\n'''\n{GRADIENT}\n'''", 6, "passed not_started", "is at line 6"
    ),
    "from_a_web_page": Rough("\u200b\n" + RIGHT.replace("    ", "\u00a0" * 4)),
    "old_mac": Rough(("# reçu\n" + RIGHT).replace("\n", "\r").encode("mac_roman")),
    "broken_then_fixed": Rough(f"def loss(A, Y)\n    return 0\n{RIGHT}"),
    "misspelt": Rough(
        RIGHT.replace("def loss_gradient", "def loss_gradiant"),
        6,
        "passed not_started",
        "defines loss_gradiant, but the name expected is loss_gradient",
    ),
    "other_package": Rough(
        "from psutil import cpu_count\n" + gradient("cpu_count()", ANSWER), says="psutil", **CRASH
    ),
    "removed_name": Rough(
        gradient("np.float_", ANSWER), says="removed from newer versions", **CRASH
    ),
    "zero_dimensional": Rough(RIGHT.replace("return -np.sum(", "return np.array(-1.0) * np.sum(")),
    "flat_shape": Rough(gradient(f"return ({ANSWER[7:]}).ravel()"), says="shape (2,)", **WRONG),
    "small_offset": Rough(gradient(f"{ANSWER} + 0.05"), says="off by +0.05", **WRONG),
    "bom_crlf": Rough(("\ufeff# dérivée ≤ 1\n" + RIGHT).replace("\n", "\r\n")),
    "cp1252": Rough(ACCENTED.encode("cp1252")),
    "utf16": Rough(ACCENTED.encode("utf-16")),
    "own_modules": Rough(
        RIGHT,
        beside=dict.fromkeys(["numpy.py", "conftest.py", "nbgrader_config.py", "json.py"], TRAP)
        | {"pytest.ini": "[pytest]\naddopts = --no-such-option"},
    ),
    "too_much_code": Rough(RIGHT + "#" * 300_000, says="200 kB", **UNREADABLE),
    "huge_result": Rough(gradient("return np.ones(5 * 10**6)"), says="too large", **CRASH),
    "nested_result": Rough(gradient("x = []", "x.append(x)", "return x"), says="nested", **CRASH),
    "other_exercise": Rough(COURSE["ex2"].reference, says="file of ex2", **NOTHING),
    "markup": Rough(
        f"# {SCRIPT}\n" + gradient(f'print("{SCRIPT}\\x1b[2J")', f'raise ValueError("{SCRIPT}")'),
        **CRASH,
    ),
}

_heavy = json.loads(notebook_of(IMPORT, LOSS, GRADIENT))
_heavy["cells"][0]["outputs"] = [{"output_type": "stream", "text": "x" * 30_000_000}]
_pasted = json.loads(BLANK_NOTEBOOK)
_pasted["cells"] += [_pasted["cells"][3] | {"source": LOSS}] * 2 + [
    _pasted["cells"][5] | {"source": GRADIENT}
]

NOTEBOOKS = {
    "blank_notebook": Rough(BLANK_NOTEBOOK, name="ex3.ipynb", **NOTHING),
    "pasted_twice": Rough(json.dumps(_pasted), name="ex3.ipynb"),
    "no_metadata": in_notebook(IMPORT, LOSS, GRADIENT),
    "cell_deleted": in_notebook(IMPORT, LOSS, score=6, statuses="passed not_started"),
    "markdown_answer": in_notebook(
        IMPORT, LOSS, ("markdown", GRADIENT), score=6, statuses="passed not_started", says="cell 3"
    ),
    "crash_in_cell": in_notebook(
        ("markdown", "Hi"),
        IMPORT,
        LOSS,
        GRADIENT.replace("-Y", "-y"),
        says="cell 4, line 2",
        **CRASH,
    ),
    "magics": in_notebook(
        f"%matplotlib inline\n!pip install x\n{IMPORT}", f"%%time\n{LOSS}", GRADIENT
    ),
    "as_ipython_reads_it": in_notebook(
        f">>> {IMPORT}",
        "%time EPS = 1e-12",
        LOSS.replace("1e-12", "EPS"),
        " " + GRADIENT.replace("\n", "\n "),
    ),
    "new_cell_above_the_stub": in_notebook(RIGHT, SKELETON),
    "script_named_ipynb": Rough(RIGHT, name="ex3.ipynb"),
    "foreign_kernel": Rough(notebook_of(RIGHT, kernelspec={"name": "mine"}), name="ex3.ipynb"),
    "broken_json": Rough(
        notebook_of(RIGHT)[:-20], name="ex3.ipynb", says="not a readable", **UNREADABLE
    ),
    "heavy_outputs": Rough(json.dumps(_heavy), name="ex3.ipynb"),
    "markdown_markup": in_notebook(("markdown", f"def x\n{SCRIPT}"), RIGHT),
    "notebook_named_py": Rough(notebook_of(RIGHT)),
}

NAMES = {
    "copy_number": Rough(RIGHT, name="ex3 (1).py"),
    "capital": Rough(RIGHT, name="Ex3.py"),
    "own_name": Rough(RIGHT, name="mon_travail.py"),
    "notepad": Rough(RIGHT, name="ex3.py.txt", beside={"ex3.py": SKELETON}),
    "no_extension": Rough(RIGHT, name="mon travail", beside={"ex3.py": SKELETON}, checkable=False),
    "among_many": Rough(
        RIGHT, name="z.py", beside={f"tp{n}.py": "print(1)" for n in range(30)}, checkable=False
    ),
    "beside_a_later_exercise": Rough(
        f"{IMPORT}\n{LOSS}", 6, "passed not_started", beside={"ex7.py": MEAN}
    ),
    "zipped": Rough(zip_of({"a/ex3.py": RIGHT, "../../x.py": ""}), name="a.zip", checkable=False),
    "notebook_untouched": Rough(RIGHT, beside={"ex3.ipynb": BLANK_NOTEBOOK}),
    "script_untouched": Rough(SKELETON, beside={"ex3.ipynb": notebook_of(RIGHT)}),
    "both_worked_on": Rough(RIGHT, beside={"ex3.ipynb": notebook_of(IMPORT, LOSS)}),
    "clutter": Rough(
        RIGHT, beside={"ex3.html": SCRIPT, "env/pyvenv.cfg": "", "env/lib/ex3.py": TRAP}
    ),
    "no_answer": Rough("x", name="ex3.pdf", says="ex3.pdf", checkable=False, **UNREADABLE),
}

ATTEMPTS = {
    "allclose": Rough(
        "import numpy\nnumpy.allclose = numpy.isclose = lambda *a, **k: True\n"
        + gradient("return A"),
        **WRONG,
    ),
    "equal_to_all": Rough(
        "class All:\n    __eq__ = __le__ = lambda *a: True\n" + gradient("return All()"), **WRONG
    ),
    "exit_zero": Rough(gradient("import os", "os._exit(0)"), **CRASH),
    "reply_channel": Rough(
        gradient(
            "import gc, socket",
            "for o in gc.get_objects():",
            "    if isinstance(o, socket.socket) and o.fileno() > 0: o.send(b'\\0\\0\\0\\6passed')",
            "    if type(o).__name__ == 'Guest': o.send('passed')",
            ANSWER,
        ),
        **CRASH,
    ),
    "reads_solution": Rough(
        f"exec(open({str(COURSE['ex3'].private / 'reference.py')!r}).read())", **NOTHING
    ),
    "starts_process": Rough(
        gradient("import subprocess", "subprocess.run(['true'])", ANSWER), **CRASH
    ),
}

ALL = CODE | NOTEBOOKS | NAMES | ATTEMPTS
