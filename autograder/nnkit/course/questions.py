"""Written questions, which the teacher marks.

In a skeleton, each is a comment above a text in triple quotes that bears its name. A student's
answer is read as text, and never run: a stray quote or backslash in it loses nothing.
"""

import re
import textwrap
from dataclasses import dataclass

from nnkit.course.answer import Answer
from nnkit.course.model import Exercise, read_text
from nnkit.source import statements

_COMMENTS = r"(?:^[ \t]*#.*\n)*"
# Where a text that was never closed must have ended.
_NEXT = r"^(?:def |class |if __name__|\w+ *= *r?(?:\"\"\"|'''))|\Z"


@dataclass
class Question:
    text: str
    placeholder: str
    block: str  # all its lines in the skeleton


def _pattern(name: str) -> re.Pattern[str]:
    opening = rf"^{re.escape(name)} *= *\(?\s*[rRfF]?(?P<quote>\"\"\"|'''|\"|')"
    body = rf"(?P<body>(?s:.*?))(?:(?P=quote)+(?P<tail>[ \t]*(?:#.*)?$)|(?={_NEXT}))"
    return re.compile(rf"(?P<above>{_COMMENTS}){opening}{body}\n?(?P<below>{_COMMENTS})", re.M)


def asked(exercise: Exercise, skeleton: str | None = None) -> dict[str, Question]:
    """Those that the skeleton holds, by default in the current language."""
    if not exercise.outline.questions:
        return {}
    skeleton, found = skeleton or exercise.read("skeleton", ".py"), {}
    for name in exercise.outline.questions:
        if match := _pattern(name).search(skeleton):
            text = " ".join(_uncommented(match["above"]))
            found[name] = Question(text, match["body"].strip(), match[0].strip())
    return found


def _skeletons(exercise: Exercise) -> list[str]:
    return [read_text(path) for path in sorted(exercise.public.glob("skeleton.*.py"))]


def wordings(exercise: Exercise) -> dict[str, list[str]]:
    """Each question's text, in every language that has it."""
    skeletons = _skeletons(exercise) if exercise.outline.questions else []
    found = [asked(exercise, skeleton) for skeleton in skeletons]
    return {n: [f[n].text for f in found if n in f] for n in exercise.outline.questions}


def without(exercise: Exercise, skeleton: str) -> str:
    for question in asked(exercise, skeleton).values():
        skeleton = skeleton.replace(question.block, "")
    return skeleton


def answers(exercise: Exercise, answer: Answer) -> dict[str, str]:
    """What the student wrote for each question. Empty where they wrote nothing."""
    if not exercise.outline.questions:
        return {}
    skeletons = _skeletons(exercise)
    given = {line for skeleton in skeletons for line in _uncommented(skeleton)}
    placeholders = [q.placeholder for text in skeletons for q in asked(exercise, text).values()]
    code = "\n".join([*answer.cells, ""])
    # A question that was renamed after the file was fetched was answered under its old name.
    others = [*answer.answering.values(), *re.findall(r'^(\w+) = r"""', code, re.M)]
    others = [name for name in dict.fromkeys(others) if name not in exercise.outline.questions]

    def texts(name: str) -> list[str]:
        return [*answer.cells_answering(name), *_in_code(name, code, given)]

    found = {}
    for name in exercise.outline.questions:
        text = "\n\n".join(texts(name) or [text for other in others for text in texts(other)])
        for placeholder in filter(None, [*placeholders, "YOUR ANSWER HERE"]):  # nbgrader's
            text = text.replace(placeholder, "")
        found[name] = text.strip()
    return found


def _in_code(name: str, code: str, given: set[str]) -> list[str]:
    """With the comments that the student has added around it, and any prose just below it."""
    texts = []
    for match in _pattern(name).finditer(code):
        comments = _uncommented("\n".join([match["above"], match["tail"] or "", match["below"]]))
        texts.append(textwrap.dedent(match["body"]).strip())
        texts.append("\n".join(line for line in comments if line not in given))
        below = re.split(rf"^#|{_NEXT}", code[match.end() :], maxsplit=1, flags=re.M)[0]
        if any(statement.error for statement in statements([below])):
            texts.append(below.strip())
    return texts


def _uncommented(code: str) -> list[str]:
    return [text.strip() for text in re.findall(r"^[ \t]*#+(.*)", code, re.M) if text.strip()]
