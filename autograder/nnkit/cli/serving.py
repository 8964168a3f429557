"""The teacher's commands for the class server."""

import sys
from pathlib import Path

import click
lazy import segno

from nnkit.cli.in_class import opened_class
from nnkit.cli.root import PATH, Command
from nnkit.cli.terminal import say, say_next
from nnkit.errors import UserError
from nnkit.i18n import _
lazy from nnkit import files
lazy from nnkit.classroom import invitations
lazy from nnkit.server.run import Addresses, Options, run


@click.command(
    cls=Command, help=_("Run the class server: students work and hand in from a browser.")
)
@click.option("--port", type=click.IntRange(0, 65535), default=8642, help=_("The port (8642)."))
@click.option("--lan", is_flag=True, help=_("Also for the other computers of this network."))
@click.option("--url", metavar="BASE", help=_("Its public address, behind a proxy."))
@click.option("--new-link", is_flag=True, help=_("Replace the teacher's link."))
def serve(port: int, lan: bool, url: str | None, new_link: bool) -> None:
    with opened_class() as state:
        root = state.classroom.root
    if sys.stdout.isatty():
        say(_("Starting. The first time, this takes a minute."))
    run(root, Options(port, lan, url or "", new_link), _say_addresses)


@click.command(cls=Command, help=_("Write each student's personal link to the class server."))
@click.option("--url", metavar="BASE", required=True, help=_("The server's address."))
@click.option("-o", "--output", type=PATH, required=True, help=_("A page to print, or a CSV."))
def invite(url: str, output: Path) -> None:
    with opened_class() as state:
        state.classroom.require_output(output, ".html", ".csv")
        invited = invitations.invite(state, url)
        if not invited:
            message = _(
                "Nobody is known yet. Add a roster, or let students in with the class code."
            )
            raise UserError(message)
        write = invitations.table if output.suffix.lower() == ".csv" else invitations.page
        files.write(output, write(invited), state.classroom.file_mode)
    say(_("Links written to {path}: {count}.").format(path=output, count=len(invited)))
    say_next(_("give each student their own, then nnkit class serve"))


def _say_addresses(addresses: Addresses) -> None:
    if addresses.is_shared:
        segno.make_qr(addresses.students).terminal(compact=True)
    say(_("Students go to: {url}").format(url=addresses.students))
    if addresses.code:
        say(_("Class code: {code}").format(code=addresses.code))
    if not addresses.is_shared:
        say(_("Only this computer can reach it. For the whole room, add --lan."), "yellow")
    say(_("Your own link, to keep to yourself: {url}").format(url=addresses.teacher), bold=True)
    say(_("Ctrl+C stops the server."))
    sys.stdout.flush()
