"""Random terms, played against a model of the rules. NNKIT_TERMS=0:2000 plays more of them."""

import contextlib
import os
import random
import re
import shutil
import sqlite3
import zipfile
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from nbgrader.apps.exportapp import ExportApp
from support import (
    COURSE,
    ROOT,
    edit,
    grade,
    moodle,
    nnkit,
    notebook_of,
    one_in,
    table,
    worksheet,
    write_files,
)
from term_model import HELD, Pupil, Sent

from nnkit.cli.teacher import group as commands
from nnkit.exchange import SECRET, TIMESTAMP, Exchange, Label, timestamp

SEEDS = range(*map(int, os.environ.get("NNKIT_TERMS", "0:12").split(":")))
STEPS = 12
PARIS = ZoneInfo("Europe/Paris")
PEOPLE = {"ann": "Ann Roy", "bob": "Bob Tarn", "li": "Li Wei", "wei": "Li Wei"}
GROUPS = {"ann": "A", "bob": "B", "li": "A", "wei": "B"}
TEAMS = {"ann": "1-2", "bob": "1-2", "li": "2-1", "wei": "2-1"}  # in Moodle, for ex1
FUNCTIONS = {name: COURSE[name].functions for name in ("ex1", "ex3")}
POINTS = [{"ex1": [5, 5], "ex3": [6, 4]}, {"ex1": [2, 18], "ex3": [3, 2]}]
PASSES = {"right": [1, 1], "first": [1, 0], "none": [0, 0], "loose": [1, 0]}


def source(exercise, code):
    failing = [name for name, passes in zip(FUNCTIONS[exercise], PASSES[code]) if not passes]
    stubs = "".join(f"\n\ndef {name}(*arguments):\n    return None\n" for name in failing)
    return f"{COURSE[exercise].reference}{stubs}\n# {code}\n"


@pytest.fixture(scope="module")
def school(new_class, tmp_path_factory):
    """An empty class that already has every result, under each of two courses' points."""
    parent = tmp_path_factory.mktemp("terms")
    other = parent / "course"
    for name in ("exercises", "solutions", "datasets", "autograder/graders"):
        shutil.copytree(ROOT / name, other / name)
    shutil.copy(ROOT / "course.toml", other)
    edit(other / "course.toml", "sigmoid = 5, sigmoid_prime = 5", "sigmoid = 2, sigmoid_prime = 18")
    edit(other / "course.toml", "loss = 6, loss_gradient = 4", "loss = 3, loss_gradient = 2")
    room = new_class(parent / "empty")
    rows = [f"{login},{name},{login}@example.org,{GROUPS[login]}" for login, name in PEOPLE.items()]
    (room / "roster.csv").write_text("\n".join(["Login,Name,Email,Group", *rows]))
    edit(room / "class.toml", "percent_per_day = 0", "percent_per_day = 10")
    edit(room / "class.toml", f'"{parent / "empty/exchange"}"', '"../exchange"')
    for exercise in FUNCTIONS:
        nnkit("class", "release", exercise, cwd=room)
    for folder in room.glob("source/ex[!13]"):
        shutil.rmtree(folder)
    for number, course in enumerate([ROOT, other]):
        warm = shutil.copytree(parent / "empty", parent / f"warm{number}") / "maths"
        (warm / "../exchange/maths/owner.json").unlink()
        edit(warm / "class.toml", f'"{ROOT}"', f'"{course}"')
        for exercise in FUNCTIONS:
            for code in PASSES:
                text = source(exercise, code)
                write_files(warm / "submitted" / code / exercise, {"a.py": text})
                write_files(
                    warm / "submitted" / f"{code}2" / exercise, {"a.ipynb": notebook_of(text)}
                )
            grade(warm, exercise=exercise)
        shutil.copytree(warm / ".nnkit/results", room / ".nnkit/results", dirs_exist_ok=True)
    (parent / "empty/exchange/maths/owner.json").unlink()
    return parent / "empty", [ROOT, other]


class Term:
    def __init__(self, room, courses, seed):
        self.room, self.courses, self.chance = room, courses, random.Random(seed)
        self.start = datetime.now(UTC).replace(second=0, microsecond=0)
        self.clock = self.start - timedelta(days=7)  # all routes but the exchange are in the past
        self.pupils = {(exercise, login): Pupil() for exercise in FUNCTIONS for login in PEOPLE}
        self.due, self.course, self.log = {}, 0, []
        self.in_moodle = {exercise: {} for exercise in FUNCTIONS}
        self.downloads, self.backups, self.loose = [], [], set()
        self.unpaired = set()  # exercises with a zip that came without its worksheet
        self.collected = set()

    def run(self, *arguments):
        self.log.append(" ".join(map(str, arguments)))
        return commands.main(list(map(str, arguments)), standalone_mode=False)

    def tick(self):
        self.clock += timedelta(minutes=self.chance.randrange(2, 240, 2))
        return self.clock

    def some_date(self):
        return self.start - timedelta(days=self.chance.randrange(-1, 9), hours=5, minutes=1)

    def any_file(self, exercise):
        """The same code comes as a script, with Windows' line ends, or as a notebook."""
        code = self.chance.choice(["right", "first", "none"])
        text = source(exercise, code)
        forms = [(".py", text), (".py", text.replace("\n", "\r\n")), (".ipynb", notebook_of(text))]
        suffix, content = self.chance.choice(forms)
        return code, exercise + suffix, content

    def due_for(self, exercise, login):
        return self.due.get((exercise, GROUPS[login])) or self.due.get((exercise, None))

    # What can happen. Each takes an exercise and a student, and may need neither.

    def hand_in_by_exchange(self, exercise, login):
        (code, name, content), now = self.any_file(exercise), datetime.now(UTC)
        contents = {name: content.encode(), TIMESTAMP: timestamp(now).encode(), SECRET: b"s" * 20}
        exchange = Exchange(self.room.parent / "exchange/maths")
        exchange.hand_in(Label(student=login), exercise, contents, now)
        self.downloads.append((exercise, [], [(login, Sent(code, now))]))
        self.collect(self.downloads[-1])

    def hand_in_a_folder(self, exercise, login):
        (code, name, content), time = self.any_file(exercise), self.tick()
        files = {f"{login}/{name}": content, f"{login}/{TIMESTAMP}": timestamp(time)}
        self.offer_folder(exercise, login, files, Sent(code, time))

    def hand_in_a_loose_file(self, exercise, login):
        if login in ("ann", "bob") and (exercise, login) not in self.loose:
            self.loose.add((exercise, login))
            files = {f"{PEOPLE[login].upper()}_{exercise}.py": source(exercise, "loose")}
            self.offer_folder(exercise, login, files, Sent("loose", self.tick(), dated=False))

    def offer_folder(self, exercise, login, files, sent):
        folder = write_files(self.room.parent / f"in{len(self.downloads)}", files)
        for name in files:
            os.utime(folder / name, (sent.time.timestamp(),) * 2)
        self.offer((exercise, [folder], [(login, sent)]))

    def hand_in_on_moodle(self, exercise, login):
        uploads, in_teams = self.in_moodle[exercise], exercise == "ex1"
        numbers = self.numbers(exercise)
        team = TEAMS[login]
        owner = f"{team}_{numbers['ann'] + (team == '1-2')}" if in_teams else None
        owner = owner or f"{PEOPLE[login]}_{numbers[login]}"
        members = [other for other in PEOPLE if TEAMS[other] == team] if in_teams else [login]
        uploads[owner] = members, self.tick(), *self.any_file(exercise)
        path = self.room.parent / f"in{len(self.downloads)}.zip"
        with zipfile.ZipFile(path, "w") as archive:
            for who, (_members, time, _code, name, content) in uploads.items():
                (entry,) = moodle({who: content}, exercise)
                date = time.astimezone().timetuple()[:6]
                archive.writestr(
                    zipfile.ZipInfo(entry.replace(f"{exercise}.py", name), date), content
                )
        os.utime(path, (self.tick().timestamp(),) * 2)
        sent = [
            (m, Sent(code, time)) for members, time, code, *_ in uploads.values() for m in members
        ]
        sheet = path.with_suffix(".csv")
        sheet.write_text(self.worksheet(exercise, {member: found.time for member, found in sent}))
        self.offer((exercise, [path, "--worksheet", sheet], sent))

    def numbers(self, exercise):
        return {login: 10 * int(exercise[-1]) + n for n, login in enumerate(PEOPLE)}

    def worksheet(self, exercise, times):
        rows = []
        for login, number in self.numbers(exercise).items():
            time = times.get(login)
            written = time.astimezone(PARIS).strftime("%A, %d %B %Y, %I:%M %p") if time else "-"
            team = TEAMS[login] if exercise == "ex1" else ""
            rows.append((number, PEOPLE[login], f"{login}@example.org", team, written))
        columns = "Full name", "Email address", "Group", "Last modified (submission)"
        return worksheet(*rows, columns=columns)

    def offer(self, download):
        self.downloads.append(download)
        if self.chance.random() < 0.8:
            self.collect(download)

    def collect_any_download(self, exercise, login):
        if self.downloads:
            self.collect(self.chance.choice(self.downloads))

    def collect(self, download):
        exercise, arguments, sent = download
        if "--worksheet" in arguments and self.chance.random() < 0.15:
            self.unpaired.add(exercise)
            self.run("collect", exercise, arguments[0])
            self.run("export", exercise, "--into", arguments[2], "-o", "out.csv")
        else:
            self.run("collect", exercise, *arguments)
        self.collected.add(exercise)
        for login, found in sent:
            self.pupils[exercise, login].sent.add(found)

    def move_a_date(self, exercise, login):
        group, due = self.chance.choice([None, None, GROUPS[login]]), self.some_date()
        self.due[exercise, group] = due
        if group or self.chance.random() < 0.5:
            self.run(
                "release", exercise, "--due", due.isoformat(), *["--group", group] * bool(group)
            )
        else:
            query = "UPDATE assignment SET duedate = ? WHERE name = ?"
            self.run("release", exercise)
            self.type_in_nbgrader(query, [f"{due:%Y-%m-%d %H:%M:%S.%f}", exercise])

    def extend(self, exercise, login):
        if due := self.due_for(exercise, login):
            until = self.pupils[exercise, login].extension = due + timedelta(
                self.chance.randrange(4)
            )
            self.run("extend", exercise, f"{login}@example.org", until.isoformat())

    def change_the_points(self, exercise, login):
        old, self.course = self.courses[self.course], 1 - self.course
        edit(self.room / "class.toml", f'"{old}"', f'"{self.courses[self.course]}"')
        self.log.append("other points")

    def give_a_total(self, exercise, login):
        pupil, share = self.pupils[exercise, login], self.chance.choice([None, 0.0, 0.4, 1.0])
        points = "--clear" if share is None else share * sum(POINTS[self.course][exercise])
        self.run("mark", exercise, f"{login}@example.org", points)
        pupil.words = [] if share is None else [*pupil.words, (pupil.code, share)]
        if share is not None:
            self.collected.add(exercise)

    def mark_in_the_formgrader(self, exercise, login):
        pupil = self.pupils[exercise, login]
        if pupil.code is None:
            return
        shares = [self.chance.choice([0.13, 0.57, 0.93]) for _name in FUNCTIONS[exercise]]
        pupil.words.append((pupil.code, shares))
        query = """UPDATE grade SET manual_score = ?, needs_manual_grade = 0
            WHERE cell_id IN (SELECT id FROM base_cell WHERE name = ?) AND notebook_id IN (
                SELECT n.id FROM submitted_notebook n
                JOIN submitted_assignment a ON a.id = n.assignment_id
                JOIN student s ON s.id = a.student_id WHERE s.email = ?)"""
        for name, share, most in zip(FUNCTIONS[exercise], shares, POINTS[self.course][exercise]):
            self.type_in_nbgrader(query, [round(share * most, 2), name, f"{login}@example.org"])
        if self.chance.random() < 0.3:
            self.back_up(exercise, login)

    def type_in_nbgrader(self, query, values):
        self.log.append(f"nbgrader {values}")
        with contextlib.closing(sqlite3.connect(self.room / "gradebook.db")) as book, book:
            assert book.execute(query, values).rowcount == 1

    def drop(self, exercise, login):
        pupil = self.pupils[exercise, login]
        shared = exercise == "ex1" and self.in_moodle[exercise]  # a team's drop has its own test
        if not pupil.sent or shared:
            return
        if self.chance.random() < 0.7:
            self.run("drop", exercise, f"{login}@example.org")
            pupil.dropped.add(pupil.newest())
        else:
            self.run("drop", exercise, f"{login}@example.org", "--undo")
            pupil.dropped.clear()

    def back_up(self, exercise, login):
        self.backups.append((self.room / "gradebook.db").read_bytes())

    def restore_the_gradebook(self, exercise, login):
        for name in sorted({name for name, _group in self.due} - self.collected):
            self.run("release", name)  # or a typed date would be lost before any command saw it
        content = self.chance.choice([*self.backups, *self.backups, b"", b"not a database" * 99])
        self.log.append(f"restore {len(content)}")
        (self.room / "gradebook.db").write_bytes(content)

    def lose_a_folder(self, exercise, login):
        name = self.chance.choice(["submitted", "autograded", "feedback"])
        self.log.append(f"lose {name}")
        shutil.rmtree(self.room / name, ignore_errors=True)

    ACTIONS = (
        *[hand_in_on_moodle, hand_in_a_folder, collect_any_download, move_a_date] * 2,
        *[hand_in_on_moodle, hand_in_by_exchange, hand_in_a_loose_file, extend, change_the_points],
        *[give_a_total, mark_in_the_formgrader, mark_in_the_formgrader, drop, drop],
        *[back_up, restore_the_gradebook, lose_a_folder],
    )

    def step(self, focus):
        """Mostly about one exercise and one student, so that events meet."""
        exercise = self.chance.choice([focus[0]] * 4 + list(FUNCTIONS))
        login = self.chance.choice([focus[1]] * 4 + list(PEOPLE))
        self.chance.choice(self.ACTIONS)(self, exercise, login)

    # The four ways out.

    def expected(self, exercise):
        points = POINTS[self.course][exercise]
        return {
            login: self.pupils[exercise, login].total(self.due_for(exercise, login), points, PASSES)
            for login in PEOPLE
        }

    def by_table(self, exercise):
        self.run("export", exercise, "-o", "out.csv")
        return {
            row["email"].partition("@")[0]: row[exercise] for row in table(self.room / "out.csv")
        }

    def by_worksheet(self, exercise):
        (self.room / "blank.csv").write_text(self.worksheet(exercise, {}))
        self.run("export", exercise, "--into", "blank.csv", "-o", "out.csv")
        most = sum(POINTS[self.course][exercise])
        cells = [row["Grade"] for row in table(self.room / "out.csv")]
        return {login: cell and float(cell) * most / 20 for login, cell in zip(PEOPLE, cells)}

    def by_nbgrader(self, exercise):
        app = ExportApp(log_level="CRITICAL")
        app.initialize([f"--assignment={exercise}"])
        try:
            app.start()
        except SystemExit:
            return None
        rows = [row for row in table(self.room / "grades.csv") if row["assignment"] == exercise]
        return {row["email"].partition("@")[0]: float(row["score"]) for row in rows}

    def by_page(self, exercise):
        with contextlib.closing(sqlite3.connect(self.room / "gradebook.db")) as book:
            ids = dict(book.execute("SELECT id, email FROM student"))
        return {
            ids[page.parts[-3]].partition("@")[0]: re.search('"total">(.*) /', page.read_text())[1]
            for page in self.room.glob(f"feedback/*/{exercise}/*.html")
        }

    def check(self, exercise):
        """Any of the three may be the first to meet a change."""
        ways = [self.by_table, self.by_worksheet, self.by_nbgrader]
        self.chance.shuffle(ways)
        found = {way.__name__: way(exercise) for way in [ways[0], self.by_page, *ways[1:]]}
        expected, exported = self.expected(exercise), found.pop("by_nbgrader")
        if exercise in self.unpaired:  # a time that came apart from its zip may not be certain
            expected |= {
                s: HELD for s in PEOPLE if expected[s] is not None and not found["by_table"][s]
            }
        assert (exported is None) == (HELD in expected.values())
        for login, total in expected.items():
            for way, marks in found.items():
                cell = marks.get(login, "")
                if total in (None, HELD):
                    assert cell == "", (way, login, total)
                else:
                    assert cell != "" and float(cell) == pytest.approx(total, abs=0.0201), (
                        way,
                        login,
                    )
            if exported is not None:
                assert exported.get(login, 0) == pytest.approx(total or 0, abs=0.0201)


@pytest.mark.xdist_group("terms")
@pytest.mark.parametrize("seed", one_in(2, SEEDS))
def test_a_random_term(seed, school, tmp_path, monkeypatch):
    empty, courses = school
    room = shutil.copytree(empty, tmp_path / "school") / "maths"
    monkeypatch.chdir(room)
    term = Term(room, courses, seed)
    focus = term.chance.choice(list(FUNCTIONS)), term.chance.choice(list(PEOPLE))
    try:
        for _step in range(STEPS):
            term.step(focus)
            for exercise in sorted(term.collected):
                term.check(exercise)
    except BaseException:
        print("\n".join(line for line in term.log if "-o out.csv" not in line or "/in" in line))
        raise
    shutil.rmtree(tmp_path / "school")
