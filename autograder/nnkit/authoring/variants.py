"""Known mistakes and other right answers: each is the reference, with a part of it changed.

A section holds small edits, or else whole functions.

# %% mean_not_sum
# en: Did you average instead of summing?
# fr: Avez-vous fait une moyenne au lieu d'une somme ?
# - np.sum
# + np.mean
"""

import functools
import io
import re
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass

from nnkit.course.answer import Answer
from nnkit.course.model import Exercise, read_text
from nnkit.engine.engine import Engine
from nnkit.errors import UserError
from nnkit.i18n import Text, _
from nnkit.result import Result
from nnkit.source import definitions, statements


@dataclass
class Variant:
    name: str
    line: int
    function: str  # the first graded function that it defines
    text: Text  # empty for a mistake that a rule or a general diagnosis names
    answer: Answer


def read(exercise: Exercise, filename: str) -> list[Variant]:
    path = exercise.private / filename
    source = read_text(path) if path.exists() else ""
    variants: list[Variant] = []
    for found in re.finditer(r"^# %% *(\w+).*?(?=^# %%|\Z)", source, re.MULTILINE | re.DOTALL):
        name, code = found[1], found[0]
        text: Text = {}
        for language, words in re.findall(r"^# ([a-z]{2}): (.*)", code, re.MULTILINE):
            text[language] = f"{text.get(language, '')} {words}".strip()
        line = source.count("\n", 0, found.start()) + 1
        defined = [n for statement in statements([code]) for n in statement.names]
        function = next((n for n in defined if n in exercise.functions), None)
        reference = exercise.reference
        if function is None:
            reference, function = _edited(exercise, code, f"{path}:{line}")
        if function is None and _is_left_out(exercise, code):
            continue
        if function is None:
            message = _(
                "In {path}, the section {name} changes no function of `points` in course.toml. "
                "Correct it, or delete it."
            )
            raise UserError(message.format(path=path, name=name))
        # Another way to write the same mistake shares its name, and so its message.
        twins = (other for other in variants if (other.name, other.function) == (name, function))
        text = text or next((twin.text for twin in twins), {})
        variants.append(Variant(name, line, function, text, Answer.of(f"{reference}\n\n{code}")))
    return variants


def _is_left_out(exercise: Exercise, section: str) -> bool:
    """Whether the course has taken away the points of the function that a section is about."""
    texts = definitions(_without_comments(exercise.own_reference))
    removed = re.findall(r"^# - (.+)", section, re.MULTILINE)
    return any(
        name in definitions(section) or any(old in texts.get(name, "") for old in removed)
        for name in exercise.parameters.keys() - exercise.functions
    )


def _edited(exercise: Exercise, section: str, place: str) -> tuple[str, str | None]:
    """The reference with a section's edits made, and the first graded function that they reach."""
    before = after = _without_comments(exercise.own_reference)
    for removed, added in re.findall(
        r"((?:^# -(?: .*)?\n)+)((?:^# \+(?: .*)?\n)*)", section + "\n", re.M
    ):
        old, new = (
            "\n".join(line[4:] for line in lines.splitlines()) for lines in (removed, added)
        )
        if after.count(old) != 1:
            message = _(
                "At {place}: the reference must hold `{text}` once, and has it {count} times."
            )
            raise UserError(message.format(place=place, text=old.strip(), count=after.count(old)))
        after = after.replace(old, new)
    kept = {statement.text for statement in statements([before])}
    found = statements([after])
    changed = {
        name for statement in found if statement.text not in kept for name in statement.names
    }
    users = [n for statement in found if statement.uses & changed for n in statement.names]
    reached = [*(name for name in exercise.functions if name in changed), *users]
    function = next((name for name in reached if name in exercise.functions), None)
    return exercise.reference.removesuffix(exercise.own_reference) + after, function


@functools.cache
def _without_comments(source: str) -> str:
    lines = source.split("\n")
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1 : row] = filter(None, [lines[row - 1][:column].rstrip()])
    return "\n".join(lines)


def check_mistakes(engine: Engine, mistakes: list[Variant]) -> Iterator[tuple[Variant, Result]]:
    """Each is checked as far as the function at fault: later ones are never reported first."""
    functions = engine.exercise.functions
    for mistake in sorted(mistakes, key=lambda mistake: functions.index(mistake.function)):
        so_far = functions[: functions.index(mistake.function) + 1]
        yield mistake, engine.mark(mistake.answer, only=so_far)
