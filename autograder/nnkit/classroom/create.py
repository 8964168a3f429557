"""`class init`: make a class folder, or adopt an nbgrader course."""

import os
import secrets
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

lazy import tzlocal
lazy from jupyter_core.paths import jupyter_config_path
lazy from nbgrader.apps.baseapp import NbGrader
lazy from nbgrader.coursedir import CourseDirectory
lazy from traitlets.config import Application

from nnkit import files
from nnkit.classroom import update
from nnkit.classroom.folder import ROSTERS, Classroom
from nnkit.classroom.outputs import notice
from nnkit.classroom.record.journal import FORMAT, Record
from nnkit.classroom.release import write_source
from nnkit.classroom.settings import Settings, first_text, named_zone
from nnkit.classroom.state import State
from nnkit.course.model import Course
from nnkit.errors import UserError
from nnkit.exchange import safe_id
from nnkit.i18n import _, language
from nnkit.lms.roster import read_roster

_STEPS = ("source", "release", "submitted", "autograded", "feedback")
_HOOK = """
# nnkit's exercises go through its engine; other assignments go on as before. Keep this last.
import nnkit.classroom.stock

nnkit.classroom.stock.configure(get_config(), __file__)
"""


@dataclass
class Choices:
    exchange: Path | None = None
    timezone: str | None = None
    assistants: str = ""
    roster: Path | None = None


def create(root: Path, course: Course, choices: Choices) -> State:
    """Safe to run again: it finishes what is missing, and keeps the rest."""
    root = root.resolve()
    if not (course.root / "solutions").is_dir():
        message = _("{path} holds no solutions. Name your clone of the course with --course.")
        raise UserError(message.format(path=course.root))
    if course.home.is_relative_to(root):
        raise UserError(
            _("A class needs a folder of its own, apart from the course. Name a new one.")
        )
    if choices.roster:
        read_roster(choices.roster)
    again = (root / "class.toml").exists()
    settings = Classroom(root).settings if again else _settings(root, course, choices)
    group = choices.assistants or settings.assistants
    root.mkdir(parents=True, exist_ok=True)
    holds_the_exchange = (root / settings.exchange).resolve().is_relative_to(root)
    _restrict_access(root, group, passable=holds_the_exchange)
    if not (root / ".nnkit" / "secret").exists():
        files.write(root / ".nnkit" / "secret", secrets.token_hex(32), durable=True)
    if not again:
        _start(root, settings)
    classroom = Classroom(root)
    if again:
        _change_settings(classroom, choices)
    if choices.roster:
        _copy_roster(choices.roster, root)
    config = root / "nbgrader_config.py"
    before = config.read_bytes() if config.exists() else b""
    if b"nnkit.classroom.stock" not in before:
        files.write(config, before + _HOOK.encode())
    for exercise in classroom.course.exercises.values():
        if not classroom.is_taken(exercise.id):
            write_source(classroom, exercise)
    if not notice.rival(classroom):
        classroom.exchange.create(classroom.group)
    with update.opened(root) as state:
        for exercise in update.in_use(state):
            update.update(state, exercise)
        notice.post(state)
    _restrict_access(root, group, passable=classroom.exchange.folder.is_relative_to(root))
    return state


def _start(root: Path, settings: Settings) -> None:
    """Where only class.toml was lost, the record stays, and an older folder is still migrated."""
    record, older = root / ".nnkit" / "record.jsonl", root / ".nnkit" / "students.json"
    if not record.exists() and not older.exists():
        Record.create(record)
    settings.format = FORMAT if record.exists() else 1
    files.write(root / "class.toml", first_text(settings))


def _change_settings(classroom: Classroom, choices: Choices) -> None:
    if choices.assistants:
        classroom.change_setting(["assistants"], choices.assistants)
    if choices.timezone:
        classroom.change_setting(["timezone"], named_zone(choices.timezone).key)
    if choices.exchange:
        classroom.change_setting(["exchange"], str(choices.exchange.resolve()))


def _copy_roster(source: Path, root: Path) -> None:
    data = source.read_bytes()
    kept, other = ROSTERS if source.suffix.lower() != ".xlsx" else reversed(ROSTERS)
    files.write(root / kept, data)
    (root / other).unlink(missing_ok=True)


def _settings(root: Path, course: Course, choices: Choices) -> Settings:
    zone = named_zone(choices.timezone or tzlocal.get_localzone_name() or "UTC")
    # Beside the class folder, since students must reach the one and never the other.
    exchange = root.with_name(f"{root.name}-exchange")
    settings = Settings(safe_id(root.name), str(course.home), str(exchange), timezone=zone.key)
    settings.language = "fr" if language() == "fr" else "en"
    if (root / "nbgrader_config.py").exists():
        _adopt(root, settings)
    else:
        settings.exchange = _site_exchange() or settings.exchange
    settings.exchange = str(choices.exchange.resolve()) if choices.exchange else settings.exchange
    settings.assistants = choices.assistants or settings.assistants
    return settings


def _site_exchange() -> str:
    """The exchange that nbgrader is set to use for every course on this machine, if any."""
    paths = jupyter_config_path()
    if not any(os.path.exists(os.path.join(path, "nbgrader_config.py")) for path in paths):
        return ""
    reader = Application()
    reader.load_config_file("nbgrader_config", paths)
    return reader.config.Exchange.get("root", "")


def _adopt(root: Path, settings: Settings) -> None:
    """Take over the id, the exchange and the gradebook that the course already has."""
    app, here = NbGrader(), Path.cwd()
    os.chdir(root)
    try:
        app.load_config_file()
        course = CourseDirectory(config=app.config)
        usual = all(getattr(course, f"{step}_directory") == step for step in _STEPS)
        usual &= course.directory_structure == CourseDirectory().directory_structure
        if not (usual and course.db_url.startswith("sqlite:///") and root.samefile(course.root)):
            raise UserError(
                _("nnkit adopts only courses with nbgrader's usual folders and SQLite.")
            )
    finally:
        os.chdir(here)
    path = (root / course.db_url.removeprefix("sqlite:///")).resolve()
    settings.gradebook = str(path.relative_to(root) if path.is_relative_to(root) else path)
    settings.id = course.course_id or settings.id
    default = "/usr/local/share/nbgrader/exchange"
    settings.exchange = app.config.Exchange.get(
        "root", default if os.path.isdir(default) else settings.exchange
    )
    if course.groupshared and sys.platform != "win32":
        settings.assistants = root.group()


def _restrict_access(root: Path, group: str, passable: bool) -> None:
    """Keep out everyone but the teacher and their assistants."""
    mode = 0o2770 if group else 0o700
    folders = [root / name for name in (".nnkit", "handins", *_STEPS)]
    for folder in folders:
        folder.mkdir(exist_ok=True)
    inside = [p for folder in folders for p in folder.rglob("*")] if group else []
    for path in [root, *folders, *inside, *root.glob("*.db"), *root.glob("*.toml")]:
        try:
            if group:
                shutil.chown(path, group=group)
        except LookupError:
            raise UserError(_("There is no group called {name}.").format(name=group)) from None
        path.chmod(mode if path.is_dir() else mode & 0o660)
    if passable:  # to an exchange that lies inside
        root.chmod(mode | 0o011)
