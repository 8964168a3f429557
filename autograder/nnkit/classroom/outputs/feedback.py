"""The student's feedback: a page, or the same in the kind of file that they uploaded."""

import json
import textwrap

from nnkit import files, pages
from nnkit.classroom.outputs import account
from nnkit.classroom.rules.standing import Standing
from nnkit.course.answer import Answer, code_cell, notebook, suffix_of, text_cell
from nnkit.i18n import _, speaking


def page(standing: Standing, answer: Answer) -> str:
    with speaking(standing.settings.language):
        title = standing.exercise.heading
        return pages.render(
            "feedback.html", title=title, standing=standing, answer=answer, account=account
        )


def like(upload: str, standing: Standing, answer: Answer) -> tuple[str, bytes]:
    """A suffix, and feedback that reads well under the name `upload`, which Canvas gives it."""
    lowered = upload.lower()
    if lowered.endswith(".html"):
        return ".html", page(standing, answer).encode()
    if lowered.endswith(".zip"):
        return ".zip", files.zipped({"feedback.html": page(standing, answer).encode()})
    with speaking(standing.settings.language):
        lines = _lines(standing, answer)
    if suffix_of(upload) == ".ipynb":
        cells = [text_cell("\n".join(lines), "raw"), *map(code_cell, answer.cells)]
        return ".ipynb", json.dumps(notebook(cells), indent=1).encode()
    # After the code, so that its lines keep the numbers that the messages give.
    comments = "\n".join(f"# {line}".rstrip() for line in lines)
    return ".py", "\n\n".join([*answer.cells, f"# {'=' * 76}\n{comments}\n"]).encode()


def _lines(standing: Standing, answer: Answer) -> list[str]:
    blocks = [standing.exercise.heading, account.who_and_when(standing), ""]
    blocks += [account.headline(standing), *account.steps(standing), answer.problem]
    if standing.marked and standing.marked.comment:
        blocks.append(f"{_('Your teacher writes:')} {standing.marked.comment}")
    for part, function in account.functions(standing):
        blocks += ["", f"{part.name}  {account.verdict(standing, part, function)}"]
        if function and not function.passed and not answer.problem:
            for kind, cost in account.kinds(standing, part, function):
                blocks.append(f"  [{'x' if kind.passed else ' '}] {kind.title} {cost}")
            blocks.append(function.message)
        if part.comment:
            blocks.append(f"{_('Your teacher writes:')} {part.comment}")
    for part, question, text in account.written(standing, answer):
        blocks += [
            "",
            f"{part.name}  {account.written_verdict(standing, part, text)}",
            question,
            text,
        ]
        if part.comment:
            blocks.append(f"{_('Your teacher writes:')} {part.comment}")
    notes = standing.result.notes if standing.result else []
    blocks += ["", *(_("Note: {text}").format(text=note) for note in notes)]
    lines = "\n".join(blocks).replace("\0", " ").rstrip().splitlines()
    return [piece for line in lines for piece in textwrap.wrap(line, 96) or [""]]
