"""Which of several files is the answer. One rule, for a workspace and for a hand-in alike."""

import ast
import re
from dataclasses import dataclass
from pathlib import PurePath, PurePosixPath

from nnkit.course import questions
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.source import statements, without_docstrings


@dataclass
class Candidate:
    name: str
    answer: Answer
    saved: float = 0


def is_named_for(exercise: Exercise, name: str) -> bool:
    return PurePosixPath(name).name in (f"{exercise.id}.py", f"{exercise.id}.ipynb")


def written(exercise: Exercise, answer: Answer) -> int:
    """How many of the exercise's functions differ from the skeleton's."""
    skeleton, own = _bodies([exercise.read("skeleton", ".py")]), _bodies(answer.cells)
    count = sum(own.get(name, skeleton[name]) != skeleton[name] for name in exercise.functions)
    return count + sum(map(bool, questions.answers(exercise, answer).values()))


def recognised(path: PurePath, answer: Answer, exercises: list[Exercise]) -> Exercise:
    """The exercise that a file answers: by its name, else its folder's, else its functions."""
    for exercise in exercises:
        if re.search(rf"(?<![a-z]){exercise.id}(?!\d)", path.stem, re.IGNORECASE):
            return exercise
    for exercise in exercises:
        if exercise.id == path.parent.name:
            return exercise
    scores = {e: written(e, answer) / len(e.functions) for e in exercises}
    best = max(scores, key=lambda e: (scores[e], len(e.earlier)))
    if not scores[best]:
        message = _("{path} matches no exercise. Name it after one, as in ex1.py.")
        raise UserError(message.format(path=path.name))
    return best


def supplier(exercise: Exercise, answer: Answer) -> Exercise | None:
    """The later exercise whose file this is, if all that it holds of this one was given there."""
    code = "\n".join(answer.cells)
    later = [e for e in exercise.course.exercises.values() if exercise.id in e.outline.gives]
    for other in later:
        if all(f"def {name}(" in code for name in other.functions):
            given, own = _bodies([other.read("skeleton", ".py")]), _bodies(answer.cells)
            if all(own.get(name) == given.get(name) for name in exercise.functions):
                return other
    return None


def choose(exercise: Exercise, candidates: list[Candidate]) -> tuple[Candidate, list[Candidate]]:
    """The answer, and the other files that were worked on too.

    Most functions written wins; then the expected name; then the last saved; then the notebook.
    Another exercise's file, which may hold copies, counts only for want of any other work.
    """
    if len(candidates) == 1:
        return candidates[0], []
    # An unreadable file may hold work, so it beats one that surely holds none.
    work = {id(c): 0.5 if c.answer.problem else written(exercise, c.answer) for c in candidates}

    def rank(c: Candidate) -> tuple[bool, float, bool, float, bool, str]:
        return (
            bool(work[id(c)]) and not _is_another_exercises(exercise, c.name),
            work[id(c)],
            is_named_for(exercise, c.name),
            c.saved,
            c.name.endswith(".ipynb"),
            c.name,
        )

    best, *rest = sorted(candidates, key=rank, reverse=True)
    return best, [c for c in rest if work[id(c)] and c.answer != best.answer]


def could_be_meant(exercise: Exercise, rival: Candidate, best: Candidate) -> bool:
    """Unless the chosen file is better in some way, and worse in none."""
    if _is_another_exercises(exercise, rival.name):
        return False
    ours, theirs = (
        (written(exercise, c.answer), is_named_for(exercise, c.name), c.saved)
        for c in (best, rival)
    )
    return ours == theirs or any(other > own for own, other in zip(ours, theirs))


def _is_another_exercises(exercise: Exercise, name: str) -> bool:
    others = (other for other in exercise.course.exercises.values() if other is not exercise)
    return any(is_named_for(other, name) for other in others)


def _bodies(cells: list[str]) -> dict[str, str]:
    bodies = {}
    for statement in statements(cells):
        body = statement.text
        if isinstance(statement.node, ast.FunctionDef | ast.ClassDef) and len(body) < 5000:
            body = without_docstrings(ast.Module(statement.node.body, []))
        bodies.update(dict.fromkeys(statement.names, body))
    return bodies
