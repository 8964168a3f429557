"""An exercise's live picture, drawn by its live.py from the student's functions."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from nnkit import live
from nnkit.contract.attempt import attempting
from nnkit.contract.call import Failure
from nnkit.course.answer import Answer
from nnkit.course.model import load_module
from nnkit.engine.engine import Engine
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.student.plot import TIME_SHARE, first_not_right, say


class Showing:
    """One picture, for as long as the student's code stays the same."""

    def __init__(self, engine: Engine, answer: Answer) -> None:
        module = load_module(engine.exercise.public / live.FILENAME)
        if name := first_not_right(engine, answer, module):
            raise _not_right(name)
        self.stack = contextlib.ExitStack()
        self.attempt = self.stack.enter_context(
            attempting(engine.contract, answer, engine.sandbox, TIME_SHARE)
        )
        with _naming_the_function():
            self.picture = module.Picture(self.attempt.student, engine.contract.checks, say)
        self.frames: Iterator[list[live.View]] = iter(())

    def begin(self, values: Mapping[str, Any], changed: str) -> None:
        """`values` are the controls' as the page has them, and `changed` is the one just used."""
        for control in self.picture.controls:
            control.value = values.get(control.name, control.value)
        self.frames = self.picture.frames(changed)

    def next_frame(self) -> dict[str, Any]:
        self.attempt.runner.use(None)  # a new allowance: there is no end to a picture's calls
        with _naming_the_function(), np.errstate(all="ignore"):
            views = next(self.frames, None)
        return {"controls": self.picture.controls, "views": views}


@contextlib.contextmanager
def _naming_the_function() -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise _not_right(failure.calls[0].function) from None


def _not_right(function: str) -> UserError:
    return UserError(_("The picture needs {name}, which is not right yet.").format(name=function))
