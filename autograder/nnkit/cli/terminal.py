"""Everything that is printed goes through here, so that users' text stays text."""

import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
lazy import json

import click
lazy import msgspec

from nnkit.i18n import _, points
lazy from nnkit.result import FunctionResult, QuestionResult, Result
lazy from nnkit.student.workspace import AnswerFile

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# A teacher is sent to their own file, and not to its copy in the merged course.
_BUILT = re.compile(r"[/\\]\.built(?=[/\\](exercises|solutions|autograder)[/\\])")
_COLOURS = {"passed": "green", "not_started": None}  # by status


def clean(text: str) -> str:
    return _CONTROLS.sub(lambda found: " " if found[0] == "\t" else "?", text)


def say(text: str = "", colour: str | None = None, bold: bool = False, err: bool = False) -> None:
    text = clean(_BUILT.sub("", text))
    if (colour or bold) and not os.environ.get("NO_COLOR"):
        text = click.style(text, fg=colour, bold=bold)
    click.echo(text, file=sys.stderr if err else sys.stdout)


def wrapped(text: str) -> str:
    """Broken between words, where a terminal would break in the middle of one."""
    if not sys.stdout.isatty():
        return text
    width = min(100, shutil.get_terminal_size().columns - 1)
    # What is indented is code or values, and may have a mark below it.
    return "\n".join(
        line if line.startswith(" ") else textwrap.fill(line, width, break_on_hyphens=False)
        for line in text.split("\n")
    )


def complain(text: str) -> None:
    say(text, "red", err=True)


def say_news(news: Iterable[str]) -> None:
    """Apart from the command's own output, which may be JSON."""
    for text in news:
        say(text, "yellow", err=True)


def say_next(step: str) -> None:
    say(_("Next: {step}").format(step=step), bold=True)


def say_json(content: Any) -> None:
    click.echo(json.dumps(msgspec.to_builtins(content), indent=2))


def columns(rows: Iterable[Sequence[str]]) -> list[str]:
    table = [[" ".join(cell.split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*table)]
    return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in table]


def out_of(score: float, most: float) -> str:
    return f"{points(score)}/{points(most)}"


def short(path: Path) -> str:
    """The path as the user would type it from here."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def say_verdicts(
    functions: Sequence[FunctionResult], questions: Sequence[QuestionResult] = ()
) -> None:
    rows = [[f.name, f.verdict, out_of(f.score, f.max_score)] for f in functions]
    colours = [_COLOURS.get(function.status, "red") for function in functions]
    for question in questions:
        worth = _("out of {points}, marked by your teacher").format(
            points=points(question.max_score)
        )
        rows.append([question.name, question.verdict, worth])
        colours.append("green" if question.answered else None)
    for line, colour in zip(columns(rows), colours):
        say(line, colour)


def say_verdict(file: AnswerFile, result: Result) -> None:
    say(f"{file.exercise.heading} ({short(file.path)})", bold=True)
    if file.note:
        say(file.note, "yellow")
    say_verdicts(result.functions, result.questions)
    say(_("Score: {score}").format(score=out_of(result.score, result.max_score)), bold=True)


def say_advice(result: Result) -> None:
    """The first thing to fix, and the notes."""
    if (first := result.first_to_fix) and first.message:
        say("\n" + wrapped(first.message))
    for note in result.notes:
        say("\n" + _("Note: {text}").format(text=note), "yellow")
    say()


def show_file(path: Path) -> None:
    """Open a page or a picture, where there is someone to see it."""
    screen = (
        sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    )
    if screen and sys.stdout.isatty():
        click.launch(str(path.resolve()))
