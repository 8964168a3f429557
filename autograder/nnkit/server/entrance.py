"""The routes that need no secret: three pages that hold nothing of the class, and getting in."""

import re
import secrets
import sqlite3
import time
import unicodedata
from typing import Annotated

import msgspec

from nnkit.classroom import accounts
from nnkit.i18n import _
from nnkit.lms.names import spellings
from nnkit.server.limits import MOST_STUDENTS, Refused
from nnkit.server.web import Reply, Server, route

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
PASS_SECONDS = 600

Short = Annotated[str, msgspec.Meta(max_length=200)]


class Knock(msgspec.Struct):
    code: Short
    name: Short = ""


def new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _position in range(length))


@route("GET /", "anyone")
def workspace(server: Server) -> Reply:
    return Reply(server.pages["workspace"])


@route("GET /join", "anyone")
def join(server: Server) -> Reply:
    return Reply(server.pages["join"])


@route("GET /teacher", "anyone")
def teacher(server: Server) -> Reply:
    return Reply(server.pages["teacher"])


@route("POST /api/enrol", "anyone", most_bytes=2000)
async def enrol(server: Server, body: Knock) -> dict[str, str]:
    """With the class code, a new student. With a pass from the teacher, the one that it is for."""
    server.rates.wrong_codes.require("")
    code = re.sub(r"[\s-]", "", body.code).upper()
    account_id, until = server.passes.pop(code, ("", 0))
    account = accounts.find(server.store.reading, account_id) if time.time() < until else None
    if account and not account.removed:
        return {"token": account.token}
    right = "" if server.office.outlook.has_roster else server.setting("code")
    if not right or not secrets.compare_digest(code.encode(), right.encode()):
        server.rates.wrong_codes.spend("")
        raise Refused(403, _("This code is wrong, or the class is closed. Ask your teacher."))
    name, taken = tidy_name(body.name), server.office.outlook.taken

    def create(database: sqlite3.Connection) -> accounts.Account:
        everyone = accounts.all_in(database)
        if len(everyone) >= MOST_STUDENTS:
            raise Refused(403, _("The class is full."))
        if is_taken(name, everyone, taken):
            message = _(
                "Someone has this name already. If it is you, ask your teacher for a pass. "
                "If not, add your second name."
            )
            raise Refused(409, message)
        return accounts.create(database, name)

    account = await server.store.write(create)
    server.office.is_behind = True
    return {"token": account.token}


def tidy_name(typed: str) -> str:
    visible = (" " if unicodedata.category(letter)[0] == "C" else letter for letter in typed)
    name = " ".join(unicodedata.normalize("NFC", "".join(visible)).split())
    if not any(spellings(name)) or len(name) > 60:
        raise Refused(400, _("Give a first name and a surname, in at most 60 letters."))
    return name


def is_taken(name: str, everyone: list[accounts.Account], known: set[str]) -> bool:
    """In any order, case or accents: just as two names are taken for one student's."""
    names = (text for account in everyone for text in (account.name, account.new_name) if text)
    return not spellings(name).isdisjoint(known.union(*map(spellings, names)))
