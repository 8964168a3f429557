"""`course verify`: the proof that an exercise's graders are fair, and its text is complete."""

import ast
import contextlib
import re
from collections.abc import Container, Iterator
from typing import Any

from nnkit.authoring import mutants, variants
from nnkit.authoring.build import record_kinds
from nnkit.contract.cases import Cases, Kind, out_of_date
from nnkit.contract.compare import difference
from nnkit.course import questions
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise, read_text
from nnkit.course.starter import script
from nnkit.engine.engine import Engine
from nnkit.errors import UserError
from nnkit.i18n import _, pick, speaking
from nnkit.sandbox import plain
from nnkit.sandbox.interface import Sandbox
from nnkit.sandbox.launch import new_sandbox
from nnkit.source import without_docstrings

MOST_LINES = 12
MUTANTS = 60  # of each function


def faults(exercise: Exercise, secrets: int) -> list[str]:
    with contextlib.closing(new_sandbox()) as sandbox:
        return list(dict.fromkeys(_faults(exercise, sandbox, secrets)))


def survivors(exercise: Exercise) -> tuple[int, list[str]]:
    """How many mutants of the reference were tried, and those that would get full marks."""
    with contextlib.closing(new_sandbox()) as sandbox:
        found = mutants.trials(exercise, sandbox, MUTANTS)
    return len(found), [name for name, sets in found.items() if len(sets) == 2]


def _faults(exercise: Exercise, sandbox: Sandbox, secrets: int) -> Iterator[str]:
    try:
        yield from _text_faults(exercise)
        Cases.require_fresh(exercise)
        _require_same_draws(exercise, sandbox)
        yield from _right_answers(exercise, sandbox, secrets)
        yield from _wrong_answers(exercise, sandbox)
    except UserError as error:
        yield str(error)


def _require_same_draws(exercise: Exercise, sandbox: Sandbox) -> None:
    """A grader draws through helpers, nnkit's included, which may have changed without it."""

    def draws(kinds: list[Kind]) -> list[object]:
        return [[(case.arguments, case.script) for case in kind.cases] for kind in kinds]

    stored, fresh = Cases.of(exercise.public).kinds, record_kinds(exercise, sandbox)
    if not _alike(draws(stored), draws(fresh)):
        raise out_of_date(exercise)


def _alike(one: Any, other: Any) -> bool:
    """Up to the last digits, which differ from one machine to another."""
    if type(one) is not type(other):
        return False
    if isinstance(one, list | tuple):
        return len(one) == len(other) and all(map(_alike, one, other))
    is_same = plain.to_json(one, exact=True) == plain.to_json(other, exact=True)
    return is_same or not difference(one, other)


def _right_answers(exercise: Exercise, sandbox: Sandbox, secrets: int) -> Iterator[str]:
    right = {"reference.py": Answer.of(exercise.reference)}
    right |= {f"right.py:{v.line} {v.name}": v.answer for v in variants.read(exercise, "right.py")}
    for secret in [None, *map(str, range(secrets))]:
        engine = Engine(exercise, sandbox, secret)
        for name, answer in list(right.items()):
            if first := engine.mark(answer).first_to_fix:
                del right[name]
                yield _("{name} loses points: {message}").format(name=name, message=first.message)
        for kind in engine.contract.stored.kinds:
            results = {repr(case.expected) for case in engine.contract.cases_of(kind.name)}
            if len(results) == 1 and results != {"None"}:
                yield _("A constant answer would pass {name}.").format(name=kind.name)


def _wrong_answers(exercise: Exercise, sandbox: Sandbox) -> Iterator[str]:
    engine = Engine(exercise, sandbox)
    for code in exercise.languages:
        with speaking(code):
            skeleton = engine.mark(Answer.of(script(exercise)))
        if skeleton.score or skeleton.started:
            yield _("The skeleton in {language} is not seen as not started.").format(language=code)
    for mistake, result in variants.check_mistakes(engine, variants.read(exercise, "mistakes.py")):
        name, first = f"mistakes.py:{mistake.line} {mistake.name}", result.first_to_fix
        if first is None:
            yield _("{name} passes the check.").format(name=name)
        elif (first.name, first.mistake) != (mistake.function, mistake.name):
            text = _("{name} is diagnosed as {found}: {message}")
            yield text.format(
                name=name, found=f"{first.name}/{first.mistake}", message=first.message
            )
        elif pick(mistake.text) not in first.message:
            yield _("The message of {name} is never shown. Remove it.").format(name=name)
        elif first.message.count("\n") - first.message.count("\n  >>> ") >= MOST_LINES:
            yield _("The message for {name} is too long.").format(name=name)


def _text_faults(exercise: Exercise) -> Iterator[str]:
    missing = _("{what} has no text in {language}.")
    texts: dict[str, Container[str]] = {"course.toml: title": exercise.outline.title}
    texts |= {f"hints.toml: {f}": hints.keys() for f, hints in exercise.hints.items()}
    mistakes = variants.read(exercise, "mistakes.py")
    texts |= {f"mistakes.py:{m.line}": m.text.keys() for m in mistakes if m.text}
    for path in filter(lambda p: p.exists(), [exercise.grader, *exercise.public.glob("*.py")]):
        texts |= {f"{path.name}:{line}": keys for line, keys in _inline_texts(read_text(path))}
    skeletons = set()
    for code in exercise.languages:
        yield from (missing.format(what=w, language=code) for w in texts if code not in texts[w])
        with speaking(code):
            lesson, skeleton = exercise.read("lesson", ".md"), exercise.read("skeleton", ".py")
        skeletons.add(without_docstrings(ast.parse(questions.without(exercise, skeleton))))
        for name in exercise.outline.questions.keys() - questions.asked(exercise, skeleton).keys():
            yield missing.format(what=_("The question {name}").format(name=name), language=code)
        for figure in re.findall(r"!\[.*?\]\((.*?)\)", lesson):
            if not (exercise.public / figure).is_file():
                yield _("The lesson's figure {name} is missing.").format(name=figure)
    if len(skeletons) > 1:
        yield _("The skeletons' code differs from one language to the other.")
    if [name for name in exercise.parameters if name in exercise.functions] != exercise.functions:
        yield _("The skeleton does not define the functions of course.toml, in that order.")


def _inline_texts(source: str) -> Iterator[tuple[int, set[str]]]:
    """The languages given in each call such as kind(..., en="...", fr="...")."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            keys = {keyword.arg or "" for keyword in node.keywords}
            if keys & {"en", "fr"}:
                yield node.lineno, keys
