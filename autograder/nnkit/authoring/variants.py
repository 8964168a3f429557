"""Known mistakes and other right answers: sections of code that replace part of the reference.

# %% mean_not_sum
# en: Did you average instead of summing?
# fr: Avez-vous fait une moyenne au lieu d'une somme ?
def loss(A, Y): ...
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nnkit.course.answer import Answer
from nnkit.course.model import Exercise, read_text
from nnkit.engine.engine import Engine
from nnkit.errors import UserError
from nnkit.i18n import Text, _
from nnkit.result import Result
from nnkit.source import statements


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
        defined = [n for statement in statements([code]) for n in statement.names]
        function = next((n for n in defined if n in exercise.functions), None)
        if function is None:
            message = _(
                "In {path}, the section {name} defines no function of `points` in course.toml."
            )
            raise UserError(message.format(path=path, name=name))
        # Another way to write the same mistake shares its name, and so its message.
        twins = (other for other in variants if (other.name, other.function) == (name, function))
        text = text or next((twin.text for twin in twins), {})
        line = source.count("\n", 0, found.start()) + 1
        answer = Answer.of(f"{exercise.reference}\n\n{code}")
        variants.append(Variant(name, line, function, text, answer))
    return variants


def check_mistakes(engine: Engine, mistakes: list[Variant]) -> Iterator[tuple[Variant, Result]]:
    """Each is checked as far as the function at fault: later ones are never reported first."""
    functions = engine.exercise.functions
    for mistake in sorted(mistakes, key=lambda mistake: functions.index(mistake.function)):
        so_far = functions[: functions.index(mistake.function) + 1]
        yield mistake, engine.mark(mistake.answer, only=so_far)
