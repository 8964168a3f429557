import contextlib
import os
import shutil
import sysconfig

import pytest
from hypothesis import settings
from support import ROOT

from nnkit.classroom.create import Choices, create
from nnkit.course.model import Course
from nnkit.sandbox.launch import new_sandbox

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def environment(tmp_path_factory):
    """English, this venv's commands, and nothing of the developer's own Jupyter."""
    home = tmp_path_factory.mktemp("jupyter")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NNKIT_LANG", "en")
        patch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
        for name in ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"):
            patch.setenv(name, str(home / name))
        # jsonschema does without this package, whose import is half of nbgrader's start.
        (home / "rfc3987_syntax.py").write_text("raise ImportError")
        patch.setenv("PYTHONPATH", str(home), prepend=os.pathsep)
        for name in ("NNKIT_COURSE", "PYTHONDONTWRITEBYTECODE", "NO_COLOR", "DISPLAY"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="session")
def sandbox():
    with contextlib.closing(new_sandbox()) as started:
        yield started


@pytest.fixture(scope="session")
def confined():
    with contextlib.closing(new_sandbox(confined=True)) as started:
        yield started


@pytest.fixture(scope="session")
def new_class(environment):
    def make(parent, course=ROOT):
        choices = Choices(exchange=parent / "exchange", timezone="Europe/Paris")
        classroom = create(parent / "maths", Course(course), choices).classroom
        if chosen := os.environ.get("NNKIT_SANDBOX"):  # "wasm" runs any test of a class there
            classroom.change_setting(["sandbox"], chosen)
        return classroom.root

    return make


@pytest.fixture
def room(new_class, tmp_path):
    return new_class(tmp_path)


@pytest.fixture
def own_course(tmp_path):
    """A copy of the course that a test may change."""
    copy = tmp_path / "course"
    for name in ("exercises", "solutions", "datasets", "autograder/graders"):
        shutil.copytree(ROOT / name, copy / name)
    shutil.copy(ROOT / "course.toml", copy)
    return copy


@pytest.fixture(scope="module")
def browser():
    from browser import chromium

    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    from browser import new_profile

    yield new_profile(browser)
    for context in browser.contexts:
        context.close()


@pytest.fixture
def desk(tmp_path):
    """A student's folder, with the kind of name that students give."""
    folder = tmp_path / "Mes devoirs d'été"
    folder.mkdir()
    return folder
