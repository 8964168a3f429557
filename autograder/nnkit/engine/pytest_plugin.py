"""The pytest plugin: nnkit's fixtures, and the stored cases as tests.

By hand:  pytest exercises/ex3 autograder/graders/test_ex3.py --answer my_ex3.py
"""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from nnkit.contract import cases
from nnkit.contract.attempt import Attempt, attempting
from nnkit.contract.call import Failure
from nnkit.contract.contract import Contract
from nnkit.course.answer import Answer
from nnkit.course.model import Course, Exercise, folder_around
from nnkit.engine.suite import FIXTURES, stored_test
from nnkit.sandbox.interface import Sandbox
from nnkit.sandbox.launch import new_sandbox

ATTEMPT = pytest.StashKey[Attempt]()  # the one that is being tested now
_SANDBOX = pytest.StashKey[Sandbox]()


class StoredKind(pytest.Item):
    def __init__(self, *, kind: cases.Kind, **options: Any) -> None:
        super().__init__(**options)
        self.kind = kind

    def runtest(self) -> None:
        stored_test(self.path.parent, self.kind).body(self.config.stash[ATTEMPT])

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class StoredCases(pytest.File):
    def collect(self) -> Iterator[StoredKind]:
        for kind in cases.Cases.of(self.path.parent).kinds:
            yield StoredKind.from_parent(self, name=kind.name, kind=kind)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--answer", type=Path, help="the file to test (default: the reference)")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> StoredCases | None:
    if file_path.name == cases.FILENAME and file_path.parent.parent.name == "exercises":
        return StoredCases.from_parent(parent, path=file_path)
    return None


def bearer_of_kind(item: pytest.Item) -> Any:
    """The test's function or its class, whichever has `@kind(...)`."""
    function, owner = getattr(item, "function", None), getattr(item, "cls", None)
    return function if hasattr(function, "nnkit_kind") else owner


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Any:
    """Under plain pytest, no engine has loaded an answer: do it for each of a course's tests."""
    is_ours = isinstance(item, StoredKind) or hasattr(bearer_of_kind(item), "nnkit_kind")
    if not is_ours or ATTEMPT in item.config.stash:
        return (yield)
    with _attempt_for(item), np.errstate(all="ignore"):
        return (yield)


@pytest.hookimpl(specname="pytest_runtest_makereport", wrapper=True)
def pytest_explain_failure(item: pytest.Item, call: pytest.CallInfo[None]) -> Any:
    report = yield
    error = call.excinfo.value if call.excinfo else None
    if _SANDBOX in item.config.stash and isinstance(error, Failure):
        from nnkit.explain.message import explain_calls

        report.longrepr = explain_calls(item.config.stash[ATTEMPT], error.calls)
    return report


@contextlib.contextmanager
def _attempt_for(item: pytest.Item) -> Iterator[None]:
    stash = item.config.stash
    if _SANDBOX not in stash:
        stash[_SANDBOX] = new_sandbox()
        item.config.add_cleanup(stash[_SANDBOX].close)
    exercise = _exercise_of(item.path)
    path = item.config.getoption("answer")
    answer = Answer.read(path) if path else Answer.of(exercise.reference)
    with attempting(Contract(exercise), answer, stash[_SANDBOX]) as attempt:
        attempt.begin(item.name, seed="pytest")
        stash[ATTEMPT] = attempt
        yield
        del stash[ATTEMPT]


def _exercise_of(path: Path) -> Exercise:
    is_grader = path.name.startswith("test_")
    return Course(folder_around(path))[
        path.stem.removeprefix("test_") if is_grader else path.parent.name
    ]


def _fixture(name: str) -> Any:
    def provide(request: pytest.FixtureRequest) -> Any:
        return FIXTURES[name](request.config.stash[ATTEMPT])

    return pytest.fixture(provide, name=name)


student, reference, checks = _fixture("student"), _fixture("reference"), _fixture("checks")
rng, sizes = _fixture("rng"), _fixture("sizes")
