"""What a notebook's check cells call. The code goes to the usual engine, as text."""

import atexit
import contextlib
import functools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import Image, display

from nnkit.cli.handin import hand_in
from nnkit.cli.terminal import say, say_verdicts
from nnkit.course.answer import Answer
from nnkit.errors import UserError
from nnkit.grading.engine import Engine
from nnkit.i18n import _, speaking
from nnkit.sandbox.launch import new_launcher
from nnkit.student.hints import hints_for
from nnkit.student.plot import plot
from nnkit.student.workspace import Workspace


class Exercise:
    def __init__(self, name: str, language: str) -> None:
        self._name, self._language, self._folder = name, language, Path.cwd()

    def check(self, function: str) -> None:
        """Check one function, as the cells that have been run define it."""
        with self._talking():
            result = self._engine.mark(_executed_cells())
            shown = [f for f in result.functions if f.name == function] or result.functions
            say_verdicts(shown)
            if failing := next((f for f in shown if not f.passed), None):
                advice = _('Edit its cell, run it, then run this one. Stuck? kit.hint("{name}")')
                say(f"\n{failing.message}\n" if failing.message else "")
                say(advice.format(name=failing.blames or failing.name))
                if os.environ.get("NBGRADER_VALIDATING"):  # it takes silence for a pass
                    raise AssertionError(failing.message or failing.verdict)

    def hint(self, function: str) -> None:
        """Show the next hint for a function."""
        with self._talking():
            hints = hints_for(Workspace(self._folder), self._engine.exercise, function)
            for number, text in enumerate(hints.shown, 1):
                say(f"{number}/{hints.total}  {text}")

    def plot(self) -> None:
        """Draw the exercise's picture from your functions."""
        with self._talking():
            display(Image(plot(self._engine, _executed_cells(), 'kit.check("{}")'.format)))

    def submit(self, late: bool = False) -> None:
        """Hand in the notebook as it was last saved. `late`: even in place of timely work."""
        with self._talking():
            workspace = Workspace(self._folder)
            notebook = self._folder / f"{self._name}.ipynb"
            work = workspace.find(str(notebook) if notebook.exists() else self._name)
            hand_in(workspace, work, lambda: late, "kit.submit(late=True)")

    @functools.cached_property
    def _engine(self) -> Engine:
        launcher = new_launcher()
        atexit.register(launcher.close)
        return Engine(Workspace(self._folder).exercise(self._name), launcher)

    @contextlib.contextmanager
    def _talking(self) -> Iterator[None]:
        with speaking(self._language):
            try:
                yield
            except UserError as error:
                say(str(error))


def _executed_cells() -> Answer:
    """A cell that was run several times counts once, at its last run."""
    shell: Any = get_ipython()
    history = shell.history_manager.input_hist_raw
    runs = {source: number for number, source in enumerate(history) if source}
    cells = sorted(runs, key=runs.__getitem__)[-500:]
    return Answer(cells, [runs[source] for source in cells])
