"""Whatever has changed since grading, what leaves is up to date, or is held back."""

import shutil
import sqlite3

import pytest
from support import (
    MEAN,
    RIGHT,
    ROOT,
    collect,
    collect_at,
    edit,
    filled,
    grade,
    gradebook,
    hand_in,
    late_policy,
    marks,
    moodle,
    nbgrader,
    nnkit,
    page_of,
    refused,
    run,
    scores,
    set_by_hand,
    stock_scores,
    take,
    worksheet,
    write_files,
)

A_DAY_LATE = "2027-03-11 10:00:00 UTC"


def test_points_that_change_after_grading(new_class, own_course, tmp_path):
    room = new_class(tmp_path, own_course)
    take(room, moodle({"Ann_1": RIGHT}), worksheet((1, "Ann", "", "-")))
    grade(room)
    edit(own_course / "course.toml", "loss = 6, loss_gradient = 4", "loss = 12, loss_gradient = 8")
    assert filled(room) == ["20"]


@pytest.mark.parametrize("worth", [12, 2])
def test_a_manual_mark_keeps_its_share(new_class, own_course, tmp_path, worth):
    room = new_class(tmp_path, own_course)
    collect(room, {"a": MEAN, "b": MEAN})
    grade(room)
    nnkit("class", "mark", "ex3", "b", "5", cwd=room)
    set_by_hand(room, "a", "loss", 6)
    edit(own_course / "course.toml", "loss = 6,", f"loss = {worth},")
    assert stock_scores(room) == {"a": worth + 4, "b": (worth + 4) / 2}


def test_a_change_to_nnkits_own_draws(room, own_course, tmp_path):
    collect(room, {"a": RIGHT})
    grade(room)
    package = shutil.copytree(ROOT / "autograder/nnkit", tmp_path / "changed/nnkit")
    edit(package / "graders.py", "rng.uniform(0.02, 0.98", "rng.uniform(0.1, 0.9")
    changed = {"PYTHONPATH": str(package.parent)}
    assert "Graded 1 of 1" in nnkit("class", "grade", "ex3", cwd=room, env=changed).text
    verified = nnkit("course", "verify", "ex3", cwd=own_course, env=changed, status=1)
    assert "out of date" in verified.text


def test_nbgraders_export_follows_a_manual_mark_and_a_date(room):
    late_policy(room)
    collect_at(room, {"a": A_DAY_LATE}, MEAN)
    grade(room)
    set_by_hand(room, "a", "loss", 5)
    assert stock_scores(room) == {"a": pytest.approx(8.1)}
    with gradebook(room) as book:
        book.update_or_create_assignment("ex3", duedate="2027-03-12 00:00:00 UTC")
    nbgrader("export", "--exporter=nbgrader.plugins.export.CsvExportPlugin", cwd=room)
    assert ",9.0,0.0,9.0,10.0" in (room / "grades.csv").read_text()


def test_a_broken_class_toml_stops_nbgraders_export(room):
    collect(room, {"a": RIGHT})
    grade(room)
    edit(room / "class.toml", "percent_per_day = 0", "percent_per_day = ten")
    assert "class.toml is not valid" in nbgrader("export", cwd=room, status=1).text
    assert not (room / "grades.csv").exists()


def test_release_feedback_sends_the_new_page_and_tells_the_truth(room):
    nnkit("class", "release", "ex3", cwd=room)
    desk = hand_in(room, "a", MEAN)
    nnkit("class", "collect", "ex3", cwd=room)
    collect(room, {"from-a-folder": RIGHT})
    grade(room)
    set_by_hand(room, "a", "loss", 5)
    printed = nbgrader("release_feedback", "ex3", cwd=room, status=1).text
    assert "nothing reached them: from-a-folder. Run: nnkit class return ex3" in printed
    nnkit("feedback", cwd=desk)
    assert "9 / 10" in (desk / "ex3/feedback.html").read_text()


@pytest.mark.parametrize("settled_by", ["clear", "total", "formgrader"])
def test_a_manual_mark_on_other_work_is_held_back(room, settled_by):
    collect(room, {"a": "", "b": RIGHT})
    grade(room)
    set_by_hand(room, "a", "loss", 2.5, "Some idea")
    collect(room, {"a": RIGHT})
    printed = nnkit("class", "return", "ex3", cwd=room, status=2).text
    assert "given on other work. Run: nnkit class mark ex3 a POINTS" in printed
    assert not (room / "feedback/a").exists()
    assert marks(room, status=2) == {"a": "", "b": "10"}
    if settled_by == "formgrader":
        assert "held back" in nbgrader("export", cwd=room, status=1).text
        with gradebook(room) as book:
            typed = book.find_grade("loss", "ex3", "ex3", "a")
            assert (typed.manual_score, typed.needs_manual_grade) == (2.5, True)
            typed.needs_manual_grade = False  # as the Resolve button does
            book.db.commit()
    else:
        nnkit("class", "mark", "ex3", "a", "--clear" if settled_by == "clear" else "7,5", cwd=room)
    assert marks(room)["a"] == {"clear": "10", "total": "7.5", "formgrader": "6.5"}[settled_by]
    assert "Some idea" in page_of(room, "a")


def test_a_cleared_mark_does_not_come_back(room):
    collect(room, {"a": MEAN})
    nnkit("class", "mark", "ex3", "a", "6", cwd=room)
    collect(room, {"a": RIGHT})
    nnkit("class", "mark", "ex3", "a", "--clear", cwd=room)
    nnkit("class", "drop", "ex3", "a", cwd=room)
    assert marks(room) == {"a": "4"}


def test_the_teachers_own_total(room):
    late_policy(room)
    (room / "roster.csv").write_text("Login,Name\na,Ann\nb,Bob\n")
    collect_at(room, {"a": A_DAY_LATE}, MEAN)
    nnkit("class", "mark", "ex3", "Ann", "7", "--comment", "Good idea", cwd=room)
    nnkit("class", "mark", "ex3", "Bob", "5", cwd=room)  # at the blackboard
    assert marks(room) == {"a": "7", "b": "5"}
    assert marks(room, "comments")["a"] == "ex3 Good idea"
    assert stock_scores(room) == {"a": 7, "b": 5}
    assert "from 0 to 10 points" in refused("class", "mark", "ex3", "a", "15", cwd=room)
    assert "Nobody is called Cy" in refused("class", "mark", "ex3", "Cy", "5", cwd=room)

    set_by_hand(room, "a", "loss", 6)  # the later word
    assert marks(room)["a"] == "9"


def test_reading_changes_nothing(room, tmp_path):
    late_policy(room)
    collect_at(room, {"a": A_DAY_LATE}, MEAN)
    grade(room)
    set_by_hand(room, "a", "loss", 5, "Nearly")
    marks(room)

    def everything():
        paths = [*room.rglob("*"), *(tmp_path / "exchange").rglob("*")]
        files = (path for path in paths if path.is_file() and path.name != "lock")
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}

    before = everything()
    nnkit("class", "report", "-o", tmp_path / "report.html", cwd=room)
    nnkit("class", "export", "-o", tmp_path / "marks.csv", cwd=room)
    nbgrader("export", "--to", tmp_path / "grades.csv", cwd=room)
    assert everything() == before


def test_clearing_one_exercises_mark_leaves_the_student_in_a_rebuilt_gradebook(room):
    (room / "roster.csv").write_text("Login,Name\nann,Ann Roy\n")
    nnkit("class", "mark", "ex3", "ann", "7", cwd=room)
    nnkit("class", "mark", "ex1", "ann", "--clear", cwd=room)
    (room / "gradebook.db").unlink()
    nnkit("class", "grade", "ex3", cwd=room)
    with gradebook(room) as book:
        assert book.find_student("ann").score == 7


@pytest.mark.parametrize("harm", ["older", "deleted", "corrupt", "emptied", "nbgrader's own"])
def test_a_gradebook_is_rebuilt(room, harm):
    book, older = room / "gradebook.db", (room / "gradebook.db").read_bytes()
    late_policy(room)
    collect_at(room, {"a": A_DAY_LATE, "b": A_DAY_LATE}, MEAN)
    grade(room)
    set_by_hand(room, "a", "loss", 5, "Nearly")
    nnkit("class", "extend", "ex3", "b", "2027-03-12", cwd=room)
    settings = (room / "class.toml").read_text()
    if harm in ("deleted", "nbgrader's own"):
        book.unlink()
        if harm == "deleted":
            nnkit("class", "init", room, cwd=room)
        else:
            nbgrader("db", "student", "list", cwd=room)
    else:
        content = book.read_bytes()
        book.write_bytes({"older": older, "corrupt": content[:9000], "emptied": b""}[harm])
    printed = nnkit("class", "grade", "ex3", cwd=room).text
    assert ("was damaged" in printed) == (harm == "corrupt")
    assert stock_scores(room) == {"a": pytest.approx(8.1), "b": 4}
    assert (room / "class.toml").read_text() == settings
    with gradebook(room) as rebuilt:
        assert rebuilt.find_comment("loss_answer", "ex3", "ex3", "a").manual_comment == "Nearly"


def test_a_damaged_gradebook_with_other_assignments_is_left_to_the_teacher(room):
    write_files(room, {"source/essay/essay.ipynb": "{}", "gradebook.db": "junk" * 500})
    assert "Restore it from a backup" in refused("class", "report", cwd=room)
    assert (room / "gradebook.db").read_text() == "junk" * 500


def test_a_locked_gradebook(room):
    collect(room, {"a": RIGHT})
    other = sqlite3.connect(room / "gradebook.db")
    other.execute("BEGIN EXCLUSIVE")
    assert "locked by another program" in refused("class", "grade", "ex3", cwd=room)
    other.close()
    assert scores(grade(room)) == {"a": 10}


def test_a_record_restored_from_a_backup_loses_nothing_that_is_still_there(room):
    collect(room, {"a": MEAN})
    backup = (room / ".nnkit/record.jsonl").read_bytes()
    collect(room, {"b": MEAN})
    grade(room)
    set_by_hand(room, "b", "loss", 5)
    before = marks(room)
    (room / ".nnkit/record.jsonl").write_bytes(backup + b'[{"type":"Dropped","exer')
    assert marks(room) == before == {"a": "4", "b": "9"}


def test_a_cell_that_the_teacher_added_is_not_erased(room):
    collect(room, {"a": RIGHT, "b": RIGHT})
    grade(room)
    with gradebook(room) as book:
        from nbgrader.api import Grade

        cell = book.add_grade_cell("style", "ex3", "ex3", max_score=2, cell_type="markdown")
        notebook = book.find_submission_notebook("ex3", "ex3", "a")
        book.db.add(Grade(cell=cell, notebook=notebook, manual_score=1))
        book.db.commit()
    assert marks(room, status=2) == {"a": "", "b": "10"}
    with gradebook(room) as book:
        assert book.find_grade("style", "ex3", "ex3", "a").manual_score == 1


def test_a_folder_whose_name_is_no_url(new_class, tmp_path):
    """As on a Windows network drive, SQLite must be given a path, and not an address."""
    room = new_class(tmp_path / "a b%20c?d#e")
    collect(room, {"a": RIGHT})
    opened = "import sys; sys.addaudithook(lambda e, a: e == 'sqlite3.connect' and print(a[0]))"
    script = f"{opened}; from nnkit.cli import main; main()"
    printed = run("python", "-c", script, "class", "grade", "ex3", cwd=room).text
    assert str(room / "gradebook.db") in printed
    assert "file:" not in printed
    assert "10/10" in printed
