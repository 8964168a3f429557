"""Pictures drawn from the student's own functions, through the engine."""

import io
import types
from collections.abc import Callable

from nnkit.contract.attempt import attempting
from nnkit.contract.call import Failure
from nnkit.course.answer import Answer
from nnkit.course.model import load_module
from nnkit.engine.engine import Engine
from nnkit.errors import UserError
from nnkit.i18n import _, pick

TIME_SHARE = 60  # a picture may train a network for thousands of epochs


def plot(engine: Engine, answer: Answer, how_to_check: Callable[[str], str]) -> bytes:
    """A PNG image. The exercise's plot.py draws it."""
    exercise = engine.exercise

    def not_right(function: str) -> UserError:
        message = _("The picture needs {name}, which is not right yet. Next: {step}")
        return UserError(message.format(name=function, step=how_to_check(function)))

    if not (exercise.public / "plot.py").exists():
        message = _("{exercise} has no picture. Next: nnkit check {exercise}")
        raise UserError(message.format(exercise=exercise.id))
    module = load_module(exercise.public / "plot.py")
    if name := first_not_right(engine, answer, module):
        raise not_right(name)
    from matplotlib.figure import Figure

    figure, image = Figure(layout="constrained"), io.BytesIO()
    with attempting(engine.contract, answer, engine.sandbox, TIME_SHARE) as attempt:
        try:
            module.draw(figure, attempt.student, engine.contract.checks, say)
        except Failure as failure:
            raise not_right(failure.calls[0].function) from None
    figure.savefig(image, format="png", dpi=110)
    return image.getvalue()


def first_not_right(engine: Engine, answer: Answer, module: types.ModuleType) -> str | None:
    """Of the functions in the module's NEEDS, or else of all."""
    needs = getattr(module, "NEEDS", engine.exercise.functions)
    functions = engine.mark(answer, only=needs).functions
    return next((f.blames or f.name for f in functions if f.name in needs and not f.passed), None)


def say(**text: str) -> str:
    return pick(text)
