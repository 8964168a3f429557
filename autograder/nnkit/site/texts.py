"""All that the page shows before Python has started, in one language."""

import re
from typing import Any

from nnkit import live, pages
from nnkit.course import lesson, questions, starter
from nnkit.course.model import Exercise
from nnkit.i18n import pick
from nnkit.site.words import words
from nnkit.site.worker.wording import for_the_page

# A section that only lists commands, such as "Check your work".
_COMMANDS = re.compile(r"<h2>[^<]*</h2>\s*<ul>(\s*<li><code>nnkit (?:(?!</li>).)*</li>)+\s*</ul>")


def texts(exercises: list[Exercise]) -> dict[str, Any]:
    """As `Texts` in web/course.ts."""
    names = [exercise.id for exercise in exercises]
    paths = [
        {"title": pick(path.title), "exercises": [name for name in path.exercises if name in names]}
        for course in {exercise.course for exercise in exercises}
        for path in course.settings.paths.values()
    ]
    return {
        "words": {key: pages.prose(text) for key, text in words().items()},
        "paths": [path for path in paths if path["exercises"]],
        "exercises": list(map(_exercise, exercises)),
    }


def _exercise(exercise: Exercise) -> dict[str, Any]:
    body = lesson.page(exercise).partition("<body>")[2].rpartition("</body>")[0]
    hints = {name: exercise.hints_for(name) for name in exercise.functions}
    return {
        "id": exercise.id,
        "title": exercise.title,
        "lesson": for_the_page(_COMMANDS.sub("", body)),
        "starter": for_the_page(starter.script(exercise, checks_itself=False)),
        "functions": exercise.functions,
        "hints": {name: list(map(for_the_page, found)) for name, found in hints.items()},
        "carries": exercise.outline.carries,
        "hasPicture": (exercise.public / live.FILENAME).exists(),
        "questions": [
            {"name": name, "text": question.text, "placeholder": question.placeholder}
            for name, question in questions.asked(exercise).items()
        ],
    }
