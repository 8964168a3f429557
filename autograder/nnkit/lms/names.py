"""Whose file it is, from its name in a download; and the name under which feedback goes back."""

import functools
import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

import msgspec

_MOODLE = re.compile(r"([^_]*)(?:_(\d{1,18}))?_assignsubmission_[a-z]+(?:_(.*))?", re.DOTALL)
# Canvas keeps the digits and underscores of a name, so the ids are the first two numbers in a row.
_CANVAS = re.compile(
    r"(.*?)(_late)?_(\d{1,18})_(\d{1,18}_.+|(?:text|link)\.html)", re.I | re.DOTALL
)
_CANVAS_ANONYMOUS = re.compile(r"()(late_)?anon_([a-z0-9]{1,18})_(\d{1,18}_.+)", re.I | re.DOTALL)


class Sender(msgspec.Struct, frozen=True):
    """Who handed something in, as far as its source tells."""

    source: Literal["exchange", "folder", "file", "moodle", "canvas", "server"]
    name: str
    number: str = ""  # Moodle's changes with each assignment; Canvas's is the user's for good
    late: bool = False  # Canvas says so, but not by how much
    prefix: str = ""  # what a feedback file's name must start with


def parse(parts: Sequence[str]) -> tuple[Sender, str] | None:
    """The sender, and the file's own path, for an entry of a download."""
    for depth, part in enumerate(parts):
        if found := _MOODLE.fullmatch(part):
            name, number, flat = found[1], found[2] or "", found[3]
            path = "/".join(filter(None, [flat, *parts[depth + 1 :]]))
            return Sender("moodle", name, number, prefix=f"{name}_{number}"), path
    last = parts[-1] if 0 < len(parts) <= 2 else ""
    if found := _CANVAS_ANONYMOUS.fullmatch(last) or _CANVAS.fullmatch(last):
        name, late, number, rest = found.groups()
        attachment, filename = rest.split("_", 1) if rest[0].isdigit() else ("", rest)
        prefix = last[: found.start(4)] + attachment
        return Sender("canvas", name or f"anon {number}", number, bool(late), prefix), filename
    return None


def feedback_entry(source: str, prefix: str, suffix: str) -> str:
    """`prefix` is the one that the download had, or else the student's id."""
    prefix = re.sub(r"[/\\]", " ", prefix)
    if source == "moodle":
        return f"{prefix}_assignsubmission_file_/feedback{suffix}"
    return f"{prefix}_feedback{suffix}" if source == "canvas" else f"{prefix}/feedback{suffix}"


@functools.lru_cache(100_000)
def words(text: str) -> tuple[str, ...]:
    """Without case, accents or punctuation, which each system treats in its own way."""
    letters = unicodedata.normalize("NFKD", re.sub("['’]", "", text.casefold()))
    return tuple(
        re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    )


@functools.lru_cache(100_000)
def spellings(name: str) -> frozenset[str]:
    """The name run together, from each of its words on: first name first, or last name first."""
    parts = words(name)
    return frozenset("".join(parts[i:] + parts[:i]) for i in range(len(parts)))
