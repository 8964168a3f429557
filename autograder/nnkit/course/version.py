"""Which version of an exercise a file was fetched from, to account for later changes.

A version is a short tag for each kind of case. `course build` stores them, and `fetch` writes them
into a comment of the student's file.
"""

import re

from nnkit import files
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise

FILENAME = "version.json"
_OPENING = "# nnkit version "


class Version(files.Stored):
    tags: dict[str, str] = {}  # by the name of the test

    @classmethod
    def of(cls, exercise: Exercise) -> "Version":
        return files.load_or_new(exercise.public / FILENAME, cls)

    @property
    def comment(self) -> str:
        return _OPENING + ".".join(self.tags.values()) if self.tags else ""


def tests_changed_since(exercise: Exercise, answer: Answer) -> set[str]:
    """Empty if the file does not say what it was fetched from."""
    found = re.findall(rf"^{_OPENING}([\w.]+)", "\n".join(answer.cells), re.MULTILINE)
    if not found:
        return set()
    known = ".".join(found).split(".")
    return {name for name, tag in Version.of(exercise).tags.items() if tag not in known}
