"""The teacher's commands. All but `init` run inside the class folder."""

from pathlib import Path

import click

from nnkit.cli import deciding, serving, tables
from nnkit.cli.in_class import exercise_argument, opened_class, optional_exercise
from nnkit.cli.root import PATH, Group, course_option, json_option
from nnkit.cli.terminal import say, say_next, short, show_file
from nnkit.errors import UserError
from nnkit.i18n import _
lazy from nnkit import files
lazy from nnkit.authoring.own import open_course
lazy from nnkit.classroom import decisions, publish, update
lazy from nnkit.classroom.create import Choices, create
lazy from nnkit.classroom.folder import Classroom
lazy from nnkit.classroom.intake.collect import collect as collect_all
lazy from nnkit.classroom.outputs import sending
lazy from nnkit.classroom.release import release as release_one
lazy from nnkit.classroom.rules import holds
lazy from nnkit.course.model import folder_around
lazy from nnkit.lms.sheet import SUFFIXES

group = Group("class", help=_("For teachers: release, collect, grade and export."))


@group.command(help=_("Make a class folder, or adopt an nbgrader course."))
@click.argument("folder", type=PATH, metavar="DIR")
@course_option
@click.option(
    "--exchange", type=PATH, help=_("A folder that students can reach (default: beside DIR).")
)
@click.option(
    "--timezone", metavar="ZONE", help=_("Such as Europe/Paris (default: this machine's).")
)
@click.option("--roster", type=PATH, help=_("A list of the students, to see who is missing."))
@click.option(
    "--assistants", metavar="GROUP", default="", help=_("A Unix group that may grade too.")
)
def init(
    folder: Path,
    course: Path | None,
    exchange: Path | None,
    timezone: str | None,
    roster: Path | None,
    assistants: str,
) -> None:
    if (folder / "class.toml").exists() and not course:
        course = folder / Classroom(folder).settings.course
    chosen = open_course(course or folder_around(Path.cwd()))
    tables.say_warnings(chosen.news)
    state = create(folder, chosen, Choices(exchange, timezone, assistants, roster))
    classroom, settings = state.classroom, state.classroom.settings
    text = _("The class folder is {path} (language {language}, time zone {zone}: see class.toml).")
    say(text.format(path=classroom.root, language=settings.language, zone=settings.timezone))
    say(
        _('Students who share this drive run: nnkit join "{path}"').format(
            path=classroom.exchange.folder
        )
    )
    if taken := [name for name in chosen.exercises if classroom.is_taken(name)]:
        say(
            _("Your own assignments keep these names: {names}.").format(names=", ".join(taken)),
            "yellow",
        )
    if classroom.has_late_plugin and not settings.late.replaces_nbgraders:
        say(holds.late_plugin(), "yellow")
    tables.say_warnings(state.warnings)
    step = _('cd "{path}", then nnkit class release EX, or nnkit class collect EX DOWNLOAD.zip')
    say_next(step.format(path=folder))


@group.command(help=_("Hand an exercise out through the exchange, or move its due date."))
@exercise_argument
@click.option(
    "--due", metavar="WHEN", help=_('Such as "2027-03-15 23:59", in the class\'s time zone.')
)
@click.option(
    "--group", "team", metavar="NAME", help=_("The date is for this group of the roster.")
)
@click.option("--undo", is_flag=True, help=_("Take it back. Students' work is kept."))
def release(name: str, due: str | None, team: str | None, undo: bool) -> None:
    if undo:
        return _withdraw(name)
    if team and not due:
        raise UserError(_("--group goes with --due. Give that too."))
    with opened_class() as state:
        exercise = state.classroom.exercise(name)
        if due:
            decisions.set_due(state, exercise, due, team)
        release_one(state.classroom, exercise)
        updated = update.update(state, exercise)
    say(_("{name} is released. Students run: nnkit fetch {name}").format(name=exercise.id))
    tables.say_due_dates(state.classroom.settings, exercise.id)
    tables.say_moved(updated.moved)
    return say_next(f"nnkit class collect {exercise.id}")


def _withdraw(name: str) -> None:
    with opened_class() as state:
        exercise = state.classroom.exercise(name)
        decisions.withdraw(state, exercise)
        update.update(state, exercise)
    say(_("{name} is no longer released.").format(name=exercise.id))


@group.command(help=_("Take in the work: from the exchange, an LMS's zip, or a folder."))
@exercise_argument
@click.argument("path", type=PATH, metavar="[PATH]", required=False)
@click.option(
    "--worksheet", type=PATH, help=_("Moodle's grading worksheet, for times and addresses.")
)
def collect(name: str, path: Path | None, worksheet: Path | None) -> None:
    if worksheet and not path:
        raise UserError(_("--worksheet goes with Moodle's zip. Name that too."))
    with opened_class() as state:
        exercise = state.classroom.exercise(name)
        update.catch_up(state, exercise)
        outcome = collect_all(state, exercise, path, worksheet)
        updated = update.update(state, exercise)
    tables.say_collected(exercise.id, outcome, updated)
    tables.say_doubts(decisions.in_doubt(state))
    has_work = any(standing.exists for standing in updated.standings.values())
    say_next(f"nnkit class {'grade' if has_work else 'collect'} {exercise.id}")


@group.command(
    help=_("Grade into nbgrader's gradebook, and write a feedback page for each student.")
)
@exercise_argument
@click.option("--student", metavar="ID", help=_("This student alone."))
@click.option("--force", is_flag=True, help=_("Also what has not changed."))
@json_option
def grade(name: str, student: str | None, force: bool, as_json: bool) -> int:
    with opened_class() as state:
        (exercise,) = state.chosen(name)
        only = None
        if student:
            update.catch_up(state, exercise)
            only = {found.id for found in state.with_hand_in(student, exercise.id)}
        updated = update.grade(state, exercise, only, force, tables.progress)
    faults = tables.say_graded(updated, only, as_json)
    if not as_json:
        step = _("nnkit class report {name}, then return or export")
        say_next(("nnkit class grade {name}" if faults else step).format(name=exercise.id))
    return 2 if faults else 0


@group.command("return", help=_("Send the feedback through the exchange, or zip it for the LMS."))
@exercise_argument
@click.option("-o", "--output", type=PATH, help=_("The zip to write (default: EX-feedback.zip)."))
def return_(name: str, output: Path | None) -> int:
    with opened_class() as state:
        classroom, (exercise,) = state.classroom, state.chosen(name)
        archive = output or classroom.root / f"{exercise.id}-feedback.zip"
        classroom.require_output(archive, ".zip")
        standings = update.grade(state, exercise, progress=tables.progress).standings.values()
        sent = sending.through_exchange(classroom, standings)
        served = sending.through_server(classroom, standings)
        zipped = sending.for_the_zip(classroom, standings)
        if zipped or archive.exists():  # an earlier one must not be uploaded in its place
            files.write(archive, files.zipped(zipped), classroom.file_mode)
    if sent:
        text = _("Pages sent through the exchange: {count}. Students run: nnkit feedback")
        say(text.format(count=len(sent)))
    if served:
        say(_("Pages returned on the class server: {count}.").format(count=len(served)))
    if zipped:
        text = _("Pages in {path}: {count}. Upload it to the LMS after the marks.")
        say(text.format(count=len(zipped), path=short(archive)))
    held = [(standing.student.label, standing.held) for standing in standings if standing.held]
    tables.say_held(held)
    say_next("nnkit class report" if zipped else f"nnkit class export {exercise.id} -o marks.csv")
    return 2 if held else 0


@group.command(help=_("See who needs help, and what to teach again."))
@optional_exercise
@click.option("-o", "--output", type=PATH, help=_("The page to write (default: report.html)."))
def report(name: str | None, output: Path | None) -> None:
    with opened_class() as state:
        path = output or state.classroom.root / "report.html"
        state.classroom.require_output(path, ".html")
        found = publish.report(state, name, tables.progress)
        files.write(path, found.page(), state.classroom.file_mode)
    tables.say_report(found)
    say(_("The whole report is in {path}").format(path=short(path)))
    show_file(path)
    graded = [picture.exercise.id for picture in found.pictures if picture.graded]
    say_next(f"nnkit class return {graded[-1]}" if graded else "nnkit class collect EX")


@group.command(help=_("Write the marks as a table, or into your own file of names."))
@optional_exercise
@click.option(
    "--into", type=PATH, help=_("Moodle's worksheet, Canvas's gradebook, or a list of your own.")
)
@click.option("--column", metavar="TITLE", help=_("The column to fill, if its title lacks EX."))
@click.option("--replace", is_flag=True, help=_("Also the marks that someone else typed there."))
@click.option("-o", "--output", type=PATH, required=True, help=_("The file to write."))
def export(
    name: str | None, into: Path | None, column: str | None, replace: bool, output: Path
) -> int:
    if into and into.exists() and output.exists() and output.samefile(into):
        raise UserError(_("Give the output another name, so that your own file is kept."))
    with opened_class() as state:
        state.classroom.require_output(output, *SUFFIXES)
        if into:
            done = publish.into(state, name, into, column, replace, output.suffix, tables.progress)
        else:
            done = publish.plain(state, name, output.suffix, tables.progress)
        files.write(output, done.data, state.classroom.file_mode)
    say(_("Marks written to {path}: {count}.").format(count=done.count, path=output))
    for sentence in done.filled:
        say(sentence)
    tables.say_remarks(done.remarks)
    if state.roster:
        tables.say_doubts([student for student in decisions.in_doubt(state) if not student.maybe])
    tables.say_held(done.held)
    step = _("upload it to the LMS, then nnkit class return {name}")
    to_upload = done.for_an_lms and done.count and name in state.classroom.course.exercises
    say_next(step.format(name=name) if to_upload else "nnkit class report")
    return 2 if done.held else 0


for command in (deciding.extend, deciding.mark, deciding.drop, deciding.identify):
    group.add_command(command)
group.add_command(serving.serve)
group.add_command(serving.invite)
