"""The class server as a student's terminal sees it, and the messages that the two share."""

import http.client
import re
import urllib.error
import urllib.request
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec

from nnkit.errors import UserError
from nnkit.exchange import Receipt
from nnkit.i18n import _, language

MOST_BYTES = 3_000_000  # of one hand-in
PATIENCE = 15  # seconds


class Given(msgspec.Struct):
    due: datetime | None
    revision: int  # of the draft; 0 for none
    returned: datetime | None  # when their feedback was


class Me(msgspec.Struct):
    id: str
    name: str
    title: str  # of the class
    timezone: str
    offered: list[str]
    released: dict[str, Given]
    receipts: list[Receipt]
    calling: bool  # has asked for help
    parts: dict[str, str]
    memory: int


class HandIn(msgspec.Struct):
    data: Annotated[bytes, msgspec.Meta(max_length=MOST_BYTES)]
    suffix: Literal[".py", ".ipynb"] = ".py"
    passed: list[str] = []  # by the student's own check: it can hold a mark back, and no more
    checks: Annotated[str, msgspec.Meta(pattern=r"^\w{0,40}$")] = ""
    late: bool = False  # even in place of work that was on time


class Missing(UserError):
    """The server has no such thing."""


@dataclass
class Remote:
    address: str
    token: str

    @classmethod
    def at(cls, link: str) -> Remote:
        if not (
            found := re.fullmatch(r"(https?://[^\s#]+)/join#([\w-]{20,})", link.strip(), re.ASCII)
        ):
            message = _(
                "That is not a whole personal link. "
                "In the class's page, find yours under your name."
            )
            raise UserError(message)
        return cls(found[1], found[2])

    def me(self) -> Me:
        return self.json("GET", "me", Me)

    def json(self, method: str, path: str, kind: Any, body: object = None) -> Any:
        try:
            return msgspec.json.decode(self.request(method, path, body), type=kind)
        except msgspec.MsgspecError:  # the sign-in page of a wireless network, say
            raise self._out_of_reach() from None

    def request(self, method: str, path: str, body: object = None) -> bytes:
        data = None if body is None else msgspec.json.encode(body)
        headers = {"Accept-Language": language(), "Content-Type": "application/json"}
        request = urllib.request.Request(f"{self.address}/api/{path}", data, headers, method=method)
        request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        try:
            with urllib.request.urlopen(request, timeout=PATIENCE) as response:
                return response.read()
        except urllib.error.HTTPError as error:
            try:
                problem = msgspec.json.decode(error.read(), type=dict[str, str])["problem"]
            except msgspec.MsgspecError, KeyError, OSError:
                raise self._out_of_reach() from None
            raise (Missing if error.code == 404 else UserError)(problem) from None
        except OSError, http.client.HTTPException:
            raise self._out_of_reach() from None

    def _out_of_reach(self) -> UserError:
        message = _(
            "The class server at {url} cannot be reached. Nothing is handed in without a "
            "receipt. You can go on checking your work."
        )
        return UserError(message.format(url=self.address))
