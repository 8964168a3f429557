"""What a notebook's cells call. The code goes to the usual engine, as text."""

import atexit
import contextlib
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from IPython.display import Image, display

from nnkit.cli.handin import hand_in
from nnkit.cli.terminal import say, say_verdicts
from nnkit.course import carry, model
from nnkit.engine.engine import Engine
from nnkit.engine.scoring import written_results
from nnkit.errors import UserError
from nnkit.i18n import _, speaking
from nnkit.notebook.cells import Screen, watcher
from nnkit.notebook.location import open_notebook
from nnkit.result import FunctionResult, Result, Status
from nnkit.sandbox.launch import new_sandbox
from nnkit.student import fetch
from nnkit.student.case import failing_call
from nnkit.student.hints import hints_for
from nnkit.student.plot import plot
from nnkit.student.workspace import AnswerFile, Workspace

Named = str | Callable[..., Any] | None  # a function, or its name


class Kit:
    def __init__(self, name: str, language: str) -> None:
        self._name, self._language, self._folder = name, language, Path.cwd()
        self._watcher = watcher()
        self._started: Engine | None = None

    def check(self, function: Named = None) -> None:
        """Check one function, or all of them, as this notebook now holds them."""
        with self._talking():
            self._follow_the_teacher()
            if function in self._exercise.outline.questions:
                return self._check_question(str(function))
            names, screen = self._functions(function), self._screen()
            shown = self._mark(screen, names)
            failing = next((found for found in shown if not found.passed), None)
            if failing:
                advice = _('Edit its cell, run it, then run this one. Stuck? kit.hint("{name}")')
                say(f"\n{failing.message}\n" if failing.message else "")
                if failing.status is not Status.NOT_STARTED:
                    text = _('To run a failing call yourself: kit.case("{name}")')
                    say(text.format(name=failing.name))
                say(advice.format(name=failing.blames or failing.name))
            elif not screen.is_saved:
                say(
                    _("This is not saved yet, and only what is saved is handed in: Ctrl+S."),
                    "yellow",
                )
            if any(name not in self._watcher.shell.user_ns for name in names):
                say(_("To use your functions in this notebook, run the cells from the top."))
            if failing and os.environ.get("NBGRADER_VALIDATING"):  # it takes silence for a pass
                raise AssertionError(failing.message or failing.verdict)
        return None

    def hint(self, function: Named = None) -> None:
        """Show the next hint for a function, or for the one that fails now."""
        with self._talking():
            if function is not None:
                (name,) = self._functions(function)
            elif failing := self._engine.mark(self._screen().answer).first_to_fix:
                name = failing.name
            else:
                return say(_("All passed."), "green")
            hints = hints_for(Workspace(self._folder), self._exercise, name)
            for number, text in enumerate(hints.shown, 1):
                say(f"{number}/{hints.total}  {text}")
        return None

    def case(self, function: Named = None) -> None:
        """Print the smallest failing call, as Python that you can run in a new cell."""
        with self._talking():
            names, answer = self._functions(function), self._screen().answer
            say(failing_call(self._engine, answer, self._folder, names) or _("All passed."))

    def plot(self) -> None:
        """Draw the exercise's picture from your functions."""
        with self._talking():
            display(Image(plot(self._engine, self._screen().answer, 'kit.check("{}")'.format)))

    def refresh(self) -> None:
        """Copy your functions from the earlier exercises into the cell that calls this."""
        with self._talking():
            file = AnswerFile(self._exercise, self._path)
            names, section = fetch.carried(Workspace(self._folder), file, self._screen().answer)
            source = self._watcher.current_source
            backup = fetch.back_up(file.path.with_suffix(".py"), source.encode())
            source = re.sub(r"^[ \t]*kit\.refresh\(\).*\n?", "", source, flags=re.MULTILINE)
            source, found = carry.SECTION.subn(lambda _match: section, source, 1)
            source = source.strip() if found else f"{source}\n{section}".strip()
            self._watcher.shell.set_next_input(source, replace=True)
            self._watcher.note(source)
            text = _(
                "Your functions from {names} are in this cell now: run it. The old one is {backup}."
            )
            say(text.format(names=", ".join(names), backup=backup.name))

    def submit(self, late: bool = False) -> None:
        """Hand in this notebook. `late`: even in place of work that was on time."""
        with self._talking():
            if not (self._path.exists() and self._screen().is_saved):
                raise UserError(
                    _("Nothing was sent. Save first (Ctrl+S), then run this cell again.")
                )
            file = AnswerFile(self._exercise, self._path)
            hand_in(Workspace(self._folder), file, lambda: late, "kit.submit(late=True)")

    @property
    def _exercise(self) -> model.Exercise:
        return self._engine.exercise

    @property
    def _engine(self) -> Engine:
        if self._started is None:
            exercise, sandbox = Workspace(self._folder).exercise(self._name), new_sandbox()
            atexit.register(sandbox.close)
            self._started = Engine(exercise, sandbox)
        return self._started

    @property
    def _path(self) -> Path:
        return open_notebook(self._folder / f"{self._name}.ipynb")

    def _follow_the_teacher(self) -> None:
        file = AnswerFile(self._exercise, self._path)
        Workspace(self._folder).bring_up_to_date(file)
        if file.note:
            say(file.note, "yellow")
            self._started = Engine(file.exercise, self._engine.sandbox)

    def _check_question(self, name: str) -> None:
        (found,) = (
            q for q in written_results(self._exercise, self._screen().answer) if q.name == name
        )
        say_verdicts([], [found])
        if not found.answered:
            say(_("Write in the cell under the question, save (Ctrl+S), then run this one."))

    def _screen(self) -> Screen:
        return self._watcher.screen(self._path)

    def _functions(self, function: Named) -> list[str]:
        name, known = getattr(function, "__name__", function), self._exercise.functions
        if name is not None and name not in known:
            message = _("{exercise} has no function called {name}. Choose one of: {known}.")
            raise UserError(message.format(exercise=self._name, name=name, known=", ".join(known)))
        return known if name is None else [str(name)]

    def _mark(self, screen: Screen, names: list[str]) -> list[FunctionResult]:
        """Prints the verdicts as soon as they are known, then looks for the line at fault."""

        def asked(result: Result) -> list[FunctionResult]:
            return [found for found in result.functions if found.name in names]

        def locate(result: Result) -> list[FunctionResult]:
            if other and [f.score for f in asked(other)] != [f.score for f in asked(result)]:
                return []
            say_verdicts(
                asked(result), result.questions if names == self._exercise.functions else []
            )
            return [found for found in asked(result) if not found.passed][:1]

        other = self._engine.mark(screen.other_order, names) if screen.other_order else None
        shown = asked(self._engine.mark(screen.answer, names, locate))
        if other and [found.score for found in asked(other)] != [found.score for found in shown]:
            raise UserError(
                _(
                    "A new cell defines a name that another defines too, and the lower one counts. "
                    "Delete one of them, or save (Ctrl+S). Then run this cell again."
                )
            )
        return shown

    @contextlib.contextmanager
    def _talking(self) -> Iterator[None]:
        with speaking(self._language):
            try:
                yield
            except BaseException as error:
                if self._started:  # it may have been stopped between a request and its answer
                    started, self._started = self._started, None
                    started.sandbox.close()
                if not isinstance(error, UserError):
                    raise
                say(str(error))
