"""The fast tier: the whole engine, in this interpreter, with no process to start."""

import functools

import pytest
from support import COURSE, write_files

from nnkit.authoring.build import build
from nnkit.course.model import Course
from nnkit.engine.engine import Engine
from nnkit.sandbox.inline import InlineSandbox


@pytest.fixture(scope="session")
def engine():
    return functools.cache(lambda name, secret=None: Engine(COURSE[name], InlineSandbox(), secret))


@pytest.fixture(scope="session")
def own_engine(tmp_path_factory):
    """Builds a teacher's exercise, with no known mistakes."""

    def make(reference, grader, functions):
        points = ", ".join(f"{name} = 1" for name in functions)
        files = {
            "course.toml": 'format = 1\nlanguages = ["en"]\n[exercises.own]\n'
            f'title = {{ en = "Own" }}\npoints = {{ {points} }}',
            "exercises/own/skeleton.en.py": reference,
            "exercises/own/lesson.en.md": "# Own",
            "solutions/own/reference.py": reference,
            "autograder/graders/test_own.py": grader,
        }
        exercise = Course(write_files(tmp_path_factory.mktemp("own"), files))["own"]
        build(exercise)
        return Engine(exercise, InlineSandbox())

    return make
