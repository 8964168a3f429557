"""What `class serve` prints."""

import sys
from typing import TYPE_CHECKING

from nnkit.cli.terminal import say
from nnkit.i18n import _

if TYPE_CHECKING:
    from nnkit.server.run import Addresses


def say_addresses(addresses: "Addresses") -> None:
    if addresses.is_shared:
        import segno

        segno.make_qr(addresses.students).terminal(compact=True)
    say(_("Students go to: {url}").format(url=addresses.students))
    if addresses.code:
        say(_("Class code: {code}").format(code=addresses.code))
    if not addresses.is_shared:
        say(_("Only this computer can reach it. For the whole room, add --lan."), "yellow")
    say(_("Your own link, to keep to yourself: {url}").format(url=addresses.teacher), bold=True)
    say(_("Ctrl+C stops the server."))
    sys.stdout.flush()
