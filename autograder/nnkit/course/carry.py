"""The marked section in which an exercise holds the student's functions from earlier ones."""

import re
from collections.abc import Callable, Iterable

from nnkit.course.answer import Answer
from nnkit.course.choose import written
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.source import Statement, statements

BEGIN, END = "# >>> nnkit", "# <<< nnkit"
SECTION = re.compile(rf"^{BEGIN}.*?^{END}[^\n]*", re.MULTILINE | re.DOTALL)

FindAnswer = Callable[[Exercise], Answer | None]  # finds the student's answer to an exercise


def section(exercise: Exercise, work: FindAnswer, in_notebook: bool = False) -> str:
    """The student's own code where it exists, and the skeleton's stubs where it does not."""
    blocks: dict[str, Statement] = {}
    taken: dict[str, str] = {}
    for earlier in exercise.carried:
        answer = work(earlier) or Answer()
        found = statements([earlier.read("skeleton", ".py"), *answer.cells])
        needed = _needed(found, earlier.parameters)
        renamed = _clashes(needed, taken, earlier)
        for statement in needed:
            text = statement.text
            for old, new in renamed.items():
                text = re.sub(rf"(?<![\w.]){old}\b", new, text)
            blocks[text] = statement
            taken |= {name: text for name in statement.names if name not in renamed}
    names = ", ".join(earlier.id for earlier in exercise.carried)
    opening = _("your work from {names}, not graded here").format(names=names)
    advice = _("Paste your functions over these, or run: nnkit fetch {exercise} --refresh")
    if in_notebook:
        advice = _("To copy them in again, add the line kit.refresh() to this cell, and run it.")
    imports = "\n".join(text for text, statement in blocks.items() if statement.is_import)
    code = "\n\n\n".join(text for text, statement in blocks.items() if not statement.is_import)
    head = f"{BEGIN}: {opening}\n# {advice.format(exercise=exercise.id)}"
    return f"{head}\n{imports}\n\n\n{code}\n\n\n{END}"


def refreshed(
    exercise: Exercise, own: Answer, work: FindAnswer, in_notebook: bool = False
) -> tuple[list[str], str]:
    """The exercises that have work to copy into `own`, and the section that then holds it."""
    if not exercise.carried:
        message = _("{exercise} uses no earlier exercise, so there is nothing to refresh.")
        raise UserError(message.format(exercise=exercise.id))
    if own.problem:
        raise UserError(own.problem)
    begun = {e: answer for e in exercise.carried if (answer := work(e)) and written(e, answer)}
    if not begun:
        message = _("Nothing is written yet in {names}. Start with: nnkit fetch {first}")
        names = exercise.outline.carries
        raise UserError(message.format(names=", ".join(names), first=names[0]))
    # Functions that were pasted in by hand must not give way to an untouched skeleton's.
    text = section(exercise, lambda earlier: begun.get(earlier, own), in_notebook)
    return [earlier.id for earlier in begun], text


def _needed(found: list[Statement], functions: Iterable[str]) -> list[Statement]:
    """The last definition of each function, with all that it uses, and no demo code."""
    last: dict[str, Statement] = {}
    for statement in found:
        for name in statement.names:
            # A demo's `loss = loss(A, Y)` is not a new loss.
            if statement.text.startswith(("def ", "class ", "@")) or name not in statement.uses:
                last[name] = statement
    wanted = {s.line: s for s in found if s.is_import and "*" in s.names}
    pending = list(functions)
    while pending:
        needed = last.get(pending.pop())
        if needed and needed.line not in wanted:
            wanted[needed.line] = needed
            pending += needed.uses
    return [wanted[line] for line in sorted(wanted)]


def _clashes(needed: list[Statement], taken: dict[str, str], earlier: Exercise) -> dict[str, str]:
    """Two files may use one name for different helpers. The later one gets a new name."""
    return {
        name: f"{name}_{earlier.id}"
        for statement in needed
        for name in statement.names
        if taken.get(name, statement.text) != statement.text
        and not statement.is_import
        and name not in earlier.parameters
    }
