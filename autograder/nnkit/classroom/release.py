"""Handing an exercise out: as an nbgrader assignment, through the exchange."""

from nnkit import files
from nnkit.classroom.folder import Classroom
from nnkit.classroom.outputs import notice
from nnkit.contract.cases import Cases
from nnkit.course import bundle, starter
from nnkit.course.model import Exercise
from nnkit.i18n import speaking


def write_source(classroom: Classroom, exercise: Exercise) -> dict[str, bytes]:
    """nbgrader releases all that is in source/, so nothing private may go there."""
    with speaking(classroom.settings.language):
        contents = {
            bundle.filename(exercise.id): files.zipped(bundle.entries(exercise)),
            f"{exercise.id}.ipynb": starter.notebook_text(exercise).encode(),
        }
    for name, data in contents.items():
        files.write(classroom.root / "source" / exercise.id / name, data)
    return contents


def release(classroom: Classroom, exercise: Exercise) -> None:
    Cases.require_fresh(exercise)
    contents, exchange = write_source(classroom, exercise), classroom.exchange
    if not exchange.inbound.is_dir():
        exchange.create(classroom.group)
    notice.claim(classroom)
    files.replace_folder(classroom.root / "release" / exercise.id, contents, classroom.private)
    mode = 0o755 if classroom.group is None else 0o2775
    files.replace_folder(exchange.outbound(exercise.id), contents, exchange.folder, mode)
