"""What the commands that run inside a class folder share."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import click

from nnkit.cli import tables
lazy from nnkit.classroom import update
lazy from nnkit.classroom.state import State

exercise_argument = click.argument("name", metavar="EX")
optional_exercise = click.argument("name", metavar="[EX]", required=False)
student_argument = click.argument("student", metavar="ID")


@contextlib.contextmanager
def opened_class() -> Iterator[State]:
    with update.opened(Path.cwd()) as state:
        try:
            yield state
        finally:
            tables.say_warnings(state.warnings)
