"""`check`, as it is told to a student who has run their file."""

import functools
from pathlib import Path

from nnkit.cli.terminal import complain, say, say_advice, say_next, say_verdict
from nnkit.errors import UserError
from nnkit.i18n import _, speaking
from nnkit.result import FunctionResult, Result
from nnkit.student.check import check
from nnkit.student.workspace import AnswerFile, Workspace


def check_file(name: str, exercise: str, language: str) -> None:
    path = Path(name).resolve()
    with speaking(language):
        try:
            workspace = Workspace(path.parent)
            file = AnswerFile(workspace.exercise(exercise), path)
            workspace.bring_up_to_date(file)
            result = check(workspace, file, functools.partial(_verdict_first, file))
        except UserError as error:
            return complain(str(error))
        say_advice(result)
        if first := result.first_to_fix:
            return say_next(_("work on {name}, then run this file again").format(name=first.name))
        if result.unanswered:
            step = _("answer {name} in your file, then nnkit submit {exercise}")
            return say_next(step.format(name=result.unanswered[0], exercise=exercise))
        say(_("All passed."), "green")
        return say_next(f"nnkit submit {exercise}")


def _verdict_first(file: AnswerFile, result: Result) -> list[FunctionResult | None]:
    say_verdict(file, result)
    return [result.first_to_fix]
