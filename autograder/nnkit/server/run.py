"""`class serve`: starts the server, and says where it is."""

import asyncio
import contextlib
import ipaddress
import logging
import signal
import socket
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from filelock import FileLock, Timeout
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from nnkit import pages
from nnkit.classroom import accounts, invitations
from nnkit.classroom.folder import Classroom
from nnkit.errors import UserError
from nnkit.i18n import LANGUAGES, _, speaking
from nnkit.server import entrance, for_teachers, tasks, web
from nnkit.server.office import Office
from nnkit.server.store import Store
from nnkit.server.words import words
from nnkit.site.build import Site, with_script
from nnkit.wasm import runtime
from nnkit.wasm.tools import Tools


@dataclass
class Options:
    port: int
    lan: bool
    url: str
    new_link: bool


@dataclass
class Addresses:
    teacher: str
    students: str
    code: str
    is_shared: bool


def run(root: Path, options: Options, announce: Callable[[Addresses], None]) -> None:
    classroom = Classroom(root)
    logging.getLogger("tornado.general").setLevel(logging.ERROR)  # it quotes malformed requests
    try:
        with FileLock(classroom.private / "server.lock", timeout=0):
            office = Office(root)
            with contextlib.closing(office), contextlib.suppress(KeyboardInterrupt):
                signal.signal(signal.SIGINT, _stop)
                signal.signal(signal.SIGTERM, _stop)
                asyncio.run(_serve(classroom, office, options, announce))
    except Timeout:
        raise UserError(_("This class's server is running already.")) from None


def _stop(*_signal: object) -> None:
    """At any moment: a request that is cut short has had no answer, and is sent again."""
    logging.disable()
    raise KeyboardInterrupt


async def _serve(
    classroom: Classroom, office: Office, options: Options, announce: Callable[[Addresses], None]
) -> None:
    public = options.url and invitations.base_of(options.url)
    try:
        sockets = bind_sockets(
            options.port, "0.0.0.0" if options.lan else "127.0.0.1", backlog=1024
        )
    except OSError as error:
        message = _("Port {port} cannot be used ({cause}). Choose another with --port.")
        raise UserError(message.format(port=options.port, cause=error.strerror)) from None
    port, nearby = sockets[0].getsockname()[1], local_addresses() if options.lan else []
    address = public or f"http://{next(iter(nearby), '127.0.0.1')}:{port}"
    hosts = {"localhost", "127.0.0.1", *nearby, urlsplit(address).hostname or ""}
    if options.lan:
        hosts |= {socket.gethostname().lower() + suffix for suffix in ("", ".local")}
    server = web.Server(classroom, Store(accounts.path_in(classroom)), office, address, hosts)
    await _make_secrets(server, options.new_link)
    await office.run(tasks.grade_arrivals, [])
    office.to_grade.update(office.outlook.released)  # whatever came just before the last stop
    server.pages = _pages()
    listener = HTTPServer(web.application(server), idle_connection_timeout=120, body_timeout=120)
    listener.add_sockets(sockets)
    teacher = f"{public or f'http://127.0.0.1:{port}'}/teacher#{server.setting('teacher')}"
    code = "" if office.outlook.has_roster else server.setting("code")
    announce(Addresses(teacher, f"{address}/join", code, options.lan or bool(public)))
    await office.watch()


async def _make_secrets(server: web.Server, new_link: bool) -> None:
    def change(database: sqlite3.Connection) -> None:
        is_new = not accounts.setting(database, "teacher")
        if is_new:
            accounts.change(database, "code", entrance.new_code(for_teachers.CODE_LENGTH))
        if is_new or new_link:
            accounts.change(database, "teacher", accounts.new_token())

    await server.store.write(change)


def local_addresses() -> list[str]:
    """This computer's, the likeliest for a classroom first: Docker and the like take 172.x."""
    cards = psutil.net_if_stats()
    found = [
        entry.address
        for card, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and card in cards and cards[card].isup
    ]
    usable = [text for text in found if not ipaddress.ip_address(text).is_loopback]
    return sorted(usable, key=lambda text: (text.startswith("169.254"), text.startswith("172.")))


def _pages() -> dict[str, bytes]:
    tools, translated = Tools(), {}
    runtime.parts(tools)  # now, and not at the first release, with a class waiting
    for code in LANGUAGES:
        with speaking(code):
            texts = {key: pages.prose(text) for key, text in words().items()}
            translated[code] = {"words": texts, "paths": [], "exercises": []}
    made = {
        name: with_script(f"{name}.html", tools.script(name), settings=translated)
        for name in ("join", "teacher")
    }
    made["workspace"] = Site(tools.script("main"), {}, 0).page(served=True)
    return {name: page.encode() for name, page in made.items()}
