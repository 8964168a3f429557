"""An exercise's tests, visible and hidden, each ready to be run on any answer.

The stored cases need a plain loop, and a test that asks for nnkit's fixtures alone needs a plain
call. pytest takes as long to import as all the rest, so it runs only the tests that use it.
"""

import hashlib
import inspect
import types
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from nnkit.contract.attempt import Attempt
from nnkit.contract.call import Failure
from nnkit.contract.cases import FILENAME, Kind
from nnkit.contract.contract import Contract
from nnkit.errors import GradingFault
from nnkit.i18n import Text, _

VISIBLE_CASES, HIDDEN_CASES = 6, 10
VISIBLE_SEED = "visible"


def _rng(attempt: Attempt) -> np.random.Generator:
    """Random draws: the same for every student of a class, and for every regrade."""
    seed = f"{attempt.seed} {attempt.contract.exercise.id} {attempt.test}"
    return np.random.default_rng(int.from_bytes(hashlib.sha256(seed.encode()).digest(), "big"))


def _sizes(attempt: Attempt) -> Callable[..., list[int]]:
    """`sizes(2, 9)` gives one size for each case to draw, from the smallest to the largest."""
    count = VISIBLE_CASES if attempt.seed == VISIBLE_SEED else HIDDEN_CASES

    def spread(low: int, high: int, more: int = 1) -> list[int]:
        total = count * more
        return [low + i * (high - low + 1) // total for i in range(total - 1)] + [high]

    return spread


FIXTURES: dict[str, Callable[[Attempt], Any]] = {
    "student": lambda attempt: attempt.student,
    "reference": lambda attempt: attempt.contract.reference,  # graders alone have it
    "checks": lambda attempt: attempt.contract.checks,
    "rng": _rng,
    "sizes": _sizes,
}


@dataclass
class Test:
    name: str
    function: str
    title: Text
    path: Path
    body: Callable[[Attempt], object]

    def run(self, attempt: Attempt, seed: str = VISIBLE_SEED) -> AssertionError | None:
        """The failure, if the student's code fails this test. A test that breaks is a fault."""
        attempt.begin(self.name, seed)
        try:
            with np.errstate(all="ignore"):
                self.body(attempt)
        except AssertionError as failure:
            return failure
        except GradingFault:
            raise
        except Exception as error:
            message = _(
                "The test {name} in {path} is broken ({cause}). Correct it, then try again."
            )
            text = message.format(name=self.name, path=self.path, cause=repr(error))
            raise GradingFault(text) from None
        return None

    def require_pass(self, reference: Attempt, seed: str = VISIBLE_SEED) -> None:
        if (failure := self.run(reference, seed)) is None:
            return
        from nnkit.explain.message import explain_calls

        cause = explain_calls(reference, failure.calls) if isinstance(failure, Failure) else failure
        message = _("The reference fails the test {name} in {path}. Correct one of the two.")
        lines = [message.format(name=self.name, path=self.path), str(cause)]
        if isinstance(failure, Failure) and any(call.outcome.changed for call in failure.calls):
            lines.append(
                _("If that argument is meant to change, name it in CHANGES, in checks.py.")
            )
        raise GradingFault("\n".join(lines))


@dataclass
class Suite:
    visible: list[Test]
    hidden: list[Test]


def with_suite(
    contract: Contract, grader: types.ModuleType | None, work: Callable[[Suite], None]
) -> None:
    """A pytest session cannot be left open, so `work` is done inside it, if there is one."""
    stored = [stored_test(contract.exercise.public, kind) for kind in contract.stored.kinds]
    modules = [contract.checks, grader or types.ModuleType("grader")]

    def work_on(written: list[list[Test]]) -> None:
        by_hand, hidden = written
        # A course may have taken a function's points away, and left its tests.
        left_out = contract.exercise.parameters.keys() - contract.exercise.functions
        visible = [test for test in stored + by_hand if test.function not in left_out]
        hidden = [test for test in hidden if test.function not in left_out]
        work(Suite(visible, hidden))

    if any(map(uses_pytest, modules)):
        from nnkit.engine.pytest_session import in_pytest

        in_pytest(contract.exercise.course.root, modules, work_on)
    else:
        work_on([_plain_tests(module) for module in modules])


def stored_test(folder: Path, kind: Kind) -> Test:
    def body(attempt: Attempt) -> None:
        attempt.require(kind.function, kind.cases)

    return Test(kind.name, kind.function, kind.title, folder / FILENAME, body)


def written_test(name: str, source: Any, path: Path, body: Callable[[Attempt], object]) -> Test:
    """`source` is the function, or the class, that bears `@kind(...)`."""
    if not hasattr(source, "nnkit_kind"):
        message = _("The test {name} in {path} needs a @kind(...) line above it.")
        raise GradingFault(message.format(name=name, path=path))
    function, title = source.nnkit_kind
    return Test(name, function, title, path, body)


def _test_functions(module: types.ModuleType) -> dict[str, Any]:
    return {n: f for n, f in vars(module).items() if n.startswith("test") and callable(f)}


def _plain_tests(module: types.ModuleType) -> list[Test]:
    def calling(function: Any) -> Callable[[Attempt], object]:
        names = list(inspect.signature(function).parameters)
        return lambda attempt: function(**{name: FIXTURES[name](attempt) for name in names})

    return [
        written_test(name, function, Path(str(module.__file__)), calling(function))
        for name, function in _test_functions(module).items()
    ]


def uses_pytest(module: types.ModuleType) -> bool:
    """Whether it holds anything of pytest's, or anything that only pytest gives a meaning to."""
    for name, value in vars(module).items():
        home = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", "")
        if "pytest" in str(home) or name.startswith(("Test", "setup", "teardown", "pytest")):
            return True
    tests = _test_functions(module).values()
    return any(
        not inspect.isfunction(test)
        or hasattr(test, "pytestmark")
        or inspect.signature(test).parameters.keys() - FIXTURES.keys()
        or "pytest" in test.__code__.co_names
        for test in tests
    )
