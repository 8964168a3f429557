"""Which version of an exercise a file was fetched from, to account for later changes.

A version is a short tag for each kind of case, which `course build` stores, and for each written
question. `fetch` writes them into a comment of the student's file.
"""

import hashlib
import re

from nnkit import files
from nnkit.course import questions
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise

FILENAME = "version.json"
_OPENING = "# nnkit version "


class Version(files.Stored):
    tags: dict[str, str] = {}  # by the name of the test, or of the question

    @classmethod
    def of(cls, exercise: Exercise) -> Version:
        version = files.load_or_new(exercise.public / FILENAME, cls)
        for name, texts in questions.wordings(exercise).items():
            version.tags[name] = tag(f"{name}{texts}")
        return version

    @property
    def comment(self) -> str:
        return _OPENING + ".".join(self.tags.values()) if self.tags else ""


def tag(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()[:4]


def changed_since(exercise: Exercise, answer: Answer) -> set[str]:
    """Empty if the file does not say what it was fetched from."""
    found = re.findall(rf"^{_OPENING}([\w.]+)", "\n".join(answer.cells), re.MULTILINE)
    if not found:
        return set()
    known = ".".join(found).split(".")
    return {name for name, now in Version.of(exercise).tags.items() if now not in known}
