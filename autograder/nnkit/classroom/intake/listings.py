"""What an LMS's table says of who is who, and of when they handed in."""

from datetime import datetime
from pathlib import Path

from nnkit.classroom.record.facts import Listing, Who
from nnkit.classroom.rules.identity import Identities
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.lms import roster, worksheet
from nnkit.lms.roster import Listed
from nnkit.lms.sheet import Sheet


def mention(row: Listed, exercise: str) -> Who:
    if row.moodle:
        return Who("moodle", row.name, exercise, row.moodle, row.email, row.login)
    return Who("canvas", row.name, "", row.canvas, row.email, row.login)


def in_sheet(sheet: Sheet, exercise: str) -> list[Listing]:
    """Nothing for a teacher's own list, which says nothing that a roster would not."""
    if roster.is_worksheet(sheet):
        return [
            Listing(exercise, mention(s.person, exercise), s.group, s.modified, s.due, s.draft)
            for s in worksheet.submissions(sheet)
        ]
    if roster.is_gradebook(sheet):
        return [Listing("", mention(row, "")) for row in roster.listed(sheet).values()]
    return []


def require_anyone(rows: list[Listing], senders: list[Who], path: Path) -> None:
    """Moodle's numbers belong to one assignment, so another's worksheet shares none of them."""
    identities = Identities(senders, {}, rows, [], {})
    numbers = {row.who.number for row in rows}
    for who in senders:
        if who in identities.members or (who.number in numbers and identities.person[who].listed):
            return
    message = _("{path} lists nobody of this zip. Is it this assignment's worksheet?")
    raise UserError(message.format(path=path))


def times_of(senders: list[Who], rows: list[Listing]) -> dict[Who, datetime]:
    """When each handed in, by this worksheet alone: in another, a group may have other members."""
    if not rows:
        return {}
    identities = Identities(senders, {}, rows, [], {})
    modified = {row.who: row.modified for row in rows}
    times = {}
    for who in senders:
        mentions = identities.members.get(who) or identities.person[who].mentions
        if found := list(filter(None, map(modified.get, mentions))):
            times[who] = max(found)
    return times
