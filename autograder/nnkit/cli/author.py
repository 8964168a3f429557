"""The commands of a course's authors."""

from pathlib import Path

import click

from nnkit.cli.root import PATH, Group, course_option
from nnkit.cli.terminal import say, say_news, say_next, short
from nnkit.i18n import LANGUAGES, _
lazy from nnkit.authoring import variants
lazy from nnkit.authoring.build import build as build_one
lazy from nnkit.authoring.new import scaffold
lazy from nnkit.authoring.own import create, open_course
lazy from nnkit.authoring.pack import pack as pack_all
lazy from nnkit.authoring.verify import faults, survivors
lazy from nnkit.course.model import Course, Exercise, folder_around
lazy from nnkit.site.build import write

group = Group("course", help=_("For authors: write, verify and pack exercises."))
names_argument = click.argument("names", metavar="[EX]...", nargs=-1)


def _course(path: Path | None) -> Course:
    course = open_course(path or folder_around(Path.cwd()))
    say_news(course.news)
    return course


def _exercises(path: Path | None, names: tuple[str, ...]) -> list[Exercise]:
    course = _course(path)
    return [course[name] for name in names or course.settings.exercises]


@group.command(help=_("Start a course of your own, on top of this one."))
@click.argument("folder", type=PATH, metavar="DIR")
@course_option
def init(folder: Path, course: Path | None) -> None:
    create(folder, _course(course))
    _course(folder)
    say(_("Wrote {path}").format(path=folder / "course.toml"))
    say_next(_("edit it; then, in {path}, run: nnkit course verify").format(path=folder))


@group.command(help=_("Add an exercise that works at once, for you to change."))
@click.argument("name", metavar="EX")
@click.option("--only", type=click.Choice(LANGUAGES), help=_("Write it in this language alone."))
@course_option
def new(name: str, only: str | None, course: Path | None) -> None:
    for path in scaffold(_course(course), name, [only] if only else list(LANGUAGES)):
        say(f"  {short(path)}")
    step = _("edit these files, then nnkit course build {name} and nnkit course verify {name}")
    say_next(step.format(name=name))


@group.command(help=_("Store the visible cases and typeset the lessons, after any change."))
@names_argument
@course_option
def build(names: tuple[str, ...], course: Path | None) -> None:
    opened = open_course(course or folder_around(Path.cwd()))
    for name in names or opened.settings.exercises:
        exercise = opened[name]
        cases = build_one(exercise)
        text = _("{exercise}: kinds of case: {kinds}; mistakes with their own message: {mistakes}")
        say(text.format(exercise=exercise.id, kinds=len(cases.kinds), mistakes=len(cases.mistakes)))
    say_news(opened.news)  # last, since a failed build would be said twice
    say_next(" ".join(["nnkit course verify", *names]))


@group.command(help=_("Prove the graders against the right answers and the known mistakes."))
@names_argument
@click.option(
    "--secrets", type=click.IntRange(1), default=5, help=_("How many class secrets to try (5).")
)
@course_option
def verify(names: tuple[str, ...], secrets: int, course: Path | None) -> int:
    sound, exercises = True, _exercises(course, names)
    for exercise in exercises:
        found = faults(exercise, secrets)
        for fault in found:
            say(f"{exercise.id}: {fault}", "red")
        if not found:
            say(_("{exercise}: verified").format(exercise=exercise.id), "green")
            _say_strength(exercise)
        sound = sound and not found
    if not sound:
        say_next(" ".join([_("correct these, then nnkit course build"), *names]))
        return 1
    step = _("nnkit class release {name}, or for an LMS, nnkit course pack")
    say_next(step.format(name=exercises[0].id) if exercises else "nnkit course new")
    return 0


def _say_strength(exercise: Exercise) -> None:
    tried, alive = survivors(exercise)
    text = _(
        "Known mistakes tried: {known}. Small changes to the reference caught: {caught} of {tried}."
    )
    if unpaid := [name for name in exercise.parameters if name not in exercise.functions]:
        say("  " + _("In the skeleton, with no points: {names}.").format(names=", ".join(unpaid)))
    known = len(variants.read(exercise, "mistakes.py"))
    say("  " + text.format(known=known, caught=tried - len(alive), tried=tried))
    if alive:
        say("  " + _("These get full marks. If one is wrong, add a case that shows it:"), "yellow")
    for name in alive:
        say(f"    {name}")


@group.command(help=_("Write the course as a web site, with nothing for students to install."))
@names_argument
@click.option(
    "-o", "--output", type=PATH, default="site", help=_("A folder, or one file named FILE.html.")
)
@course_option
def site(names: tuple[str, ...], output: Path, course: Path | None) -> None:
    page = write(_exercises(course, names), output)
    say(_("Wrote {path}").format(path=page))
    if page == output:
        say_next(_("open it, or post it on your course's web site"))
    else:
        say_next(_("copy the folder {path} to any web server").format(path=output))


@group.command(help=_("Make one zip for students: their wheel and a page of instructions."))
@names_argument
@click.option(
    "-o", "--output", type=PATH, default="nnkit-students.zip", help=_("The file to write.")
)
@course_option
def pack(names: tuple[str, ...], output: Path, course: Path | None) -> None:
    pack_all(_exercises(course, names), output)
    say(_("Wrote {path}").format(path=output))
    say_next(_("post it on your course's web site"))
