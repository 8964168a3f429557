"""The same visible cases, set up for each peer in the way that its documentation asks."""

import pickle
from pathlib import Path

import nbformat
import numpy as np

from nnkit.contract.cases import Cases
from nnkit.course.model import Exercise

# The peers' tests all call this. It asks less than nnkit does, which is in their favour.
PLAIN = """
import pickle
import numpy as np

with open({cases!r}, "rb") as file:
    KINDS = pickle.load(file)

def same(got, expected):
    if isinstance(expected, list):
        return len(got) == len(expected) and all(map(same, got, expected))
    return np.shape(got) == np.shape(expected) and np.allclose(got, expected, 1e-3, 1e-5)

def passes(kind, names):
    function, cases = KINDS[kind]
    with np.errstate(all="ignore"):
        results = [(names[function](*arguments), expected) for arguments, expected in cases]
    return all(expected is None or same(got, expected) for got, expected in results)
"""


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def for_checks(folder: Path, exercise: Exercise) -> list[str]:
    """Fill `folder` for pytest, otter and check50, which all test its answer.py."""
    stored = Cases.of(exercise.public).kinds
    kinds = {k.name: (k.function, [(c.arguments, c.expected) for c in k.cases]) for k in stored}
    if exercise.id == "ex8":  # the one check that is written by hand, and takes any time
        digits = np.load(exercise.course.root / "datasets/digits.npz")
        arguments = [digits["images"], digits["labels"], np.random.default_rng(0)]
        kinds["test_fit"] = "fit", [(arguments, None)]
    plain = PLAIN.format(cases=str(folder / "cases.pickle"))
    write(folder / "plain.py", plain)
    (folder / "cases.pickle").write_bytes(pickle.dumps(kinds))
    write(folder / "answer.py", exercise.reference)
    tests = [f"def {kind}():\n    assert passes({kind!r}, vars(answer))\n" for kind in kinds]
    write(
        folder / "test_answer.py", "\n".join(["import answer", "from plain import passes", *tests])
    )

    for kind in kinds:
        code = f">>> import answer, plain\n>>> plain.passes({kind!r}, vars(answer))\nTrue"
        suite = {"type": "doctest", "cases": [{"code": code, "hidden": False, "locked": False}]}
        test = {"name": kind, "points": 1, "suites": [suite]}
        write(folder / "tests" / f"{kind}.py", f"OK_FORMAT = True\ntest = {test!r}\n")

    checks = [
        f"@check50.check()\ndef {kind}():\n    '{kind}'\n"
        f"    if not passes({kind!r}, vars(check50.py.import_('answer.py'))):\n"
        "        raise check50.Failure('wrong')\n"
        for kind in kinds
    ]
    write(folder / "check50/__init__.py", "\n".join(["import check50, check50.py", plain, *checks]))
    write(folder / "check50/.cs50.yaml", "check50: true\n")
    return list(kinds)


def notebook(folder: Path, kinds: list[str], answer: str) -> str:
    """An ordinary nbgrader notebook: one answer cell, and a test cell for each kind of case."""

    def cell(name: str, source: str, **marks: object) -> object:
        marks = {"grade": False, "solution": False, "locked": False, "grade_id": name} | marks
        return nbformat.v4.new_code_cell(
            source, metadata={"nbgrader": {"schema_version": 3, **marks}}
        )

    cells = [cell("plain", (folder / "plain.py").read_text(), locked=True)]
    cells.append(cell("answer", answer, solution=True))
    cells += [cell(k, f"assert passes({k!r}, globals())", grade=True, points=1) for k in kinds]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}))
