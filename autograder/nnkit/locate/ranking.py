"""Chooses between repairs. Often several lines allow one: a line can undo an earlier fault."""

import ast
import math
from collections import Counter
from dataclasses import dataclass

from nnkit.locate import flow
from nnkit.locate.draft import WORD, Draft, main_expression, row_of
from nnkit.locate.edit import OMISSIONS, Edit, Slip
from nnkit.locate.survey import Survey

# What each sign adds to an edit's cost. They were fitted, by a logistic regression, to 329 answers
# whose faulty lines were marked, and that could be repaired on more than one line. They are
# rounded, and UNDOES_A_LINE and SETTLES_A_TEST were set by hand.
SETTLES_A_TEST = 5
SKIPS_CODE, DROPS_A_VARIABLE, REPEATS_A_VALUE, UNDOES_A_LINE = 8, 4, 6, 4
MAKES_LINES_ALIKE = -4  # as those for the weights and the biases are
FOR_STRAY_VALUES = 3.4  # times the logarithm of how many are left
FOR_A_BUSY_LINE = 3  # times the logarithm of its operations: it allows more repairs by chance
ON_A_STRAY_LINE, AT_THE_FIRST_STRAY_VALUE = -3, -1.5
IN_A_HELPER, IN_A_TEST, IN_A_BARE_CALL = -3, -3, -3
ADDS_TO_A_RESULT = -3  # and not to a variable, which is rather wrong where it was set
FOR_ITS_SLIP = {
    **dict.fromkeys(OMISSIONS, -4),
    Slip.UNCLEAR: -4,
    Slip.SHAPE: 2,
    Slip.INDENTATION: 2,
}
E_FOLD = 2.7  # an edit that weighs this much more is e times less likely

_OPERATIONS = ast.BinOp, ast.Call, ast.Compare, ast.UnaryOp


@dataclass
class Candidate:
    repairs: list[Edit]  # of one line, from the likeliest
    chance: float  # that this is the line at fault


def candidates(repairs: list[Edit], survey: Survey) -> list[Candidate]:
    """From the likeliest."""
    repairs = [edit for edit in repairs if not _comes_late(edit, repairs)]
    lines: dict[int, list[Edit]] = {}
    for edit in repairs:
        lines.setdefault(edit.span.line, []).append(edit)
    for edits in lines.values():
        edits.sort(key=lambda edit: (survey.weight(edit), not edit.is_natural))
    if len(lines) == 1:
        return [Candidate(edits, 1) for edits in lines.values()]
    odds = {edit: math.exp(-_unlikelihood(edit, repairs, survey) / E_FOLD) for edit in repairs}
    found = [
        Candidate(edits, sum(odds[edit] for edit in edits) / sum(odds.values()))
        for edits in lines.values()
    ]
    return sorted(found, key=lambda candidate: -candidate.chance)


def _unlikelihood(edit: Edit, repairs: list[Edit], survey: Survey) -> float:
    """Its cost, raised by signs that it goes round the fault, lowered by signs of the fault."""
    before, after = edit.draft, edit.result
    statement = before.statement_at(edit.row)
    *_inner, top, _module = [statement, *before.ancestors(statement)]
    whole = main_expression(statement)
    operations = sum(isinstance(node, _OPERATIONS) for node in ast.walk(whole)) if whole else 0
    is_moved = edit.slip in (Slip.PLACE, Slip.INDENTATION)
    signs = [
        (SKIPS_CODE, survey.skips_code(edit)),
        (DROPS_A_VARIABLE, bool(_dropped_by(edit))),
        (SETTLES_A_TEST, survey.live_tests(after) < survey.live_tests(before)),
        (REPEATS_A_VALUE, _sign(survey.repeats(after) - survey.repeats(before))),
        (UNDOES_A_LINE, _undoes_a_line(edit, repairs)),
        (MAKES_LINES_ALIKE, _sign(_lookalikes(after) - _lookalikes(before))),
        (FOR_STRAY_VALUES, math.log1p(survey.strays(after))),
        (FOR_A_BUSY_LINE, math.log1p(operations)),
        (ON_A_STRAY_LINE, edit.row in survey.astray),
        (AT_THE_FIRST_STRAY_VALUE, edit.row in survey.first_astray and not is_moved),
        (IN_A_HELPER, isinstance(top, ast.FunctionDef) and top.name != survey.lab.function),
        (IN_A_TEST, isinstance(statement, ast.If | ast.While)),
        (IN_A_BARE_CALL, isinstance(statement, ast.Expr)),
        (ADDS_TO_A_RESULT, _keeps_its_part(edit) and not isinstance(edit.part, ast.Name)),
    ]
    added = sum(amount * strength for amount, strength in signs)
    return edit.cost + added + FOR_ITS_SLIP.get(edit.slip, 0)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _keeps_its_part(edit: Edit) -> bool:
    return edit.part is not None and f"({edit.draft.text(edit.part)})" in edit.text[1:]


def _undoes_a_line(edit: Edit, repairs: list[Edit]) -> bool:
    """It corrects a variable where that is read, though the line that sets it could do less."""
    if not isinstance(edit.part, ast.Name) or not _keeps_its_part(edit):
        return False
    sources = (other.row for other in repairs if other.slip is Slip.TOO_MUCH)
    return any(edit.part.id in flow.written_by(edit.draft.statement_at(row)) for row in sources)


def _comes_late(edit: Edit, repairs: list[Edit]) -> bool:
    """It adds to a variable what the last line to set that variable could add as well."""
    is_returned = isinstance(edit.draft.statement_at(edit.row), ast.Return)
    if edit.slip in OMISSIONS and isinstance(edit.part, ast.Name) and is_returned:
        if not isinstance(edit.draft.parents[edit.part], ast.Return | ast.Tuple):
            return False
        names, end = {edit.part.id}, edit.row
    elif edit.slip is Slip.MISSING_STEP and (added := _added_step(edit)):
        names, end = flow.written_by(added), edit.row + 1
    else:
        return False
    function = edit.draft.function(edit.draft.statement_at(edit.row))
    earlier = (s for s in edit.draft.statements if row_of(s) < end)
    setters = [
        s for s in earlier if edit.draft.function(s) is function and flow.written_by(s) & names
    ]
    kinds = OMISSIONS if edit.slip is Slip.MISSING_STEP else [edit.slip]
    return any(
        other.row == row_of(setter) and other.slip in kinds and other.span.line != edit.span.line
        for setter in setters[-1:]
        for other in repairs
        if not isinstance(setter, ast.For)
    )


def _added_step(edit: Edit) -> ast.stmt | None:
    texts = {line.text for line in edit.draft.lines}
    steps = (s for s in edit.result.statements if isinstance(s, ast.AugAssign))
    return next((s for s in steps if edit.result.lines[row_of(s)].text not in texts), None)


def _lookalikes(draft: Draft) -> int:
    """How many statements have another's form, whatever their names and numbers."""
    steps = (s for s in draft.statements if not isinstance(s, ast.Pass | ast.FunctionDef))
    forms = Counter(WORD.sub("_", ast.unparse(step).partition("\n")[0]) for step in steps)
    return sum(min(count, 3) - 1 for form, count in forms.items() if form not in ("_ = _", "_ _"))


def _dropped_by(edit: Edit) -> set[str]:
    """The variables that nothing reads, once the edit is made."""
    dropped = flow.idle_variables(edit.result) - flow.idle_variables(edit.draft)
    return {name for _function, name in dropped}


def at_its_source(edit: Edit) -> Edit:
    """If the edit does without a variable that serves nothing else, the fault is in its value."""
    draft, dropped = edit.draft, _dropped_by(edit)
    is_a_replacement = isinstance(edit.part, ast.Name) or edit.slip is Slip.VARIABLE
    if edit.slip in (Slip.TOO_MUCH, Slip.NEEDLESS) or not is_a_replacement:
        return edit
    block = draft.parents[draft.statement_at(edit.row)]
    match [statement for statement in draft.statements if flow.written_by(statement) & dropped]:
        case [ast.Assign([ast.Name()], value) as source] if draft.parents[source] is block:
            return Edit(draft, Slip.FORMULA, edit.cost, row_of(value), value)
    return edit
