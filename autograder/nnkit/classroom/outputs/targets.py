"""Which column of the teacher's file takes which exercise's marks. It is never a guess."""

from nnkit.classroom.outputs.table import TERM
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.lms import columns
from nnkit.lms.columns import MarkColumn
from nnkit.lms.names import words
from nnkit.lms.roster import is_worksheet
from nnkit.lms.sheet import Sheet


def targets(
    sheet: Sheet, exercises: list[Exercise], with_term: bool, title: str | None
) -> dict[str, MarkColumn]:
    """By exercise, or under TERM. `title` is the column that the teacher has named."""
    names = [exercise.id for exercise in exercises] + ([TERM] if with_term else [])
    if title or is_worksheet(sheet):
        if len(names) > 1:
            message = _("Name the exercise that these marks are for, as in: nnkit class export ex3")
            raise UserError(message)
        found = {names[0]: _named(sheet, title)}
    else:
        found = {exercise.id: _about(sheet, exercise) for exercise in exercises}
        if with_term:
            found[TERM] = [column for column in columns.possible(sheet) if column.name == (TERM,)]
        if len(names) == 1 and not found[names[0]]:
            found[names[0]] = _unclaimed(sheet, exercises)
    positions = [column.position for matches in found.values() for column in matches]
    if max(map(len, found.values())) != 1 or len(set(positions)) < len(positions):
        message = _(
            "Which column of {path} is it? Name the exercise, and with --column one of: {titles}"
        )
        titles = " | ".join(column.title for column in columns.possible(sheet))
        raise UserError(message.format(path=sheet.path, titles=titles))
    return {name: matches[0] for name, matches in found.items() if matches}


def _named(sheet: Sheet, title: str | None) -> list[MarkColumn]:
    return columns.titled(sheet, title) if title else columns.possible(sheet)


def _about(sheet: Sheet, exercise: Exercise) -> list[MarkColumn]:
    """A title that merely holds the exercise's, as "Lab: accuracy" does, may be anything."""
    possible = columns.possible(sheet)
    titles = [words(title) for title in exercise.outline.title.values()]
    by_id = [column for column in possible if column.mentions(exercise.id)]
    return by_id or [column for column in possible if column.name in titles]


def _unclaimed(sheet: Sheet, exercises: list[Exercise]) -> list[MarkColumn]:
    """The columns for a mark, unless one of them is another exercise's."""
    found = columns.unnamed(sheet)
    course = exercises[0].course.exercises.values() if exercises else ()
    taken = {column.position for other in course for column in _about(sheet, other)}
    return [] if any(column.position in taken for column in found) else found
