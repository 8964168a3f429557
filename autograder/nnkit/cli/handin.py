"""Handing in, as a terminal and a notebook both tell it."""

from collections.abc import Callable

from nnkit.cli.terminal import say, say_advice, say_next, say_verdict
from nnkit.errors import GradingFault, UserError
from nnkit.exchange import local_time
from nnkit.i18n import _
from nnkit.student import status, submit
from nnkit.student.check import check
from nnkit.student.workspace import AnswerFile, Workspace


def hand_in(
    workspace: Workspace, file: AnswerFile, agreed: Callable[[], bool], insist: str
) -> None:
    """Late work replaces timely work only if `agreed`. `insist` is how to say so beforehand."""
    name = file.exercise.id
    file.exercise = workspace.receive(name)
    passed = _check(workspace, file)
    if workspace.state.member:
        _send(workspace, file, passed, agreed, insist)
    elif workspace.bundle_path(name).exists():
        text = _(
            "Nothing was sent: this exercise came from nbgrader. To hand it in, press Submit in "
            "Jupyter's Assignments tab, or run: nbgrader submit {name}"
        )
        say(text.format(name=name), "yellow")
    else:
        say(_("Nothing was sent: you have joined no class."), "yellow")
        say(_("To hand in, upload this one file: {path}").format(path=file.path.resolve()))
    if passed != file.exercise.functions:
        say_next(_("improve it, then nnkit submit {exercise} again").format(exercise=name))
    else:
        after = status.following(workspace, name)
        say_next(f"nnkit fetch {after}" if after else "nnkit status")


def _check(workspace: Workspace, file: AnswerFile) -> list[str]:
    """The functions that pass."""
    try:
        result = check(workspace, file)
    except GradingFault as fault:  # a check that cannot run must not make the work late
        say(str(fault), "yellow")
        return []
    say_verdict(file, result)  # with no search for the line, which could make the work late
    say_advice(result)
    if not result.started:
        say(_("You have not started this exercise: as it is, it scores 0."), "yellow")
    return [function.name for function in result.functions if function.passed]


def _send(
    workspace: Workspace,
    file: AnswerFile,
    passed: list[str],
    agreed: Callable[[], bool],
    insist: str,
) -> None:
    assert workspace.state.member
    notice, student = status.notice(workspace), workspace.state.member.student
    due, zone = notice.due_for(student).get(file.exercise.id), notice.timezone
    if due and submit.replaces_timely_work(workspace, file, due):
        text = _("It was due {time}. This would replace the work that you handed in on time.")
        say(text.format(time=local_time(due, zone)), "yellow")
        if not agreed():
            message = _("Nothing was sent. To replace it all the same: {command}")
            raise UserError(message.format(command=insist))
    earlier = submit.first_receipt(workspace, file)
    receipt = submit.hand_in(workspace, file, passed)
    text = _("Handed in {file} as {student} at {time}. Receipt: {code}")
    time = local_time(receipt.time, zone)
    say(
        text.format(file=receipt.file, student=student, time=time, code=receipt.digest[:8]), "green"
    )
    if earlier:
        text = _("It is the code that you handed in at {time}, and counts from then.")
        say(text.format(time=local_time(earlier.time, zone)))
    if due and (earlier or receipt).time > due:
        text = _("That is after the due date, {time}: unless you have an extension, it is late.")
        say(text.format(time=local_time(due, zone)), "yellow")
