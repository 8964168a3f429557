"""Whose each file is, from its path: an LMS's name, a student's folder, or a student's name."""

import collections
import re

from nnkit.classroom.rules.people import People
from nnkit.course.answer import suffix_of
from nnkit.course.model import Exercise
from nnkit.lms import names
from nnkit.lms.names import Sender, words

Placed = tuple[Sender, str] | None  # the sender, and the path among their own files
Folder = tuple[str, ...]


def senders_of(paths: list[list[str]], exercise: Exercise, people: People) -> list[Placed]:
    from_lms = [names.parse(parts) for parts in paths]
    if 2 * sum(map(bool, from_lms)) > len({parts[0] for parts in paths}):
        return from_lms
    shared = _shared_folders(paths, exercise, people)
    top = int(_is_grouped(paths, exercise))
    depths = [
        max([top, *(n for n in range(len(parts)) if tuple(parts[:n]) in shared)]) for parts in paths
    ]
    beside_folders = any(len(parts) - depth > 1 for parts, depth in zip(paths, depths))
    return [
        _by_folder(parts[depth:], exercise.id)
        or _by_name(parts[-1], exercise, people, surely=beside_folders and not depth)
        for parts, depth in zip(paths, depths)
    ]


def _by_folder(parts: list[str], exercise: str) -> Placed:
    if len(parts) < 2 or parts[0] == "..":
        return None
    inside = parts[2:] if parts[1] == exercise and len(parts) > 2 else parts[1:]
    return Sender("folder", parts[0]), "/".join(inside)


def _by_name(filename: str, exercise: Exercise, people: People, surely: bool) -> Placed:
    """Beside students' folders, a loose file may well be the teacher's, so `surely` asks more."""
    name = _name_in(filename, exercise)
    named_for = {other.lower() for other in exercise.course.exercises} & set(words(filename))
    if named_for and exercise.id.lower() not in named_for:
        return None
    # With a roster, work that is nobody's must be asked about, or its author would get a 0.
    plausible = people.roster or (name and (_looks_like_a_name(name) or not surely))
    if not (people.lists(name) or (plausible and _may_hold_work(filename))):
        return None
    # Two attachments called Dupont.py are saved as that and Dupont (1).py, and may be two people's.
    copy = re.search(r"\((\d+)\)", filename)
    number = copy[1] if copy and (not name or people.fits_several(name)) else ""
    return Sender("file", name or filename, number), filename


def _name_in(filename: str, exercise: Exercise) -> str:
    """The name without its ending, an exercise's id, or the (1) of a second download."""
    stem = re.sub(r"(\.py|\.ipynb)?\.\w+$|\(\d+\)", "", filename, flags=re.IGNORECASE)
    ids = "|".join(exercise.course.exercises)
    stem = re.sub(rf"(?<![^\W_])({ids})(?![^\W_])", " ", stem, flags=re.IGNORECASE)
    name = " ".join(stem.replace("_", " ").split()).strip("-. ")
    return name if re.search(r"\w", name) else ""


def _may_hold_work(filename: str) -> bool:
    return bool(suffix_of(filename)) or filename.lower().endswith(".zip")


def _looks_like_a_name(name: str) -> bool:
    return len(words(name)) > 1 and all(part[0].isupper() for part in name.split()[-2:])


def _shared_folders(paths: list[list[str]], exercise: Exercise, people: People) -> set[Folder]:
    """The folders whose files are named after several students, and are not one student's."""
    contents = collections.defaultdict(set)
    for *folder, filename in paths:
        if folder and _may_hold_work(filename):
            contents[tuple(folder)].add(_name_in(filename, exercise))
    return {
        folder
        for folder, found in contents.items()
        if not any(map(people.lists, folder))
        and _is_shared(folder, found, exercise, people, alone=len(contents) == 1)
    }


def _is_shared(
    folder: Folder, found: set[str], exercise: Exercise, people: People, alone: bool
) -> bool:
    if folder == (exercise.id,):
        return any(found)
    if any(all(set(words(part)) <= set(words(name)) for name in found) for part in folder):
        return False  # Kim/Kim Lee v1.py, Kim/Kim Lee v2.py
    listed = sum(map(people.lists, found))
    if listed > 1 or listed == len(found) or sum(map(_looks_like_a_name, found)) > 1:
        return True
    capitals = all(name[:1].isupper() for name in found)
    return alone and "" not in found and len(found) > (1 if capitals else 2)


def _is_grouped(paths: list[list[str]], exercise: Exercise) -> bool:
    """Whether the students' folders are one level down: in the class's folder, or in groups'."""
    if any(len(parts) < 3 for parts in paths):
        return False
    folders = {(parts[0], parts[1]) for parts in paths if suffix_of(parts[-1])}
    inner = {name.lower() for _group, name in folders}
    return (
        len(inner) == len(folders)  # `old` and `new` in every folder are no students
        and inner.isdisjoint(map(str.lower, exercise.course.exercises))
        and min(collections.Counter(group for group, _name in folders).values(), default=0) > 1
    )
