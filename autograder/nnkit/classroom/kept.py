"""handins/: each file as it came. Nothing there is ever changed or removed."""

import hashlib
from pathlib import Path

from nnkit import files
from nnkit.classroom.folder import Classroom
from nnkit.classroom.record.facts import HandIn
from nnkit.course.answer import Answer, suffix_of
from nnkit.exchange import safe_id


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def names_for(originals: dict[str, bytes]) -> dict[str, bytes]:
    """Under names that are safe on any system, and still distinct."""
    named: dict[str, bytes] = {}
    for path, data in originals.items():
        name = safe_id(Path(path).stem) + (suffix_of(path) or ".py")
        taken = name.lower() in map(str.lower, named)
        named[f"{len(named)}-{name}" if taken else name] = data
    return named


def keep(classroom: Classroom, hand_in: HandIn, originals: dict[str, bytes]) -> None:
    """The answer comes first, then any other file that held work."""
    folder = (classroom.root / "handins" / hand_in.kept).parent
    for name, data in names_for(originals).items():
        files.write(folder / name, data)


def kept_answer(classroom: Classroom, hand_in: HandIn) -> Answer | None:
    """None if its file is lost, or is no longer what was handed in."""
    if hand_in.problem:
        return Answer(problem=hand_in.problem)
    path = classroom.root / "handins" / hand_in.kept
    data = path.read_bytes() if path.is_file() else None
    if data is None or digest(data) != hand_in.data:
        return None
    return Answer.parse(path.name, data)
