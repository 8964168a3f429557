"""A student's routes. Each takes the student from their secret, and never from the request."""

import hashlib
import sqlite3
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec

from nnkit.classroom.accounts import Account
from nnkit.classroom.outputs.sending import returned_page
from nnkit.course.answer import MAX_CODE_BYTES
from nnkit.exchange import Receipt, local_time
from nnkit.i18n import _
from nnkit.remote import MOST_BYTES, Given, HandIn, Me
from nnkit.server import drafts, progress
from nnkit.server.limits import MOST_HANDED_IN, Refused
from nnkit.server.outlook import Released
from nnkit.server.web import Reply, Server, route

_THEIRS = "account IN (SELECT id FROM accounts WHERE ? IN (id, merged_into))"


class Call(msgspec.Struct):
    text: Annotated[str, msgspec.Meta(max_length=500)] = ""


def released(server: Server, exercise: str) -> Released:
    if exercise not in server.office.outlook.released:
        raise Refused(404, _("{name} has not been released.").format(name=exercise[:40]))
    return server.office.outlook.released[exercise]


def _receipts(database: sqlite3.Connection, account: str) -> list[Receipt]:
    query = f"SELECT exercise, file, time, digest FROM hand_ins WHERE {_THEIRS} ORDER BY id"
    return [
        Receipt(exercise, file, datetime.fromtimestamp(when, UTC), digest)
        for exercise, file, when, digest in database.execute(query, [account])
    ]


def _written_at(page: Path) -> datetime | None:
    try:
        return datetime.fromtimestamp(page.stat().st_mtime, UTC)
    except FileNotFoundError:
        return None


@route("GET /api/me", "student")
def about_me(server: Server, me: Account) -> Me:
    outlook, store = server.office.outlook, server.store
    assert outlook.site
    revisions = dict(store.rows("SELECT exercise, revision FROM drafts WHERE account = ?", me.id))
    given = {
        name: Given(
            outlook.due(me.id, name),
            revisions.get(name, 0),
            _written_at(returned_page(server.classroom, me.id, name)),
        )
        for name in outlook.released
    }
    return Me(
        id=me.id,
        name=server.name_of(me),
        title=outlook.title,
        timezone=outlook.timezone,
        offered=outlook.offered,
        released=given,
        receipts=[r for r in _receipts(store.reading, me.id) if not outlook.is_set_aside(me.id, r)],
        calling=bool(store.rows("SELECT 1 FROM calls WHERE account = ?", me.id)),
        parts={name: f"parts/{file}" for name, file in outlook.site.filenames.items()},
        memory=outlook.site.memory_mb,
    )


@route("GET /parts/{file}", "student")
def part(server: Server, file: str) -> Reply:
    site = server.office.outlook.site
    assert site
    for name, filename in site.filenames.items():
        if filename == file:
            return Reply(site.parts[name], "application/octet-stream", is_lasting=True)
    raise Refused(404, _("There is no such page."))


@route("GET /api/exercises/{exercise}", "student")
def bundle(server: Server, exercise: str) -> Reply:
    return Reply(released(server, exercise).bundle.read_bytes(), "application/zip")


@route("GET /api/drafts/{exercise}", "student")
def draft(server: Server, me: Account, exercise: str) -> drafts.Draft | None:
    return drafts.load(server.store.reading, me.id, exercise)


@route("PUT /api/drafts/{exercise}", "student", most_bytes=MOST_BYTES)
async def save_draft(server: Server, me: Account, exercise: str, body: drafts.Draft) -> object:
    released(server, exercise)
    return await server.store.write(lambda database: drafts.save(database, me.id, exercise, body))


@route("POST /api/checks/{exercise}", "student", most_bytes=5 * MAX_CODE_BYTES)
async def report(server: Server, me: Account, exercise: str, body: progress.Report) -> None:
    known = released(server, exercise).functions
    body.functions = list({f.name: f for f in body.functions if f.name in known}.values())
    await server.store.write(lambda database: progress.record(database, me.id, exercise, body))


@route("POST /api/hand-ins/{exercise}", "student", most_bytes=MOST_BYTES * 4 // 3 + 10_000)
async def hand_in(server: Server, me: Account, exercise: str, body: HandIn) -> Receipt:
    outlook, known = server.office.outlook, released(server, exercise).functions
    server.rates.hand_ins.spend(me.id)
    due, digest = outlook.due(me.id, exercise), hashlib.sha256(body.data).hexdigest()
    passed = " ".join(name for name in known if name in body.passed)
    now = time.time()
    receipt = Receipt(exercise, exercise + body.suffix, datetime.fromtimestamp(now, UTC), digest)

    def keep(database: sqlite3.Connection) -> None:
        if due and receipt.time > due and not body.late:
            earlier = [r for r in _receipts(database, me.id) if r.exercise == exercise]
            timely = {r.digest for r in earlier if r.time <= due}
            if earlier and earlier[-1].digest in timely and digest not in timely:
                text = _(
                    "It was due {time}. This would replace the work that you handed in on time."
                )
                raise Refused(409, text.format(time=local_time(due, outlook.timezone)))
        query = "SELECT total(size) FROM hand_ins WHERE account = ?"
        if database.execute(query, [me.id]).fetchone()[0] + len(body.data) > MOST_HANDED_IN:
            raise Refused(
                413, _("You have handed in all that the server takes. Tell your teacher.")
            )
        values = me.id, exercise, now, receipt.file, digest, passed, body.checks, len(body.data)
        statement = "INSERT INTO hand_ins VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        database.execute(statement, [*values, body.data])

    await server.store.write(keep)
    server.office.to_grade.add(exercise)
    return receipt


@route("GET /api/feedback/{exercise}", "student")
def feedback(server: Server, me: Account, exercise: str) -> Reply:
    released(server, exercise)
    if not (path := returned_page(server.classroom, me.id, exercise)).is_file():
        raise Refused(404, _("Your teacher has returned no feedback yet."))
    return Reply(path.read_bytes())


@route("PUT /api/help/{exercise}", "student")
async def ask_for_help(server: Server, me: Account, exercise: str, body: Call) -> None:
    released(server, exercise)
    statement = "INSERT INTO calls VALUES (?, ?, ?, ?)"  # a second call keeps its place in line
    statement += (
        " ON CONFLICT (account) DO UPDATE SET exercise = excluded.exercise, text = excluded.text"
    )
    await server.store.execute(statement, me.id, exercise, time.time(), body.text)


@route("DELETE /api/help", "student")
async def never_mind(server: Server, me: Account) -> None:
    await server.store.execute("DELETE FROM calls WHERE account = ?", me.id)
