"""The one handler behind every route: it decides who is asking before it reads what they send."""

import inspect
import secrets
import sqlite3
import typing
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import urlsplit

import msgspec
import tornado.web

from nnkit.classroom import accounts
from nnkit.classroom.folder import Classroom
from nnkit.errors import UserError
from nnkit.i18n import _, speaking
from nnkit.server.limits import Rates, Refused
from nnkit.server.office import Office
from nnkit.server.store import Store

Role = Literal["anyone", "student", "teacher"]
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",  # each page says the rest itself
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@dataclass
class Server:
    classroom: Classroom
    store: Store
    office: Office
    address: str  # where students go
    hosts: set[str]  # the names that it answers to
    pages: dict[str, bytes] = field(default_factory=dict)
    rates: Rates = field(default_factory=Rates)
    passes: dict[str, tuple[str, float]] = field(default_factory=dict)  # to an account, until

    def setting(self, name: str) -> str:
        return accounts.setting(self.store.reading, name)

    def name_of(self, account: accounts.Account) -> str:
        return account.new_name or self.office.outlook.names.get(account.id, account.name)

    def is_teacher(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(), self.setting("teacher").encode())

    def account_of(self, token: str) -> accounts.Account | None:
        rows = self.store.rows("SELECT * FROM accounts WHERE token = ?", token)
        account = accounts.Account(*rows[0]) if rows else None
        if account and account.merged_into:
            account = accounts.find(self.store.reading, account.merged_into)
        return account if account and not account.removed else None


@dataclass
class Reply:
    """Anything else that a route returns is sent as JSON."""

    data: bytes
    kind: str = "text/html; charset=utf-8"
    is_lasting: bool = False


@dataclass
class Route:
    method: str
    path: str  # each {name} in it is an argument of `answer`
    role: Role
    most_bytes: int
    answer: Callable[..., Any]

    def __post_init__(self) -> None:
        self.wants = typing.get_type_hints(self.answer, include_extras=True)


ROUTES: list[Route] = []


def route(line: str, role: Role, most_bytes: int = 20_000) -> Callable[[Any], Any]:
    """The function takes the server, then any of: `me`, `body`, and the path's fields."""

    def register(answer: Any) -> Any:
        method, path = line.split()
        ROUTES.append(Route(method, path, role, most_bytes, answer))
        return answer

    return register


def application(server: Server) -> tornado.web.Application:
    paths = dict.fromkeys(found.path for found in ROUTES)
    rules: list[Any] = [
        (
            path.replace("{", "(?P<").replace("}", ">[^/]+)"),
            _Handler,
            {"server": server, "at": path},
        )
        for path in paths
    ]
    rules.append((".*", _Handler, {"server": server, "at": ""}))
    return tornado.web.Application(rules, log_function=lambda handler: None)


@tornado.web.stream_request_body
class _Handler(tornado.web.RequestHandler):
    def initialize(self, server: Server, at: str) -> None:
        self.server, self.body = server, bytearray()
        self.arguments: dict[str, Any] = {}
        here = (r for r in ROUTES if (r.method, r.path) == (self.request.method, at))
        self.route = next(here, None)
        is_french = self.request.headers.get("Accept-Language", "").startswith("fr")
        self.language = "fr" if is_french else "en"

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def compute_etag(self) -> None:
        return None

    def prepare(self) -> None:
        with speaking(self.language):
            try:
                self._admit()
            except Refused as refusal:
                self._refuse(refusal.status, str(refusal))

    def _admit(self) -> None:
        self._require_our_own_site()
        if not self.route:
            raise Refused(404, _("There is no such page."))
        if self.route.role != "anyone":
            self._identify(self.route.role)
        length = self.request.headers.get("Content-Length", "0")
        if not length.isdecimal() or int(length) > self.route.most_bytes:
            raise Refused(413, _("That is too large to send to the class server."))
        self.request.connection.set_max_body_size(self.route.most_bytes)  # type: ignore[union-attr]

    def _require_our_own_site(self) -> None:
        """Secrets travel in a header, never in a cookie. This is a second guard."""
        headers, server = self.request.headers, self.server
        hosts = server.hosts | {urlsplit(server.setting("invited_at")).hostname}
        if self.request.host_name.strip("[]") not in hosts:
            raise Refused(400, _("The class server does not answer to this name. See --url."))
        origins = {self.request.host, urlsplit(server.address).netloc}
        is_foreign = (
            headers.get("Origin", f"//{self.request.host}").partition("//")[2] not in origins
        )
        is_cross_site = headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        if is_foreign or (is_cross_site and headers.get("Sec-Fetch-Mode") != "navigate"):
            raise Refused(403, _("This request comes from another site."))

    def _identify(self, role: Role) -> None:
        server = self.server
        token = self.request.headers.get("Authorization", "").removeprefix("Bearer ")
        if role == "teacher" and server.is_teacher(token):
            return
        if account := server.account_of(token):
            server.rates.requests.spend(account.id)
            if role == "teacher":
                raise Refused(403, _("This is for the teacher alone."))
            self.arguments["me"] = account
            return
        server.rates.wrong_links.spend(self.request.remote_ip or "")
        raise Refused(
            401, _("This link is not valid, or was replaced. Ask your teacher for yours.")
        )

    def data_received(self, chunk: bytes) -> None:
        self.body += chunk

    async def get(self, **fields: str) -> None:
        assert self.route
        wants = self.route.wants
        with speaking(self.language):
            try:
                if "body" in wants:
                    self.arguments["body"] = msgspec.json.decode(self.body, type=wants["body"])
                given = {k: v for k, v in (self.arguments | fields).items() if k in wants}
                result = self.route.answer(self.server, **given)
                self._send(await result if inspect.isawaitable(result) else result)
            except (msgspec.MsgspecError, UnicodeError) as error:
                self._refuse(400, _("The request is not valid ({cause}).").format(cause=error))
            except UserError as error:
                self._refuse(getattr(error, "status", 400), str(error))
            except sqlite3.Error, OSError:
                self._refuse(
                    507, _("The class server cannot write to its disk. Nothing was saved.")
                )

    post = put = delete = get

    def _send(self, result: Any) -> None:
        if not isinstance(result, Reply):
            result = Reply(msgspec.json.encode(result), "application/json")
        if result.is_lasting:
            self.set_header("Cache-Control", "private, max-age=31536000, immutable")
        self.set_header("Content-Type", result.kind)
        self.finish(result.data)

    def _refuse(self, status: int, problem: str) -> None:
        self.set_status(status)
        self._send({"problem": problem})
