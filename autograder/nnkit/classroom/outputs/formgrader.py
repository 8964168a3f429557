"""The notebook that nbgrader's formgrader shows for one student."""

import textwrap
from typing import Any

from nnkit.classroom.outputs import account
from nnkit.classroom.rules.standing import Standing
from nnkit.course.answer import Answer, code_cell, notebook
from nnkit.course.starter import answer_marks, grade_marks
from nnkit.i18n import _, points, speaking
from nnkit.result import FunctionResult
from nnkit.source import definitions


def notebook_for(standing: Standing, answer: Answer) -> dict[str, Any]:
    """Code cells and plain text only: the formgrader would run the scripts in anything else."""
    found = definitions(*answer.cells)
    with speaking(standing.settings.language):
        cells = [code_cell(_comments(_about(standing)))]
        for part, function in account.functions(standing):
            cells.append(code_cell(found.get(part.name, ""), **answer_marks(part.name)))
            verdict = code_cell(f"# {part.name}", **grade_marks(part.name, part.most))
            cells.append(verdict | {"outputs": _outputs(function) if function else []})
        for part, question, text in account.written(standing, answer):
            reply = _comments([question, "", *(text or _("not answered")).split("\n")])
            cells.append(code_cell(reply, **answer_marks(part.name)))
            cells.append(code_cell(f"# {part.name}", **grade_marks(part.name, part.most)))
        whole = [_comments([_("The whole file:")]), *_in_order(answer)]
    return notebook([*cells, code_cell("\n\n".join(whole))])


def _in_order(answer: Answer) -> list[str]:
    """A notebook's text comes as comments, between its code."""
    cells = dict(zip(answer.numbers or [0], answer.cells))
    cells |= {number: _comments(text.split("\n")) for number, text in answer.prose.items()}
    return [cells[number] for number in sorted(cells)]


def _about(standing: Standing) -> list[str]:
    """No name: the formgrader hides it until the teacher asks."""
    lines = account.dates(standing)
    if standing.lateness:
        text = _("{lateness} late: {percent}% comes off the points below.")
        late = standing.settings.late
        percent = points(min(100, late.days(standing.lateness) * late.percent_per_day))
        lines.append(text.format(lateness=account.duration(standing.lateness), percent=percent))
    elif standing.late:
        lines.append(_("Canvas says that it was late."))
    if standing.waiting:
        lines.append(_("not graded yet"))
    if standing.stale:
        lines.append(_("Your points were given on other work. Change them, or press Resolve."))
    if standing.own_total is not None:
        text = _("Your own total, {total}, is spread over the points below, with no penalty.")
        lines.append(text.format(total=points(standing.own_total)))
    hand_in, result = standing.hand_in, standing.result
    return [*lines, *(hand_in.notes if hand_in else ()), *(result.notes if result else ())]


def _comments(lines: list[str]) -> str:
    return "\n".join(f"# {piece}" for line in lines for piece in textwrap.wrap(line, 88) or [""])


def _outputs(function: FunctionResult) -> list[dict[str, Any]]:
    lines = [f"{function.verdict}  {points(function.score)}/{points(function.max_score)}"]
    lines += [f"[{'x' if kind.passed else ' '}] {kind.title}" for kind in function.kinds]
    lines += [textwrap.fill(line, 90) for line in function.message.split("\n")]  # or it is cut off
    score = {"data": {"text/plain": repr(function.score)}, "metadata": {}, "execution_count": None}
    return [
        {"output_type": "stream", "name": "stdout", "text": "\n".join(lines)},
        {"output_type": "execute_result", **score},
    ]
