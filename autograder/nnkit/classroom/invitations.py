"""Each student's personal link to the class server."""

import re
from pathlib import Path

lazy import segno

from nnkit import pages
from nnkit.classroom import accounts
from nnkit.classroom.intake import served
from nnkit.classroom.rules.people import Student
from nnkit.classroom.state import State
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.lms.sheet import Sheet, as_text

Invited = list[tuple[Student, str]]


def base_of(url: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~-]*)?", url.strip(), re.ASCII):
        message = _("{url} is not an address such as http://192.168.1.20:8642.")
        raise UserError(message.format(url=url))
    return url.strip().rstrip("/")


def link(base: str, token: str) -> str:
    """After a #, the secret is not sent with the address, so it reaches no proxy's log."""
    return f"{base}/join#{token}"


def open_accounts(state: State) -> None:
    """For the students who have none yet. Nobody's link changes."""
    with accounts.opened(state.classroom) as database:
        database.execute("BEGIN IMMEDIATE")
        having = {s for account in accounts.all_in(database) for s in state.people.of(account.who)}
        for student in state.people.all:
            if student.enrolled and not student.unplaced and student not in having:
                accounts.create(database, student.name, student.mentions[0])
        database.execute("COMMIT")
    served.take(state)


def invite(state: State, url: str) -> Invited:
    base = base_of(url)
    open_accounts(state)
    with accounts.opened(state.classroom) as database:
        accounts.change(database, "invited_at", base)  # the server answers to that name
        live = [a for a in accounts.all_in(database) if not (a.removed or a.merged_into)]
    found = {s: link(base, a.token) for a in reversed(live) for s in state.people.of(a.who)}
    return sorted(found.items(), key=lambda pair: pair[0].name.casefold())


def table(invited: Invited) -> bytes:
    rows = [[*map(as_text, [s.label, s.name, s.email]), address] for s, address in invited]
    return Sheet(Path(), [["student", "name", "email", "link"], *rows]).to_bytes(".csv")


def page(invited: Invited) -> bytes:
    cards = [(student.name, address, qr_code(address)) for student, address in invited]
    return pages.render("invitations.html", title=_("Personal links"), cards=cards).encode()


def qr_code(address: str) -> str:
    """As the source of an image."""
    return segno.make_qr(address).svg_data_uri(border=3, light="white", omitsize=True)
