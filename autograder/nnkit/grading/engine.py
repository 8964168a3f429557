"""The one engine behind `check`, `class grade` and `nbgrader autograde`."""

import functools
import types
from collections.abc import Callable, Iterable

from nnkit.course.answer import Answer
from nnkit.course.choose import supplier
from nnkit.course.model import Exercise, load_module
from nnkit.errors import GradingFault
from nnkit.grading import plugin
from nnkit.grading.marking import Marking
from nnkit.grading.result import FunctionResult, Result
from nnkit.grading.session import Session, Test
from nnkit.i18n import _
from nnkit.judging.stored import out_of_date
from nnkit.judging.student import Contract, Student
from nnkit.sandbox.launch import Launcher

CHECK_SHARE = 0.5  # of grading's time, so that what passes the check has time to spare

Observer = Callable[[Student], None]


def _ignore(student: Student) -> None:
    pass


class Engine:
    """Runs the visible checks; with a secret, also the hidden graders, whose cases it seeds."""

    def __init__(self, exercise: Exercise, launcher: Launcher, secret: str | None = None) -> None:
        self.exercise, self.launcher, self.secret = exercise, launcher, secret
        self.contract = Contract(exercise)
        self.functions = exercise.functions  # a caller may leave out the last ones, to save time
        self.rehearsed = False

    @functools.cached_property
    def grader(self) -> types.ModuleType | None:
        return None if self.secret is None else load_module(self.exercise.grader)

    def mark(self, answer: Answer) -> Result:
        return self.mark_each([answer])[0]

    def mark_each(self, answers: Iterable[Answer], observe: Observer = _ignore) -> list[Result]:
        results = []
        for result in self.mark_all(answers, observe):
            if isinstance(result, GradingFault):
                raise result
            results.append(result)
        return results

    def mark_all(
        self, answers: Iterable[Answer], observe: Observer = _ignore
    ) -> list[Result | GradingFault]:
        """A fault while one answer is marked stands in its place, and the others go on."""
        results: list[Result | GradingFault] = []
        self.follow(answers, results.append, observe)
        return results

    def follow(
        self,
        answers: Iterable[Answer],
        report: Callable[[Result | GradingFault], None],
        observe: Observer = _ignore,
    ) -> None:
        """Report on each answer before taking the next, all in one pytest session."""
        session = Session(self.contract, self.grader)

        def outcome(answer: Answer) -> Result | GradingFault:
            try:
                return self._mark(session, answer, observe)
            except GradingFault as fault:
                return fault
            except Exception as error:
                text = _("The engine failed on this answer ({cause}).")
                return GradingFault(text.format(cause=repr(error)))

        def work() -> None:
            self._require_twins(session)
            self._rehearse(session)
            for answer in answers:
                report(outcome(answer))

        session.open(work)

    def _mark(self, session: Session, answer: Answer, observe: Observer) -> Result:
        if answer.problem:
            return self._nothing("crashed", "unreadable", answer.problem)
        if other := supplier(self.exercise, answer):
            text = _("This looks like the file of {other}, not of {exercise}.")
            text = text.format(other=other.id, exercise=self.exercise.id)
            return self._nothing("not_started", "other_exercise", text)
        share = CHECK_SHARE if self.secret is None else 1
        with plugin.seated(self.contract, answer, self.launcher, share) as student:
            marking = Marking(student, lambda test: session.run(test, self._sitting(student, test)))
            result = marking.mark(self.functions, session.visible, session.hidden)
            observe(student)
            return result

    def _sitting(self, student: Student, test: Test) -> plugin.Sitting:
        return plugin.Sitting(student, str(self.secret) if test.hidden else plugin.VISIBLE_SEED)

    def _rehearse(self, session: Session) -> None:
        """Mark the reference first: that draws every case, and shows up a broken grader."""
        if self.grader and not self.rehearsed:
            reference = Answer.of(self.exercise.reference)
            with plugin.seated(self.contract, reference, self.launcher, 1) as student:
                for test in session.visible + session.hidden:
                    session.require_pass(test, self._sitting(student, test))
            self.rehearsed = True

    def _nothing(self, status: str, mistake: str, text: str) -> Result:
        functions = [
            FunctionResult(name, status, 0.0, float(most), mistake, None, text, text)
            for name, most in self.exercise.entry.points.items()
        ]
        return Result(self.exercise.id, 0.0, self.exercise.max_score, functions)

    def _require_twins(self, session: Session) -> None:
        """Hidden tests ask nothing new, and every function has something to pass."""
        visible = {(test.function, test.name) for test in session.visible}
        hidden = {(test.function, test.name) for test in session.hidden}
        untested = set(self.exercise.functions) != {function for function, _name in visible}
        if untested or (self.grader and hidden != visible):
            raise out_of_date(self.exercise)
