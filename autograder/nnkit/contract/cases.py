"""The visible cases, which `course build` stores as data since students have no reference."""

import functools
import json
from pathlib import Path
from typing import Any

import msgspec

from nnkit import files
from nnkit.contract.call import Case
from nnkit.contract.fingerprint import Fingerprint
from nnkit.course.model import Exercise
from nnkit.errors import GradingFault
from nnkit.i18n import Text, _

FILENAME = "cases.json"


def out_of_date(exercise: Exercise) -> GradingFault:
    message = _("The checks of {exercise} are out of date. Run: nnkit course build")
    return GradingFault(message.format(exercise=exercise.id))


class Kind(msgspec.Struct, dict=True):
    """One kind of case: the unit of scoring."""

    name: str
    function: str
    title: Text
    data: list[Any]

    @functools.cached_property
    def cases(self) -> list[Case]:
        return list(map(Case.from_json, self.data))


class Mistake(msgspec.Struct):
    name: str
    function: str
    text: Text
    prints: dict[str, list[Fingerprint]]  # for each kind that it fails, one for each case


class Cases(files.Stored):
    built_from: str = ""
    kinds: list[Kind] = []
    mistakes: list[Mistake] = []
    exact: bool = False  # whether the arguments kept their types

    @classmethod
    def of(cls, folder: Path) -> Cases:
        return files.load_or_new(folder / FILENAME, cls)

    @classmethod
    def require_fresh(cls, exercise: Exercise) -> None:
        if cls.of(exercise.public).built_from != exercise.sources_digest():
            raise out_of_date(exercise)

    def save(self, folder: Path) -> None:
        """One kind or mistake on each line, for short diffs."""

        def lines(items: list[Any]) -> str:
            return ",\n".join(msgspec.json.encode(item).decode() for item in items)

        head = f'"format": {self.format}, "built_from": {json.dumps(self.built_from)}'
        head += f', "exact": {json.dumps(self.exact)}'
        body = f'"kinds": [\n{lines(self.kinds)}\n],\n"mistakes": [\n{lines(self.mistakes)}\n]'
        files.write(folder / FILENAME, f"{{{head},\n{body}}}\n")
