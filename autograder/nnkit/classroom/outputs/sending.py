"""`class return`: each page goes back every way that the student's work came."""

from collections.abc import Iterable
from pathlib import Path

from nnkit import files
from nnkit.classroom import kept
from nnkit.classroom.folder import Classroom
from nnkit.classroom.outputs import feedback, notice
from nnkit.classroom.outputs.folders import page_path
from nnkit.classroom.record.facts import HandIn
from nnkit.classroom.rules.standing import Standing
from nnkit.course.answer import Answer
from nnkit.lms.names import feedback_entry


def _hand_ins(standing: Standing) -> list[HandIn]:
    """Oldest first, as far as is known."""
    versions = sorted(standing.history.versions, key=lambda version: (version.upload, version.age))
    return [copy for version in versions for copy in version.copies]


def _secrets(standing: Standing) -> set[str]:
    return {h.secret for h in _hand_ins(standing) if h.secret and h.who.source == "exchange"}


def _page(classroom: Classroom, standing: Standing) -> bytes:
    return page_path(classroom, standing.student.id, standing.exercise.id).read_bytes()


def through_exchange(classroom: Classroom, standings: Iterable[Standing]) -> list[Standing]:
    """Returns those who can now fetch their page."""
    reached = [s for s in standings if s.total is not None and _secrets(s)]
    if reached:
        notice.claim(classroom)
    exchange = classroom.exchange
    for standing in reached:
        for secret in _secrets(standing):
            path = exchange.feedback(secret, standing.exercise.id)
            files.write(path, _page(classroom, standing), 0o644)
    return reached


def returned_page(classroom: Classroom, account: str, exercise: str) -> Path:
    return classroom.private / "returned" / account / f"{exercise}.html"


def _on_the_server(classroom: Classroom, standing: Standing) -> list[Path]:
    accounts = (who.number for who in standing.student.mentions if who.source == "server")
    return [returned_page(classroom, account, standing.exercise.id) for account in accounts]


def through_server(classroom: Classroom, standings: Iterable[Standing]) -> list[Standing]:
    """Returns those who can now open their page."""
    reached = [s for s in standings if s.total is not None and _on_the_server(classroom, s)]
    for standing in reached:
        for path in _on_the_server(classroom, standing):
            files.write(path, _page(classroom, standing))
    return reached


def withdraw(classroom: Classroom, standings: Iterable[Standing]) -> None:
    """Take back the pages of work that was dropped."""
    gone = [s for s in standings if s.history.versions and not s.exists]
    for standing in gone:
        for path in _on_the_server(classroom, standing):
            path.unlink(missing_ok=True)
    if not gone or notice.rival(classroom):
        return
    for standing in gone:
        for secret in _secrets(standing):
            classroom.exchange.feedback(secret, standing.exercise.id).unlink(missing_ok=True)


def for_the_zip(classroom: Classroom, standings: Iterable[Standing]) -> dict[str, bytes]:
    entries = {}
    for standing in (standing for standing in standings if standing.total is not None):
        if found := _for_an_lms(classroom, standing):
            entries[found[0]] = found[1]
        elif not (_secrets(standing) or _on_the_server(classroom, standing)):
            name = feedback_entry("folder", standing.student.id, ".html")
            entries[name] = _page(classroom, standing)
    return entries


def _for_an_lms(classroom: Classroom, standing: Standing) -> tuple[str, bytes] | None:
    if not (uploads := [hand_in for hand_in in _hand_ins(standing) if hand_in.prefix]):
        return None
    upload = uploads[-1]
    if upload.who.source == "canvas":
        answer = standing.hand_in and kept.kept_answer(classroom, standing.hand_in)
        suffix, data = feedback.like(upload.origin, standing, answer or Answer())
        return feedback_entry("canvas", upload.prefix, suffix), data
    prefix = upload.prefix
    if upload.who not in standing.student.mentions:  # a group's: Moodle wants each member's number
        member = standing.listings[-1].who if standing.listings else None
        if member is None:
            return None
        prefix = f"{member.name.replace('_', ' ') or 'Participant'}_{member.number}"
    return feedback_entry("moodle", prefix, ".html"), _page(classroom, standing)
