"""`course new`: a small exercise that verifies at once, for its author to change."""

import json
import keyword
import re
from pathlib import Path

from nnkit import files
from nnkit.authoring.build import build
from nnkit.authoring.own import open_course
from nnkit.course.model import EXERCISE_ID, Course, Exercise, Outline
from nnkit.errors import UserError
from nnkit.i18n import LANGUAGES, _

_SCAFFOLD = Path(__file__).with_name("scaffold")


def scaffold(course: Course, name: str, languages: list[str]) -> list[Path]:
    """The exercise and its one function both take the name given."""
    if not re.fullmatch(EXERCISE_ID, name) or keyword.iskeyword(name):
        raise UserError(
            _("{name} cannot name an exercise. Use letters, digits and _.").format(name=name)
        )
    entry = Outline(dict.fromkeys(languages, name), {name: 10}, languages)
    exercise = Exercise(course, name, entry)
    public, private, grader = (
        course.home / path.relative_to(course.root)
        for path in (exercise.public, exercise.private, exercise.grader)
    )
    taken = name.lower() in map(str.lower, course.settings.exercises)
    if taken or any(path.exists() for path in (exercise.public, exercise.private, exercise.grader)):
        raise UserError(
            _("There is already an exercise called {name}. Choose another name.").format(name=name)
        )
    targets = {"grader.py": grader, "hints.toml": public / "hints.toml"}
    targets |= {n: private / n for n in ("reference.py", "mistakes.py", "right.py")}
    for code in languages:
        targets |= {n: public / n for n in (f"skeleton.{code}.py", f"lesson.{code}.md")}
    for template, path in targets.items():
        text = (_SCAFFOLD / f"{template}.txt").read_text("utf-8").replace("NAME", name)
        for other in set(LANGUAGES) - set(languages):
            text = re.sub(rf'(?m)^(# {other}:|{other} =).*\n|, {other}="[^"]*"', "", text)
        files.write(path, text)
    settings = course.home / "course.toml"
    titles = ", ".join(f'{code} = "{name}"' for code in languages)
    lines = [f"[exercises.{name}]", f"title = {{ {titles} }}", f"points = {{ {name} = 10 }}"]
    lines.append(f"languages = {json.dumps(languages)}")
    files.write(settings, "\n".join([files.decode(settings.read_bytes()), *lines, ""]))
    build(open_course(course.home)[name])
    return [settings, *targets.values()]
