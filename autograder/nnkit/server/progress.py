"""The checks that students report, and the live view of them. None of it ever becomes a mark."""

import collections
import re
import sqlite3
import time
from typing import Annotated, Any

import msgspec

from nnkit.classroom.outputs.report import Titles
from nnkit.i18n import _
from nnkit.result import Status
from nnkit.server.drafts import Code
from nnkit.source import statements

RECENT = 30 * 60  # seconds without a check, after which a student is no longer at work

Name = Annotated[str, msgspec.Meta(max_length=100)]


class Verdict(msgspec.Struct):
    name: Name
    status: Status
    mistake: Name | None = None
    line: Annotated[int, msgspec.Meta(ge=0, le=10**6)] | None = None
    blames: Name | None = None

    @property
    def is_own_fault(self) -> bool:
        is_untouched = self.status is Status.NOT_STARTED and not self.mistake
        return self.status is not Status.PASSED and not is_untouched and not self.blames


class Told(Verdict):
    message: Annotated[str, msgspec.Meta(max_length=10_000)] = ""


class Report(msgspec.Struct):
    code: Code
    functions: Annotated[list[Told], msgspec.Meta(max_length=100)]


_verdicts = msgspec.json.Decoder(list[Verdict]).decode


def record(database: sqlite3.Connection, account: str, exercise: str, report: Report) -> None:
    now = time.time()
    stuck_on = next((f.name for f in report.functions if f.is_own_fault), "")
    query = "SELECT since, tries FROM checks WHERE exercise = ? AND account = ?"
    query += " AND stuck_on = ? AND time > ?"
    still = database.execute(query, [exercise, account, stuck_on, now - RECENT]).fetchone()
    since, tries = still or (now, 0)
    brief = [Verdict(f.name, f.status, f.mistake, f.line, f.blames) for f in report.functions]
    details = map(msgspec.json.encode, [brief, report.functions])
    values = exercise, account, now, stuck_on, since, tries + 1, *details, report.code
    database.execute("REPLACE INTO checks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values)


def view(
    database: sqlite3.Connection, exercise: str, names: dict[str, str], titles: Titles
) -> dict[str, Any]:
    """`names` has the students who are in the class, by account."""
    now = time.time()
    students: dict[str, dict[str, Any]] = {
        account: {"id": account, "name": name, "statuses": {}} for account, name in names.items()
    }
    stuck, making = [], collections.defaultdict(list)
    query = "SELECT account, time, stuck_on, since, tries, functions FROM checks WHERE exercise = ?"
    for account, last, stuck_on, since, tries, functions in database.execute(query, [exercise]):
        if account not in students:
            continue
        verdicts = _verdicts(functions)
        students[account]["statuses"] = {verdict.name: verdict.status for verdict in verdicts}
        if stuck_on and now - last < RECENT:
            minutes = int(now - since) // 60
            stuck.append(
                (since, {"id": account, "on": stuck_on, "minutes": minutes, "tries": tries})
            )
            for verdict in filter(lambda verdict: verdict.is_own_fault, verdicts):
                making[verdict.name, _title(verdict, titles)].append(account)
    query = "SELECT DISTINCT account FROM hand_ins WHERE exercise = ?"
    for (account,) in database.execute(query, [exercise]):
        students.get(account, {})["handedIn"] = True
    return {
        "students": sorted(students.values(), key=lambda student: student["name"].casefold()),
        "stuck": [entry for _since, entry in sorted(stuck, key=lambda pair: pair[0])],
        "mistakes": [
            {"function": function, "title": title, "students": ids}
            for (function, title), ids in sorted(making.items(), key=lambda pair: -len(pair[1]))
        ],
    }


def _title(verdict: Verdict, titles: Titles) -> str:
    """Never a student's own words, since it may be projected."""
    return (verdict.mistake and titles.of(verdict.name, verdict.mistake)) or _("No known cause")


def last_report(database: sqlite3.Connection, account: str, exercise: str) -> Report | None:
    query = "SELECT code, messages FROM checks WHERE exercise = ? AND account = ?"
    row = database.execute(query, [exercise, account]).fetchone()
    return Report(row[0], msgspec.json.decode(row[1], type=list[Told])) if row else None


def nameless(report: Report, function: str, name: str) -> list[tuple[str, bool]]:
    """The function's lines, each with whether it is at fault. Comments and texts are left out."""
    line = next((verdict.line for verdict in report.functions if verdict.name == function), 0)
    found = statements([report.code])
    own = [s for s in found if function in s.names][-1:]
    helper = [s for s in found if s.line <= (line or 0) <= s.line + s.text.count("\n")]
    words = "|".join(re.escape(word) for word in re.findall(r"\w{3,}", name)) or "$^"
    shown = []
    for statement in [*(s for s in helper if s not in own), *own]:
        text = re.sub(
            r"(?s)(\"\"\"|''').*?(\1|\Z)", lambda m: "\n" * m[0].count("\n"), statement.text
        )
        text = re.sub(r"(\"|').{12,}?\1|#.*", lambda m: '"…"' if m[1] else "", text)
        text = re.sub(rf"(?i)(?<![^\W_])({words})(?![^\W_])", "x", text)
        numbered = enumerate(text.split("\n"), statement.line)
        shown += [(code.rstrip(), number == line) for number, code in numbered if code.strip()]
    return shown
