"""What a student starts from: the skeleton as a script or as a notebook, from the same sources."""

import json
from typing import Any

from nnkit.course import carry, lesson, questions
from nnkit.course.answer import code_cell, notebook, question_mark, text_cell
from nnkit.course.model import Exercise
from nnkit.course.version import Version
from nnkit.i18n import _, language
from nnkit.source import statements


def _nothing(exercise: Exercise) -> None:
    return None


def _without_nnkit() -> str:
    text = _("Install nnkit to have your work checked here.")
    return f'print("{text}")'


def _parts(exercise: Exercise) -> tuple[str, dict[str, str]]:
    """The skeleton's opening, and its text for each function, with whatever follows that one."""
    source = questions.without(exercise, exercise.read("skeleton", ".py"))
    lines = source.split("\n")
    starts = {
        name: statement.line - 1
        for statement in statements([source])
        for name in statement.names
        if name in exercise.functions
    }
    ends = [*starts.values(), len(lines)]
    functions = {
        name: "\n".join(lines[a:b]).strip() for (name, a), b in zip(starts.items(), ends[1:])
    }
    return "\n".join(lines[: ends[0]]).strip(), functions


def script(
    exercise: Exercise, work: carry.FindAnswer = _nothing, checks_itself: bool = True
) -> str:
    opening, functions = _parts(exercise)
    carried = [carry.section(exercise, work)] if exercise.carried else []
    remark = _("Running this file (F5 in Thonny) checks your work.")
    footer = f"""\
# {remark}
if __name__ == "__main__":
    try:
        from nnkit.editor import check
    except ImportError:
        {_without_nnkit()}
    else:
        check(__file__, "{exercise.id}", "{language()}")
"""
    written = [question.block for question in questions.asked(exercise).values()]
    footer = (footer if checks_itself else "") + Version.of(exercise).comment
    return "\n\n\n".join([opening, *carried, *functions.values(), *written, footer]).strip() + "\n"


def answer_id(function: str) -> str:
    return f"{function}_answer"


def answer_marks(function: str) -> dict[str, Any]:
    """nbgrader's metadata for the cell that holds a function."""
    marks = {"grade": False, "solution": True, "locked": False, "task": False}
    return {"nbgrader": {"schema_version": 3, "grade_id": answer_id(function), **marks}}


def grade_marks(function: str, points: float) -> dict[str, Any]:
    """nbgrader's metadata for the cell that holds a function's points."""
    marks = {"grade": True, "solution": False, "locked": True, "task": False, "points": points}
    return {"nbgrader": {"schema_version": 3, "grade_id": function, **marks}}


def _question_cells(name: str, question: questions.Question, points: float) -> list[dict[str, Any]]:
    """With the ids of a function's cells, so that the gradebook holds both alike."""
    advice = _("Double-click the cell below to write in it. Your teacher marks this question.")
    text = f"{question_mark(name)}\n**{question.text}**\n\n*{advice}*"
    return [
        text_cell(text, editable=False, deletable=False),
        text_cell(question.placeholder, nnkit_question=name, **answer_marks(name)),
        code_cell(f'kit.check("{name}")', **grade_marks(name, points)),
    ]


def notebook_text(exercise: Exercise, work: carry.FindAnswer = _nothing) -> str:
    opening, functions = _parts(exercise)
    helpers = f"""\
try:
    from nnkit.notebook import Exercise

    kit = Exercise("{exercise.id}", "{language()}")
except ImportError:
    {_without_nnkit()}"""
    heading = _("Your work")
    advice = _(
        "Run each cell with Shift+Enter, from the top. After you write a function, run its cell, "
        "then the check below it. Save before you hand in: only what is saved counts."
    )
    cells = [
        text_cell(lesson.markdown(exercise), editable=False),
        text_cell(f"## {heading}\n\n{advice}", editable=False),
    ]
    cells.append(code_cell(f"{opening}\n\n{helpers}\n{Version.of(exercise).comment}".strip()))
    if exercise.carried:
        cells.append(code_cell(carry.section(exercise, work, in_notebook=True)))
    for name, source in functions.items():
        cells.append(code_cell(source, **answer_marks(name)))
        points = exercise.outline.points[name]
        cells.append(code_cell(f'kit.check("{name}")', **grade_marks(name, points)))
    for name, question in questions.asked(exercise).items():
        cells += _question_cells(name, question, exercise.outline.questions[name])
    if (exercise.public / "plot.py").exists():
        cells.append(code_cell("kit.plot()"))
    closing = _("To hand in: save, remove the # below, and run this cell.")
    cells.append(code_cell(f"# {closing}\n#kit.submit()"))
    return json.dumps(notebook(cells), indent=1, ensure_ascii=False) + "\n"
