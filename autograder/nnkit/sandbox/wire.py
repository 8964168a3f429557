"""The messages between the trusted process and the student's, each sent after its length."""

from enum import StrEnum
from typing import Annotated

import msgspec

from nnkit.sandbox.plain import NotPlain, Packed

MAX_MESSAGE_BYTES = 16_000_000
MAX_PRINTED = 2000
MAX_ERROR_TEXT = 300
MAX_NAMES = 1000
MAX_THREADS = 64
HEADER_BYTES = 4

Short = Annotated[str, msgspec.Meta(max_length=MAX_ERROR_TEXT)]
Line = Annotated[int, msgspec.Meta(ge=0, le=10**7)]


class Stop(StrEnum):
    """Failures that are no exception of the student's. As an error's `type`, each is its value."""

    TOO_SLOW = "TooSlow"
    GROWING = "Growing"  # too slow, while filling the memory
    MEMORY = "MemoryError"
    THREADS = "Threads"  # too many of them
    DIED = "Died"
    GARBLED = "Garbled"
    NOT_PLAIN = "NotPlain"
    SKIPPED = "Skipped"  # a top-level statement that was left out
    MISSING = "Missing"  # there is no such function
    TOO_RECENT = "TooRecent"  # the error's text names what not every supported version has
    REMOVED = "Removed"


OUT_OF_TIME = Stop.TOO_SLOW, Stop.GROWING


class Message(msgspec.Struct, array_like=True, tag=True):
    pass


class Load(Message):
    cells: list[str]
    skip: list[int]  # the lines of the statements that must not run again
    constants_only: bool  # of the statements that define no function
    strict: bool  # whatever is deprecated fails


class Variant(msgspec.Struct, array_like=True):
    """Definitions that replace the answer's own, for an experiment. See trials.py."""

    source: str
    fills: list[str]  # each is one experiment: an expression for the hole in the source
    turns: int  # of loops and calls, after which an experiment is given up


class Run(Message):
    function: str
    cases: list[list[Packed]]
    variant: Variant | None = None  # with one fill


class Try(Message):
    function: str
    case: list[Packed]
    variants: list[Variant]
    given: list[list[Packed]] = []  # series of values, for the fills to use


class Error(msgspec.Struct, array_like=True):
    type: Short
    text: Short = ""
    line: Line = 0
    name: Short = ""  # of the variable or the module that is missing
    statement: Line = 0  # the top-level one that failed
    only_here: bool = False  # another supported Python or numpy would not have raised it


class Ready(Message):
    pass


class Step(Message):
    """A top-level statement starts at this line, or has ended (0)."""

    line: Line


class Busy(Message):
    """Still running, in the loop at this line (0 for none)."""

    line: Line
    in_python: bool = False  # and not mostly in numpy. Only WebAssembly tells


class Definition(msgspec.Struct, array_like=True):
    name: Short
    line: Line
    empty: bool
    uses: Annotated[list[Short], msgspec.Meta(max_length=MAX_NAMES)]


class Loaded(Message):
    definitions: Annotated[list[Definition], msgspec.Meta(max_length=MAX_NAMES)]
    errors: Annotated[list[Error], msgspec.Meta(max_length=MAX_NAMES)]


class Reply(Message):
    value: Packed | None
    error: Error | None
    changed: Annotated[list[Line], msgspec.Meta(max_length=50)]  # positions of arguments
    printed: Annotated[str, msgspec.Meta(max_length=MAX_PRINTED)]
    cut: bool
    shares: bool = False  # the result holds an argument's own array, or a view of it
    is_tuple: bool = False  # it crosses as a list


class Trial(msgspec.Struct, array_like=True):
    reply: Reply | None  # None if it crashed
    seen: list[tuple[int, Packed]]  # the values that were watched, each with its label
    turns: int


class Tried(Message):
    """For one variant, a trial for each fill."""

    trials: list[Trial]


Request = Load | Run | Try
Response = Ready | Step | Busy | Loaded | Reply | Tried

decode_request = msgspec.msgpack.Decoder(Request).decode
_responses = msgspec.msgpack.Decoder(Response)


def frame(message: Message) -> bytes:
    return sized(msgspec.msgpack.encode(message))


def sized(body: bytes) -> bytes:
    return len(body).to_bytes(HEADER_BYTES, "big") + body


def take_response(buffer: bytearray) -> Response | None:
    """Remove the first message from the buffer, if all of it has arrived."""
    if len(buffer) < HEADER_BYTES:
        return None
    end = HEADER_BYTES + int.from_bytes(buffer[:HEADER_BYTES], "big")
    if end > MAX_MESSAGE_BYTES:
        raise NotPlain("too large")
    if len(buffer) < end:
        return None
    body = buffer[HEADER_BYTES:end]
    del buffer[:end]
    try:
        return _responses.decode(body)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise NotPlain(str(error)) from None
