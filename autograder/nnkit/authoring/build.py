"""`course build`: record the visible cases, and how each known mistake behaves on them."""

import contextlib
import re

from nnkit import files
from nnkit.authoring import variants
from nnkit.authoring.typeset import typeset
from nnkit.contract import cases as stored
from nnkit.contract.attempt import Attempt, attempting
from nnkit.contract.contract import Contract
from nnkit.course import questions, version
from nnkit.course.answer import Answer
from nnkit.course.model import Exercise, load_module, read_text
from nnkit.engine.engine import Engine
from nnkit.engine.suite import Suite, Test, with_suite
from nnkit.errors import UserError
from nnkit.explain.catalogue import prints_of
from nnkit.explain.evidence import Evidence
from nnkit.i18n import _, speaking
from nnkit.locate.landmarks import Landmarks
from nnkit.sandbox.interface import Sandbox
from nnkit.sandbox.launch import new_sandbox


def build(exercise: Exercise) -> stored.Cases:
    for name, texts in questions.wordings(exercise).items():
        if not texts:
            message = _('{name} is in `questions`, but no skeleton asks it, as {name} = r"""…""".')
            raise UserError(message.format(name=name))
    with contextlib.closing(new_sandbox()) as sandbox:
        cases = _record(exercise, sandbox)
        landmarks = _landmarks(exercise, sandbox, cases)
    for code in exercise.languages:
        with speaking(code):
            files.write(exercise.public / f"lesson.{code}.html", typeset(exercise))
    landmarks.save(exercise.public)
    files.save(exercise.public / version.FILENAME, _version(exercise, cases))
    cases.save(exercise.public)
    return cases


def _record(exercise: Exercise, sandbox: Sandbox) -> stored.Cases:
    cases = stored.Cases(exercise.sources_digest(), record_kinds(exercise, sandbox), exact=True)
    engine = Engine(exercise, sandbox)
    engine.contract.stored = cases
    worded = [mistake for mistake in variants.read(exercise, "mistakes.py") if mistake.text]
    attempts: list[Attempt] = []
    engine.observe = lambda scoring: attempts.append(scoring.attempt)
    checked = list(variants.check_mistakes(engine, worded))
    for (mistake, _result), attempt in zip(checked, attempts):
        calls = [call for call in attempt.calls if call.function == mistake.function]
        prints = prints_of(Evidence(engine.contract, attempt, calls))
        cases.mistakes.append(stored.Mistake(mistake.name, mistake.function, mistake.text, prints))
    return cases


def _version(exercise: Exercise, cases: stored.Cases) -> version.Version:
    """A kind's tag changes with its cases, and with the exercise's rules."""
    contract = Contract(exercise)
    path = exercise.public / "checks.py"
    rules = read_text(path) if path.exists() else ""
    contents = {name: "" for name in vars(contract.checks) if name.startswith("test")}
    # The last digits differ from one machine to another.
    contents |= {k.name: re.sub(r"(\.\d{5})\d+", r"\1", repr(k.data)) for k in cases.kinds}
    return version.Version({n: version.tag(f"{n}{text}{rules}") for n, text in contents.items()})


def _landmarks(exercise: Exercise, sandbox: Sandbox, cases: stored.Cases) -> Landmarks:
    contract, landmarks = Contract(exercise), Landmarks()
    with attempting(contract, Answer.of(exercise.reference), sandbox) as attempt:
        for function in exercise.functions:
            kinds = [kind for kind in cases.kinds if kind.function == function]
            if calls := [call for kind in kinds for call in attempt.call_kind(contract, kind)]:
                landmarks.record(Evidence(contract, attempt, calls))
    return landmarks


def record_kinds(exercise: Exercise, sandbox: Sandbox) -> list[stored.Kind]:
    """Run the hidden graders on the reference, with a public seed, and keep what they drew."""
    contract = Contract(exercise)
    contract.stored = stored.Cases()
    kinds: list[stored.Kind] = []

    def record(test: Test, attempt: Attempt) -> stored.Kind:
        test.require_pass(attempt)
        if not (drawn := contract.cases_of(test.name)):
            message = _("{name} in {path} hands over no cases, so it needs a twin in checks.py.")
            raise UserError(message.format(name=test.name, path=exercise.grader))
        data = [case.to_json() for case in drawn]
        return stored.Kind(test.name, test.function, test.title, data)

    def work(suite: Suite) -> None:
        for name in set(exercise.functions) - {test.function for test in suite.hidden}:
            message = _(
                "{name} has points in course.toml, but no test in {path}, which tests: {tested}."
            )
            tested = ", ".join(dict.fromkeys(test.function for test in suite.hidden))
            raise UserError(message.format(name=name, path=exercise.grader.name, tested=tested))
        for name in {test.function for test in suite.hidden} - set(exercise.functions):
            message = _("{path} tests {name}, which is in neither `points` nor the skeleton.")
            raise UserError(message.format(name=name, path=exercise.grader))
        written_by_hand = {test.name for test in suite.visible}
        with attempting(contract, Answer.of(exercise.reference), sandbox) as attempt:
            kinds.extend(record(t, attempt) for t in suite.hidden if t.name not in written_by_hand)

    with_suite(contract, load_module(exercise.grader), work)
    return kinds
