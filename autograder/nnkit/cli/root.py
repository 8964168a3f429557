"""The top-level group, and what its commands share."""

import importlib
from pathlib import Path
from typing import Any

import click

from nnkit.i18n import LANGUAGES, _

PATH = click.Path(path_type=Path)
_GROUPS = {"class": "nnkit.cli.teacher", "course": "nnkit.cli.author"}


def _language_option() -> click.Option:
    """Accepted everywhere. `main` has read it already."""
    choice = click.Choice(LANGUAGES)
    return click.Option(["--lang"], type=choice, expose_value=False, help=_("The language."))


class Command(click.Command):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.params.append(_language_option())
        self.short_help = (self.help or "").partition("\n")[0]


class Group(Command, click.Group):
    command_class = Command

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in the order of use


class _Root(Group):
    """Imports the teacher's and the author's commands only for those who use them."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*importlib.import_module("nnkit.cli.student").group.commands, *_GROUPS]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        group = importlib.import_module(_GROUPS.get(name, "nnkit.cli.student")).group
        return group if name in _GROUPS else group.commands.get(name)


@click.group(
    cls=_Root,
    help=_("Build a neural network from scratch. Start with: nnkit fetch ex0"),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(
    package_name="nnkit_course", message="nnkit %(version)s", help=_("Show the version.")
)
def nnkit() -> None:
    pass


course_option = click.option(
    "--course", type=PATH, envvar="NNKIT_COURSE", help=_("The folder that holds course.toml.")
)
json_option = click.option("--json", "as_json", is_flag=True, help=_("Print the result as JSON."))
