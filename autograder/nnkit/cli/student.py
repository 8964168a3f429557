"""The student's commands. Imports are lazy, so that each pays only for what it uses."""

import contextlib
import sys
from pathlib import Path

import click

from nnkit.cli import typed_language
from nnkit.cli.root import Group, course_option, json_option
from nnkit.cli.terminal import (
    columns,
    out_of,
    say,
    say_advice,
    say_json,
    say_news,
    say_next,
    say_verdict,
    short,
    show_file,
    wrapped,
)
from nnkit.errors import UserError
from nnkit.i18n import _, labelled, pick
lazy from nnkit import files
lazy from nnkit.cli.handin import hand_in
lazy from nnkit.course.answer import Answer
lazy from nnkit.engine.engine import Engine
lazy from nnkit.exchange import local_time
lazy from nnkit.result import FunctionResult, Result
lazy from nnkit.sandbox.interface import Sandbox
lazy from nnkit.sandbox.launch import new_sandbox
lazy from nnkit.student import fetch as fetching
lazy from nnkit.student import status as progress
lazy from nnkit.student import submit as submitting
lazy from nnkit.student.case import failing_call
lazy from nnkit.student.check import Checker, last_result
lazy from nnkit.student.check import check as check_now
lazy from nnkit.student.fetch import write_lesson
lazy from nnkit.student.hints import hints_for
lazy from nnkit.student.plot import plot as draw
lazy from nnkit.student.status import Progress
lazy from nnkit.student.submit import fetch_feedback
lazy from nnkit.student.workspace import AnswerFile, Workspace

group = Group()
target_argument = click.argument("target", metavar=_("[EX or FILE]"), required=False)


def _early_sandbox() -> Sandbox:
    """Started first of all, so that it warms up while the rest is imported."""
    return click.get_current_context().with_resource(contextlib.closing(new_sandbox()))


def _workspace(course: Path | None) -> Workspace:
    workspace = Workspace(Path.cwd(), course)
    say_news(workspace.course.news)
    return workspace


def _file(course: Path | None, target: str | None) -> tuple[Workspace, AnswerFile]:
    workspace = _workspace(course)
    file = workspace.find(target)
    workspace.bring_up_to_date(file)
    return workspace, file


@group.command(help=_("Write an exercise's file and its lesson. Never overwrites your work."))
@click.argument("name", metavar="EX")
@click.option("--notebook", is_flag=True, help=_("As a Jupyter notebook."))
@click.option("--refresh", is_flag=True, help=_("Copy in your earlier functions again."))
@course_option
def fetch(name: str, notebook: bool, refresh: bool, course: Path | None) -> None:
    workspace = _workspace(course)
    workspace.state.language = typed_language(sys.argv) or workspace.state.language
    workspace.state.course = str(course.resolve()) if course else workspace.state.course
    exercise = workspace.receive(name)
    path, new = fetching.fetch(workspace, exercise, notebook)
    if refresh and not new:
        file = workspace.find(exercise.id)
        sources, backup = fetching.refresh(workspace, file)
        text = _("Your functions from {names} were copied into {path}. The old file is {backup}.")
        say(text.format(names=", ".join(sources), path=short(file.path), backup=short(backup)))
        if file.path.suffix == ".ipynb":
            say(_("If it is open in Jupyter, choose File > Reload Notebook from Disk."), "yellow")
        return say_next(f"nnkit check {exercise.id}")
    say(exercise.heading, bold=True)
    if new:
        say(_("Write your answers in {path}").format(path=short(path)))
    else:
        say(_("{path} already exists, and was left as it is.").format(path=short(path)))
    if len(workspace.files(exercise.id)) > 1:
        say(_("You have two files for it: the one with more functions written counts."), "yellow")
    lesson = short(workspace.root / exercise.id / "lesson.html")
    say(_("Read the lesson in {path} (nnkit lesson opens it)").format(path=lesson))
    offered = workspace.names()
    if earlier := [n for n in exercise.outline.after if n in offered and not workspace.files(n)]:
        say(_("It builds on {names}.").format(names=", ".join(earlier)))
    return say_next(f"nnkit check {exercise.id}")


@group.command(help=_("Open an exercise's lesson in your browser."))
@target_argument
@course_option
def lesson(target: str | None, course: Path | None) -> None:
    workspace, file = _file(course, target)
    path = write_lesson(workspace, file.exercise)
    say(_("The lesson is in {path}").format(path=short(path)))
    show_file(path)
    say_next(f"nnkit check {file.exercise.id}")


def say_step_after(file: AnswerFile, result: Result) -> None:
    name, first = file.exercise.id, result.first_to_fix
    if first is None and result.unanswered:
        step = _("answer {name} in your file, then nnkit submit {exercise}")
        say_next(step.format(name=result.unanswered[0], exercise=name))
    elif first is None:
        say(_("All passed."), "green")
        say_next(f"nnkit submit {name}")
    elif first.untouched:
        step = _("write {name}, then nnkit check {exercise} (stuck? nnkit hint {exercise})")
        say_next(step.format(name=first.name, exercise=name))
    else:
        if first.status != "not_started":
            say(_("To run a failing call yourself: nnkit case {exercise}").format(exercise=name))
        step = _("fix {name}, then nnkit check {exercise} (stuck? nnkit hint {exercise})")
        say_next(step.format(name=first.name, exercise=name))


@group.command(help=_("Check your work, and see the first thing to fix."))
@target_argument
@json_option
@click.option("--watch", is_flag=True, help=_("Check again each time that you save."))
@course_option
def check(target: str | None, as_json: bool, watch: bool, course: Path | None) -> int:
    sandbox = _early_sandbox()
    workspace, file = _file(course, target)
    passed = False

    def locate(result: Result) -> list[FunctionResult | None]:
        if as_json:
            return list(result.functions)
        if watch:
            click.clear()
        say_verdict(file, result)
        return [result.first_to_fix]

    def show(result: Result) -> None:
        nonlocal passed
        passed = result.passed
        if as_json:
            say_json(result)
            return
        say_advice(result)
        say_step_after(file, result)
        if watch:
            say(_("Watching: save the file to check again. Ctrl+C stops."))

    checker = Checker(workspace, file, sandbox, locate)
    if watch:
        with contextlib.suppress(KeyboardInterrupt):
            checker.watch(show)
    else:
        show(checker.check())
    return 0 if passed else 1


@group.command(help=_("Print the smallest failing call, as Python that you can run."))
@target_argument
@course_option
def case(target: str | None, course: Path | None) -> None:
    sandbox = _early_sandbox()
    _home, file = _file(course, target)
    code = failing_call(Engine(file.exercise, sandbox), Answer.read(file.path), file.path.parent)
    # Nothing but Python goes to the output, so that it can be pasted or redirected whole.
    advice = _("Paste this below your functions, and run it.") if code else _("All passed.")
    say(f"# {advice}\n{code}".strip())


@group.command(help=_("Get a hint for the function that fails now."))
@target_argument
@course_option
def hint(target: str | None, course: Path | None) -> None:
    workspace, file = _file(course, target)
    result = last_result(workspace, file) or check_now(workspace, file)
    if not result.first_to_fix:
        return say_step_after(file, result)
    hints = hints_for(workspace, file.exercise, result.first_to_fix.name)
    if not hints.total:
        say(_("There is no hint for {name}.").format(name=hints.function))
    for number, text in enumerate(hints.shown, 1):
        title = _("Hint {number} of {total} for {name}")
        say(title.format(number=number, total=hints.total, name=hints.function), bold=True)
        say(wrapped(text) + "\n")
    more = _("nnkit check {exercise}, or nnkit hint {exercise} for the next one")
    step = more if len(hints.shown) < hints.total else "nnkit check {exercise}"
    return say_next(step.format(exercise=file.exercise.id))


@group.command(help=_("Draw a picture from your own functions."))
@target_argument
@course_option
def plot(target: str | None, course: Path | None) -> None:
    sandbox = _early_sandbox()
    _home, file = _file(course, target)
    path = file.path.with_name(f"{file.exercise.id}.png")
    step = f"nnkit check {file.exercise.id}"
    engine = Engine(file.exercise, sandbox)
    files.write(path, draw(engine, Answer.read(file.path), lambda _function: step))
    say(_("The picture is in {path}").format(path=short(path)))
    show_file(path)
    say_next(step)


@group.command(help=_("Check your work, then hand it in."))
@target_argument
@click.option("--late", is_flag=True, help=_("Even in place of work that was on time."))
@course_option
def submit(target: str | None, late: bool, course: Path | None) -> None:
    def agreed() -> bool:
        return late or (sys.stdin.isatty() and click.confirm(_("Hand it in all the same?")))

    workspace, file = _file(course, target)
    hand_in(workspace, file, agreed, f"nnkit submit {file.exercise.id} --late")


@group.command(help=_("Tie this folder to your class, to hand in and get feedback."))
@click.argument("place", metavar=_("FOLDER or LINK"))
@click.option(
    "--as", "student", metavar="ID", help=_("Your id in the class (default: your login).")
)
def join(place: str, student: str | None) -> None:
    workspace = _workspace(None)
    if place.lower().startswith(("http:", "https:")):
        name, student = submitting.join_server(workspace, place)
    else:
        member = submitting.join(workspace, Path(place), student)
        name, student = Path(member.exchange).name, member.student
    say(_("You joined {name} as {student}.").format(name=name, student=student))
    if workspace.is_served:
        say(_("Your teacher can see the code and the result of each check, and what you hand in."))
    say_next("nnkit status")


@group.command(help=_("See your progress, the due dates and what is next."))
@course_option
def status(course: Path | None) -> None:
    workspace = _workspace(course)
    notice = progress.notice(workspace)
    rows = progress.rows(workspace, progress.due_dates(workspace, notice))
    for line in columns(_status_row(row, notice.timezone) for row in rows):
        say(line)
    released = [name for name in notice.released if name not in workspace.names()]
    for name in released:
        say("  " + _("{exercise} has been released by your teacher.").format(exercise=name))
    say()
    for path in workspace.course.settings.paths.values():
        if offered := [name for name in path.exercises if name in workspace.names()]:
            say(labelled(pick(path.title), ", ".join(offered)))
    say_next(progress.next_step(workspace, rows, notice))


def _status_row(row: Progress, zone: str) -> list[str]:
    if row.result:
        score = out_of(row.result.score, row.result.max_score)
    else:
        score = _("not checked") if row.fetched else "-"
    dates = [_("due {time}").format(time=local_time(row.due, zone))] if row.due else []
    for name in row.result.unanswered if row.result else ():
        dates.append(labelled(name, _("not answered")))
    if row.receipt:
        dates.append(_("handed in {time}").format(time=local_time(row.receipt.time, zone)))
    if row.changed_since_handed_in:
        dates.append(_("changed since"))
    return [row.exercise.id, row.exercise.title, score, ", ".join(dates)]


@group.command(help=_("Get the marks and comments that your teacher has returned."))
@click.argument("name", metavar="[EX]", required=False)
@course_option
def feedback(name: str | None, course: Path | None) -> None:
    workspace = _workspace(course)
    if not workspace.state.member:
        raise UserError(
            _("You have joined no class. Look on its web site, or run: nnkit join FOLDER")
        )
    names = [workspace.exercise(name).id] if name else workspace.names()
    pages = list(filter(None, (fetch_feedback(workspace, n) for n in names)))
    for page in pages:
        say(_("Your feedback is in {path}").format(path=short(page)))
    if pages:
        show_file(max(pages, key=lambda page: page.stat().st_mtime))
    else:
        say(_("Your teacher has returned no feedback yet."))
    say_next("nnkit status")


@group.command(help=_("Start an exercise again. Your work is kept in a backup."))
@target_argument
@course_option
def reset(target: str | None, course: Path | None) -> None:
    workspace, file = _file(course, target)
    backup = fetching.reset(workspace, file)
    text = _("{path} is a fresh skeleton. Your work is kept in {backup}")
    say(text.format(path=short(file.path), backup=short(backup)))
    say_next(f"nnkit check {file.exercise.id}")
