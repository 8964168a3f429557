"""Pictures drawn from the student's own functions, through the engine."""

import io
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
    """A PNG image. The exercise's plot.py draws it; its NEEDS lists what must be right first."""
    exercise = engine.exercise

    def not_right(function: str) -> UserError:
        message = _("The picture needs {name}, which is not right yet. Next: {step}")
        return UserError(message.format(name=function, step=how_to_check(function)))

    if not (exercise.public / "plot.py").exists():
        message = _("{exercise} has no picture. Next: nnkit check {exercise}")
        raise UserError(message.format(exercise=exercise.id))
    module = load_module(exercise.public / "plot.py")
    needs = getattr(module, "NEEDS", exercise.functions)
    for function in engine.mark(answer, only=needs).functions:
        if function.name in needs and not function.passed:
            raise not_right(function.blames or function.name)
    from matplotlib.figure import Figure

    figure, image = Figure(layout="constrained"), io.BytesIO()
    with attempting(engine.contract, answer, engine.sandbox, TIME_SHARE) as attempt:
        try:
            module.draw(figure, attempt.student, engine.contract.checks, _say)
        except Failure as failure:
            raise not_right(failure.calls[0].function) from None
    figure.savefig(image, format="png", dpi=110)
    return image.getvalue()


def _say(**text: str) -> str:
    return pick(text)
