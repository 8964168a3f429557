"""The teacher's routes."""

import sqlite3
import time
from typing import Any, Literal

import msgspec

from nnkit.classroom import accounts, invitations
from nnkit.i18n import _
from nnkit.lms.names import spellings
from nnkit.server import drafts, entrance, marking, progress, tasks
from nnkit.server.for_students import released
from nnkit.server.limits import Refused
from nnkit.server.web import Reply, Server, route

CODE_LENGTH, PASS_LENGTH = 6, 8


class Dated(msgspec.Struct):
    due: str | None = None  # empty to remove it
    group: str = ""
    student: str = ""


class Marks(marking.Marking, kw_only=True):
    work: str


class Drop(msgspec.Struct):
    student: str
    code: str
    undo: bool


class Door(msgspec.Struct):
    open: bool


class Named(msgspec.Struct):
    name: str


class Merged(msgspec.Struct):
    into: str


class Removed(msgspec.Struct):
    removed: bool


class Format(msgspec.Struct):
    suffix: Literal[".csv", ".xlsx"]


def _account(server: Server, account: str) -> accounts.Account:
    found = accounts.find(server.store.reading, account)
    if not found or found.merged_into:
        raise Refused(404, _("There is no such student."))
    return found


def _present(server: Server) -> dict[str, str]:
    everyone = accounts.all_in(server.store.reading)
    return {a.id: server.name_of(a) for a in everyone if not (a.removed or a.merged_into)}


@route("GET /api/class", "teacher")
def about(server: Server) -> dict[str, Any]:
    outlook, address = server.office.outlook, f"{server.address}/join"
    everyone = [a for a in accounts.all_in(server.store.reading) if not a.merged_into]
    students = [
        {"id": a.id, "name": server.name_of(a), "removed": bool(a.removed)} for a in everyone
    ]
    return {
        "title": outlook.title,
        "released": list(outlook.released),
        "hasRoster": outlook.has_roster,
        "code": "" if outlook.has_roster else server.setting("code"),
        "address": address,
        "picture": invitations.qr_code(address),
        "students": sorted(students, key=lambda student: str(student["name"]).casefold()),
        "problem": server.office.problem,
    }


@route("GET /api/class/live/{exercise}", "teacher")
def live(server: Server, exercise: str) -> dict[str, Any]:
    functions, names = released(server, exercise).functions, _present(server)
    view = progress.view(
        server.store.reading, exercise, names, server.office.outlook.titles[exercise]
    )
    calls = [
        {"id": account, "exercise": name, "minutes": int(time.time() - when) // 60, "text": text}
        for account, name, when, text in server.store.rows("SELECT * FROM calls ORDER BY time")
        if account in names
    ]
    return view | {"functions": functions, "calls": calls, "problem": server.office.problem}


@route("GET /api/class/live/{exercise}/{account}", "teacher")
def code_of(server: Server, exercise: str, account: str) -> progress.Report:
    """As it was last checked, so that its line is the right one; or else the draft."""
    report = progress.last_report(server.store.reading, account, exercise)
    draft = None if report else drafts.load(server.store.reading, account, exercise)
    return report or progress.Report(draft.code if draft else "", [])


@route("GET /api/class/live/{exercise}/{account}/{function}", "teacher")
def example(server: Server, exercise: str, account: str, function: str) -> object:
    student = _account(server, account)
    names = f"{student.name} {server.name_of(student)}"
    return progress.nameless(code_of(server, exercise, account), function, names)


@route("DELETE /api/class/help/{account}", "teacher")
async def helped(server: Server, account: str) -> None:
    await server.store.execute("DELETE FROM calls WHERE account = ?", account)


@route("GET /api/class/exercises", "teacher")
async def exercises(server: Server) -> object:
    return await server.office.run(tasks.exercises)


@route("PUT /api/class/exercises/{exercise}", "teacher")
async def release(server: Server, exercise: str, body: Dated) -> None:
    await server.office.run(tasks.hand_out, exercise, body.due, body.group)


@route("DELETE /api/class/exercises/{exercise}", "teacher")
async def withdraw(server: Server, exercise: str) -> None:
    await server.office.run(tasks.withdraw, exercise)


@route("GET /api/class/marks/{exercise}", "teacher")
async def marks(server: Server, exercise: str) -> object:
    return await server.office.run(marking.marks, exercise)


@route("GET /api/class/marks/{exercise}/{student}", "teacher")
async def work_of(server: Server, exercise: str, student: str) -> object:
    return await server.office.run(marking.work_of, exercise, student)


@route("POST /api/class/marks/{exercise}", "teacher")
async def mark(server: Server, exercise: str, body: Marks) -> None:
    await server.office.run(marking.mark, exercise, body, body.work)


@route("POST /api/class/extensions/{exercise}", "teacher")
async def extend(server: Server, exercise: str, body: Dated) -> None:
    await server.office.run(marking.extend, exercise, body.student, body.due)


@route("POST /api/class/drops/{exercise}", "teacher")
async def drop(server: Server, exercise: str, body: Drop) -> None:
    await server.office.run(marking.drop, exercise, body.student, body.code, body.undo)


@route("POST /api/class/returns/{exercise}", "teacher")
async def give_back(server: Server, exercise: str) -> object:
    return await server.office.run(marking.give_back, exercise)


@route("POST /api/class/export", "teacher")
async def export(server: Server, body: Format) -> object:
    return await server.office.run(marking.export, body.suffix)


@route("PUT /api/class/door", "teacher")
async def open_or_close(server: Server, body: Door) -> None:
    code = entrance.new_code(CODE_LENGTH) if body.open else ""
    await server.store.write(lambda database: accounts.change(database, "code", code))


@route("POST /api/class/links", "teacher")
async def links(server: Server) -> Reply:
    return Reply(await server.office.run(tasks.links, server.address))


@route("POST /api/class/students/{account}/pass", "teacher")
def give_pass(server: Server, account: str) -> dict[str, str]:
    """A short code that lets this student in once, on a computer where they have no link."""
    code, student = entrance.new_code(PASS_LENGTH), _account(server, account)
    server.passes[code] = student.id, time.time() + entrance.PASS_SECONDS
    address = invitations.link(server.address, student.token)
    return {"code": code, "link": address, "picture": invitations.qr_code(address)}


@route("POST /api/class/students/{account}/link", "teacher")
async def replace_link(server: Server, account: str) -> dict[str, str]:
    def replace(database: sqlite3.Connection) -> None:
        query = "SELECT id FROM accounts WHERE ? IN (id, merged_into)"
        for (one,) in database.execute(query, [account]).fetchall():
            database.execute(
                "UPDATE accounts SET token = ? WHERE id = ?", [accounts.new_token(), one]
            )

    server.passes = {code: to for code, to in server.passes.items() if to[0] != account}
    await server.store.write(replace)
    return give_pass(server, account)


@route("PUT /api/class/students/{account}/name", "teacher")
async def rename(server: Server, account: str, body: Named) -> None:
    student, name = _account(server, account), entrance.tidy_name(body.name)
    others = [
        a for a in accounts.all_in(server.store.reading) if account not in (a.id, a.merged_into)
    ]
    known = (
        server.office.outlook.taken - spellings(student.name) - spellings(server.name_of(student))
    )
    if entrance.is_taken(name, others, known):
        raise Refused(409, _("Another student has this name. If they are one person, merge them."))
    await server.store.execute("UPDATE accounts SET new_name = ? WHERE id = ?", name, account)
    await server.office.run(tasks.grade_arrivals, None)


@route("POST /api/class/students/{account}/merge", "teacher")
async def merge(server: Server, account: str, body: Merged) -> None:
    gone, kept = _account(server, account), _account(server, body.into)
    if gone == kept or gone.same or kept.removed:
        raise Refused(
            400, _("Only a student who came in with the code can be merged into another.")
        )

    def join(database: sqlite3.Connection) -> None:
        drafts.merge(database, gone.id, kept.id)
        statement = (
            "UPDATE accounts SET merged_into = ?, new_name = '' WHERE ? IN (id, merged_into)"
        )
        database.execute(statement, [kept.id, gone.id])
        if not kept.same:  # or the other account's name might be the one shown
            database.execute("UPDATE accounts SET new_name = ? WHERE id = ?", [kept.label, kept.id])

    await server.office.run(tasks.require_mergeable, gone, kept)
    await server.store.write(join)
    await server.office.run(tasks.merge, gone, kept)


@route("PUT /api/class/students/{account}/removed", "teacher")
async def remove(server: Server, account: str, body: Removed) -> None:
    student = _account(server, account)
    if student.removed == body.removed:  # as from a second tab; work must not be dropped twice
        return
    statement = "UPDATE accounts SET removed = ? WHERE ? IN (id, merged_into)"
    await server.store.execute(statement, body.removed, account)
    await server.office.run(tasks.set_aside if body.removed else tasks.bring_back, student)
