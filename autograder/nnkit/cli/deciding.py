"""The teacher's commands about one student."""

import click

from nnkit.cli import tables
from nnkit.cli.in_class import exercise_argument, opened_class, student_argument
from nnkit.cli.root import Command
from nnkit.cli.terminal import say, say_next
from nnkit.errors import UserError
from nnkit.i18n import _, labelled
lazy from nnkit.classroom import decisions, manual, update
lazy from nnkit.exchange import local_time
lazy from nnkit.lms.sheet import number


@click.command(cls=Command, help=_("Give one student a later due date."))
@exercise_argument
@student_argument
@click.argument("until", metavar="WHEN")
def extend(name: str, student: str, until: str) -> None:
    with opened_class() as state:
        exercise, settings = state.classroom.exercise(name), state.classroom.settings
        decisions.extend(state, exercise, student, settings.moment(until))
        updated = update.update(state, exercise)
    time = local_time(settings.moment(until), settings.timezone)
    say(
        _("For {student}, {name} is due {time}.").format(
            student=student, name=exercise.id, time=time
        )
    )
    tables.say_moved(updated.moved)
    say_next(f"nnkit class collect {exercise.id}")


@click.command(
    cls=Command, help=_("Give one student your own total. No late penalty comes off it.")
)
@exercise_argument
@student_argument
@click.argument("total", metavar="POINTS", required=False)
@click.option("--comment", metavar="TEXT", help=_("For the feedback page and the exports."))
@click.option("--clear", is_flag=True, help=_("Go back to the automatic mark."))
@click.option("--question", metavar="NAME", help=_("Mark this written question alone."))
def mark(
    name: str,
    student: str,
    total: str | None,
    comment: str | None,
    clear: bool,
    question: str | None,
) -> None:
    points = None if total is None else number(total)
    if (points is None) != clear or (clear and total):
        raise UserError(_("Give the points as a number, such as 7.5, or else --clear."))
    with opened_class() as state:
        exercise = state.classroom.exercise(name)
        if question:
            manual.mark_question(state, exercise, student, question, points, comment)
        else:
            manual.mark(state, exercise, student, points, comment)
        updated = update.update(state, exercise)
        tables.say_standings(updated.standings[s] for s in state.students(student, exercise.id))
    say_next(_("nnkit class return {name}, or export").format(name=exercise.id))


@click.command(cls=Command, help=_("Set a student's newest hand-in aside. Its file is kept."))
@exercise_argument
@student_argument
@click.option("--hand-in", "code", metavar="CODE", help=_("This one instead of the newest."))
@click.option("--undo", is_flag=True, help=_("Bring back what was set aside."))
def drop(name: str, student: str, code: str | None, undo: bool) -> None:
    with opened_class() as state:
        exercise = state.classroom.exercise(name)
        ids = decisions.drop(state, exercise, student, code, undo)
        updated = update.update(state, exercise)
    for given in ids:
        for found in state.people.with_id(given):
            tables.say_versions(updated.standings[found])
    tables.say_moved(updated.moved)
    say_next(f"nnkit class grade {exercise.id}")


@click.command(cls=Command, help=_("Say who a name is: one student, or the members of a group."))
@click.argument("student", metavar="[ID]", required=False)
@click.argument("others", metavar="[STUDENT]...", nargs=-1)
@click.option("--apart", is_flag=True, help=_("ID is someone else than those suggested."))
@click.option("--suggested", is_flag=True, help=_("Accept every name that fits one student alone."))
def identify(student: str | None, others: tuple[str, ...], apart: bool, suggested: bool) -> None:
    if bool(student) != (bool(others) != apart) or (student and suggested):
        raise UserError(_("After ID, name the student that it is, or else give --apart."))
    with opened_class() as state:
        for exercise in state.with_work():
            update.catch_up(state, exercise)
        if student:
            decisions.identify(state, student, others)
            say(labelled(student, ", ".join(others) or _("someone of their own")))
        if suggested:
            for doubtful, meant in decisions.accept_suggestions(state):
                say(labelled(doubtful.label, meant.name))
        for exercise in state.with_work():
            tables.say_moved(update.update(state, exercise).moved)
    if not tables.say_doubts(decisions.in_doubt(state)):
        say(_("Nobody is in doubt."))
    say_next("nnkit class report")
