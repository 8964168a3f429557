"""The fast tier: the whole engine, in this interpreter, with no process to start."""

import functools

import pytest
from support import COURSE

from nnkit.engine.engine import Engine
from nnkit.sandbox.inline import InlineSandbox


@pytest.fixture(scope="session")
def engine():
    return functools.cache(lambda name, secret=None: Engine(COURSE[name], InlineSandbox(), secret))
