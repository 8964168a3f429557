"""The record on disk: a file that only grows, with one line for each change."""

import collections
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from nnkit import files
from nnkit.classroom.record.facts import Fact
from nnkit.errors import UserError
from nnkit.i18n import _

FORMAT = 2


class Record:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.length = 0  # in facts
        self._facts: dict[type, list[Any]] = collections.defaultdict(list)
        decoder = msgspec.json.Decoder(list[Fact])
        with path.open("rb") as file:
            try:
                header = msgspec.json.decode(file.readline(), type=files.Stored)
                files.require_known_format(path, header.format, FORMAT)
                self._end = file.tell()
                for line in file:
                    if line.endswith(b"\n"):  # a line that a kill cut short never happened
                        self._take(decoder.decode(line))
                        self._end += len(line)
            except msgspec.MsgspecError as error:
                message = _("{path} is damaged ({cause}). Restore it from a backup.")
                raise UserError(message.format(path=path, cause=error)) from None

    @staticmethod
    def create(path: Path, facts: Iterable[Fact] = ()) -> None:
        lines = [msgspec.json.encode(files.Stored(format=FORMAT)), msgspec.json.encode(list(facts))]
        files.write(path, b"\n".join([*lines, b""]), durable=True)

    def all[F: Fact](self, kind: type[F]) -> list[F]:
        """Oldest first."""
        return self._facts[kind]

    def of[F: Fact](self, kind: type[F], exercise: str) -> list[F]:
        return [fact for fact in self._facts[kind] if fact.exercise == exercise]

    def add(self, facts: Iterable[Fact]) -> None:
        """All of them, or none."""
        if not (new := list(facts)):
            return
        line = msgspec.json.encode(new) + b"\n"
        with self.path.open("r+b") as file:
            file.truncate(self._end)
            file.seek(self._end)
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        self._end += len(line)
        self._take(new)

    def learn(self, facts: Iterable[Fact]) -> list[Fact]:
        """Add and return those that are not there yet."""
        new = dict.fromkeys(facts)
        for kind in {type(fact) for fact in new}:
            for known in self._facts[kind]:
                new.pop(known, None)
        self.add(new)
        return list(new)

    def _take(self, facts: list[Fact]) -> None:
        for fact in facts:
            self._facts[type(fact)].append(fact)
        self.length += len(facts)
