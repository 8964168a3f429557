"""How a class's marks and its picture look in the terminal."""

import sys
from collections.abc import Iterable

import click
lazy from msgspec import to_builtins

from nnkit.cli.terminal import columns, complain, out_of, say, say_json
from nnkit.i18n import _, labelled, points
lazy from nnkit.classroom.intake.collect import Collected
lazy from nnkit.classroom.outputs.account import duration
lazy from nnkit.classroom.outputs.report import Report
lazy from nnkit.classroom.rules import holds
lazy from nnkit.classroom.rules.people import Student
lazy from nnkit.classroom.rules.standing import Standing, is_missing
lazy from nnkit.classroom.settings import Settings
lazy from nnkit.classroom.update import Updated
lazy from nnkit.exchange import local_time


def say_remarks(remarks: Iterable[tuple[str, str]]) -> None:
    for line in columns(remarks):
        say(line, "yellow")


def say_warnings(warnings: list[str]) -> None:
    for warning in dict.fromkeys(warnings):
        say(warning, "yellow", err=True)


def say_held(held: list[tuple[str, str]]) -> None:
    if held:
        say(_("Marks held back:"), "red")
        say_remarks(held)


def say_moved(moved: list[tuple[str, float, float]]) -> None:
    if moved:
        say(_("Marks that moved:"), bold=True)
        say_remarks([(label, f"{points(old)} -> {points(new)}") for label, old, new in moved])


def say_doubts(students: list[Student]) -> bool:
    for student in students:
        say(holds.doubt(student) if student.maybe else holds.not_on_roster(student), "yellow")
    if sum(len(student.maybe) == 1 for student in students) > 1:
        say(_("To accept all that have one suggestion: nnkit class identify --suggested"))
    return bool(students)


def progress(done: int, total: int) -> None:
    text = _("Graded {done} of {total}").format(done=done, total=total)
    if sys.stderr.isatty():
        click.echo(f"\r{text}", err=True, nl=done == total)
    elif done == total:
        click.echo(text, err=True)


def say_due_dates(settings: Settings, exercise: str) -> None:
    def shown(written: object) -> str:
        return local_time(settings.moment(written), settings.timezone)

    if exercise in settings.due:
        say(_("It is due {time}.").format(time=shown(settings.due[exercise])))
    for name, written in settings.group_due.get(exercise, {}).items():
        text = _("For {student}, {name} is due {time}.")
        say(text.format(student=name, name=exercise, time=shown(written)))


def say_collected(exercise: str, outcome: Collected, updated: Updated) -> None:
    text = _("{name}: new: {new}; replaced: {replaced}; unchanged: {unchanged}.")
    new, replaced, unchanged = map(len, (outcome.new, outcome.replaced, outcome.unchanged))
    say(text.format(name=exercise, new=new, replaced=replaced, unchanged=unchanged))
    standings, changed = updated.standings, {*outcome.new, *outcome.replaced}
    remarks = [
        (student.label, remark)
        for student, standing in standings.items()
        if student.id in changed or standing.history.unsure or standing.is_draft
        for remark in holds.remarks(standing)
    ]
    say_remarks([*outcome.remarks, *remarks])
    if any(s.hand_in and s.due and not s.history.time for s in standings.values()):
        say(_("Work with no time gets no late penalty. For Moodle, add --worksheet."), "yellow")
    say_moved(updated.moved)
    if missing := [student.name for student in standings if is_missing(standings, student)]:
        say(_("Nothing from: {names}").format(names=", ".join(sorted(missing))))


def say_graded(updated: Updated, only: set[str] | None, as_json: bool) -> bool:
    """Says whether anyone could not be graded."""
    standings = [s for s in updated.standings.values() if s.exists]
    standings = [s for s in standings if only is None or s.student.id in only]
    graded = [standing for standing in standings if standing.own_total is None]
    faults = {s: updated.run.faults.get(s.hand_in.answer) for s in graded if s.hand_in}
    if as_json:
        say_json([_as_json(standing, faults.get(standing)) for standing in standings])
    else:
        say_standings(standing for standing in standings if not faults.get(standing))
        if not updated.run.count:
            say(_("No work and no grader has changed, so no code was run."))
        say_moved(updated.moved)
    for standing, fault in faults.items():
        if fault:
            text = _("{student} was not graded: {cause}")
            complain(text.format(student=standing.student.label, cause=fault))
    return any(faults.values())


def _as_json(standing: Standing, fault: str | None) -> dict[str, object]:
    found: dict[str, object] = {"student": standing.student.label, "id": standing.student.id}
    if standing.result and not fault:
        found |= to_builtins(standing.result)
    else:
        found |= {"exercise": standing.exercise.id, "score": None, "functions": []}
    found |= {"late": standing.late, "penalty": standing.penalty, "total": standing.total}
    if standing.held:
        found["held"] = standing.held
    if fault:
        found["error"] = fault
    return found


def say_standings(standings: Iterable[Standing]) -> None:
    rows, held = [], []
    for standing in standings:
        label = standing.student.label
        total = "-" if standing.total is None else out_of(standing.total, standing.most)
        rows.append([label, total, "; ".join(_in_short(standing))])
        held += [(label, standing.held)] if standing.held else []
    say("\n".join(columns(rows)))
    say_held(held)


def _in_short(standing: Standing) -> list[str]:
    first = standing.result.first_to_fix if standing.result else None
    found = [labelled(first.name, first.mistake or first.verdict)] if first else []
    if standing.has_manual_points:
        found.append(_("marked by hand"))
    if standing.late:
        found.append(f"{_('late')} {duration(standing.lateness)}".strip())
    if standing.penalty:
        found.append(_("penalty {points}").format(points=points(standing.penalty)))
    older = holds.about_the_version(standing)
    found += older
    if standing.held or holds.remarks(standing) != older:
        found.append(_("needs a look"))
    return found


def say_versions(standing: Standing) -> None:
    rows, past = {}, standing.history
    for version in past.oldest_first:
        time = local_time(version.last, standing.settings.timezone) if version.last else "-"
        fate = _("dropped") if version.dropped else _("counts") if version.work == past.work else ""
        rows[version.code] = [version.code, time, version.hand_in.file or "-", fate]
    say(standing.student.label, bold=True)
    say("\n".join(columns(rows.values())))


def say_report(report: Report) -> None:
    for picture in report.pictures:
        size = len(picture.graded)
        say(picture.exercise.heading, bold=True)
        if size:
            text = _("Graded: {count}. Median: {median}.")
            say(text.format(count=size, median=out_of(picture.median, picture.exercise.max_score)))
            passed = ([f, f"{n['passed']}/{size}", _("passed")] for f, n in picture.success.items())
            say("\n".join(columns(passed)))
        lists = {
            _("Not started"): picture.not_started,
            _("Missing"): picture.missing,
            _("Late"): picture.late,
            _("Needs a look"): list(dict(picture.to_look_at)),
        }
        say_remarks((title, ", ".join(names)) for title, names in lists.items() if names)
        say()
    if troubles := report.troubles[:5]:
        say(_("To teach again"), bold=True)
        rows = ([f"{len(t.students)} x", t.exercise, t.function, t.title] for t in troubles)
        say("\n".join(columns(rows)) + "\n")
