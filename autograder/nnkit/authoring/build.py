"""`course build`: record the visible cases, and how each known mistake behaves on them."""

import contextlib

from nnkit import files
from nnkit.authoring import variants
from nnkit.authoring.typeset import typeset
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise, load_module
from nnkit.errors import UserError
from nnkit.explain.catalogue import prints_of
from nnkit.explain.evidence import Evidence
from nnkit.grading import plugin
from nnkit.grading.engine import Engine
from nnkit.grading.session import Session, Test
from nnkit.i18n import _, speaking
from nnkit.judging import stored
from nnkit.judging.student import Contract, Student
from nnkit.sandbox import plain
from nnkit.sandbox.launch import Launcher, new_launcher


def build(exercise: Exercise) -> stored.Cases:
    with contextlib.closing(new_launcher()) as launcher:
        cases = _record(exercise, launcher)
    for code in exercise.languages:
        with speaking(code):
            files.write(exercise.public / f"lesson.{code}.html", typeset(exercise))
    cases.save(exercise.public)
    return cases


def _record(exercise: Exercise, launcher: Launcher) -> stored.Cases:
    cases = stored.Cases(exercise.sources_digest(), record_kinds(exercise, launcher))
    engine = Engine(exercise, launcher)
    engine.contract.stored = cases
    worded = [mistake for mistake in variants.read(exercise, "mistakes.py") if mistake.text]
    students: list[Student] = []
    checked = list(variants.check_mistakes(engine, worded, students.append))
    for (mistake, _result), student in zip(checked, students):
        calls = [call for call in student._calls if call.function == mistake.function]
        prints = prints_of(Evidence(engine.contract, student, calls))
        cases.mistakes.append(stored.Mistake(mistake.name, mistake.function, mistake.text, prints))
    return cases


def record_kinds(exercise: Exercise, launcher: Launcher) -> list[stored.Kind]:
    """Run the hidden graders on the reference, with a public seed, and keep what they drew."""
    contract = Contract(exercise)
    contract.stored = stored.Cases()
    session = Session(contract, load_module(exercise.grader))
    kinds: list[stored.Kind] = []

    def record(test: Test, sitting: plugin.Sitting) -> stored.Kind:
        session.require_pass(test, sitting)
        drawn = contract.cases_of(test.name)
        if not drawn:
            message = _("{name} in {path} hands over no cases, so it needs a twin in checks.py.")
            raise UserError(message.format(name=test.name, path=exercise.grader))
        data = [plain.to_json([case.arguments, case.expected]) for case in drawn]
        return stored.Kind(test.name, test.function, test.title, data)

    def work() -> None:
        written_by_hand = {test.name for test in session.visible}
        with plugin.seated(contract, Answer.of(exercise.reference), launcher, 1) as student:
            sitting = plugin.Sitting(student)
            kinds.extend(
                record(t, sitting) for t in session.hidden if t.name not in written_by_hand
            )

    session.open(work)
    return kinds
