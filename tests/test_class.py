"""The teacher's cycle with nnkit's commands: dates, regrades, manual marks and feedback."""

import os
from datetime import timedelta

import pytest
from support import (
    LOOP,
    MEAN,
    RIGHT,
    collect,
    collect_at,
    edit,
    grade,
    gradebook,
    hand_in,
    nbgrader,
    nnkit,
    refused,
    scores,
    set_by_hand,
    stock_scores,
    table,
    write_files,
    zip_of,
)

from nnkit.classroom.settings import Scale


def test_the_whole_cycle(room):
    nnkit("class", "release", "ex3", "--due", "2099-03-15", cwd=room)
    desks = {s: hand_in(room, s, code) for s, code in dict(a=RIGHT, b=MEAN, c=LOOP).items()}
    status = nnkit("status", cwd=desks["b"]).text
    assert "due 2099-03-15 23:59 CET, handed in" in status
    assert "4/10" in status

    assert "share one account" in nnkit("class", "collect", "ex3", cwd=room).text
    assert scores(grade(room)) == stock_scores(room) == {"a": 10, "b": 4, "c": 6}
    assert "no code was run" in nnkit("class", "grade", "ex3", cwd=room).text
    assert "divided by the number of examples" in nnkit("class", "report", cwd=room).text

    assert "no feedback yet" in nnkit("feedback", cwd=desks["b"]).text
    nnkit("class", "return", "ex3", cwd=room)
    nnkit("feedback", cwd=desks["b"])
    page = (desks["b"] / "ex3/feedback.html").read_text()
    assert "4 / 10" in page
    assert "np.mean" in page
    assert "np.sum" not in page


def test_manual_marks_survive_and_reach_feedback_and_export(room):
    collect(room, {"a": MEAN})
    grade(room)
    set_by_hand(room, "a", "loss", 5, "Nearly <b>there</b>")
    grade(room, "--force")
    assert "Needs a look" not in nnkit("class", "report", cwd=room).text

    assert scores(grade(room), "total") == stock_scores(room) == {"a": 9}
    assert "Nearly &lt;b&gt;there" in (room / "feedback/a/ex3/ex3.html").read_text()
    nnkit("class", "export", "-o", "term.csv", cwd=room)
    (row,) = table(room / "term.csv")
    assert (row["ex3"], row["comments"]) == ("9", "ex3 loss: Nearly <b>there</b>")


def test_lateness_across_a_clock_change(room):
    edit(room / "class.toml", "percent_per_day = 0", "percent_per_day = 10")
    nnkit("class", "release", "ex3", "--due", "2027-03-28 23:59", cwd=room)
    times = {"early": "2027-03-28 21:58:00 UTC", "late": "2027-03-28 22:30:00 UTC"}
    collect_at(room, times | {"later": "2027-03-30 00:30:00+02:00"})
    assert scores(grade(room), "total") == {"early": 10, "late": 9, "later": 8}
    assert "2027-03-29 00:30 CEST" in (room / "feedback/late/ex3/ex3.html").read_text()

    assert "8 -> 10" in nnkit("class", "extend", "ex3", "later", "2027-04-01", cwd=room).text
    edit(room / "class.toml", "2027-03-28 23:59", "2027-03-27 23:59")
    printed = nnkit("class", "grade", "ex3", cwd=room).text
    assert "early  10 -> 9" in printed
    assert stock_scores(room) == {"early": 9, "late": 9, "later": 10}


def test_a_due_date_set_in_nbgrader_counts_too(room):
    edit(room / "class.toml", "percent_per_day = 0", "percent_per_day = 50")
    nnkit("class", "release", "ex3", "--due", "2027-06-01", cwd=room)
    collect_at(room, {"a": "2027-05-01 12:00:00 UTC", "b": "2027-05-01 12:00:00 UTC"})
    grade(room)
    nbgrader("db", "assignment", "add", "ex3", "--duedate=2027-05-01 10:00:00 UTC", cwd=room)
    with gradebook(room) as book:
        book.find_submission("ex3", "b").extension = timedelta(days=1)
        book.db.commit()
    assert scores(grade(room), "total") == {"a": 5, "b": 10}
    assert 'ex3 = "2027-05-01 12:00"' in (room / "class.toml").read_text()


def test_backdating_is_corrected_and_reported(room):
    nnkit("class", "release", "ex3", "--due", "2021-01-01", cwd=room)
    folder = room.parent / "exchange/maths/inbound/eve+ex3+2020-01-01 00:00:00.000000 UTC+abc"
    write_files(folder, {"ex3.py": RIGHT, "timestamp.txt": "2020-01-01 00:00:00.000000 UTC"})
    for path in [*folder.iterdir(), folder]:
        os.utime(path, (1e9, 1e9))
    assert "stamped 2020-01-01" in nnkit("class", "collect", "ex3", cwd=room).text
    assert grade(room)["eve"]["late"]


def test_links_pipes_and_huge_files_harm_only_their_sender(room):
    inbound = room.parent / "exchange/maths/inbound"
    hand_in(room, "honest", RIGHT)
    for student in ("link", "pipe", "huge"):
        (inbound / f"{student}+ex3+junk+x").mkdir()
    (room.parent / "private.py").write_text(RIGHT)
    (inbound / "link+ex3+junk+x/ex3.py").symlink_to(room.parent / "private.py")
    (inbound / "dangling+ex3+junk+x").symlink_to("nowhere")
    os.mkfifo(inbound / "pipe+ex3+junk+x/ex3.py")
    with (inbound / "huge+ex3+junk+x/ex3.py").open("w") as file:
        file.truncate(10**9)
    printed = nnkit("class", "collect", "ex3", cwd=room).text
    assert "larger than 64 MB" in printed
    assert "set aside" in printed
    assert scores(grade(room)) == {"honest": 10, "huge": 0, "link": 0, "pipe": 0}


def test_odd_ids_stay_distinct_and_come_back_as_text(room):
    ids = [
        "LYCEE\\eleve1",
        "LYCEE/eleve1",
        "a+b@example.org",
        "Zoé D'Arc",
        "=1+1",
        ".x",
        "Bob",
        "bob",
    ]
    for student in ids:
        hand_in(room, student, RIGHT)
    nnkit("class", "collect", "ex3", cwd=room)
    assert scores(grade(room)) == dict.fromkeys(ids, 10)
    assert list(grade(room, "--student", "=1+1")) == ["=1+1"]
    assert list(stock_scores(room).values()) == [10] * len(ids)
    nnkit("class", "export", "-o", "term.csv", cwd=room)
    assert {row["student"] for row in table(room / "term.csv")} == {*ids} - {"=1+1"} | {"'=1+1"}


def test_regrading_follows_the_points_and_the_graders(new_class, own_course, tmp_path):
    room = new_class(tmp_path, own_course)
    all_but_60 = RIGHT.replace("return -Y", "assert len(A) != 60\n    return -Y")
    collect(room, {"a": MEAN, "b": all_but_60})
    grade(room)
    edit(own_course / "course.toml", "loss = 6, loss_gradient = 4", "loss = 2, loss_gradient = 8")
    assert "a  4 -> 8" in nnkit("class", "grade", "ex3", cwd=room).text
    with gradebook(room) as book:
        assert book.find_grade("loss", "ex3", "ex3", "a").max_score == 2

    grader = own_course / "autograder/graders/test_ex3.py"
    grader.write_text(grader.read_text().replace("sizes(2, 9)", "sizes(2, 60)"))
    assert "b  10 -> 7.33" in nnkit("class", "grade", "ex3", cwd=room).text


def test_work_dropped_into_submitted_is_graded_and_kept(room):
    write_files(room / "submitted/zoe/ex3", {"ex3.py": RIGHT, "notes.pdf": "mine"})
    assert scores(grade(room)) == {"zoe": 10}
    assert [path.read_text() for path in room.glob("handins/zoe/ex3/*/notes.pdf")] == ["mine"]


def test_a_roster_shows_who_is_missing(room):
    (room / "roster.csv").write_text("Classe 3B\n\nPrénom;Nom;Login\nZoé;Martin;zm\nLi;Wei;lw\n")
    assert "Nothing from: Li Wei\n" in collect(room, {"zm": RIGHT}).text
    grade(room)
    nnkit("class", "export", "-o", "term.csv", cwd=room)
    rows = [(row["student"], row["name"], row["ex3"]) for row in table(room / "term.csv")]
    assert rows == [("lw", "Li Wei", ""), ("zm", "Zoé Martin", "10")]


@pytest.mark.parametrize(("share", "mark"), [(0, 1), (0.55, 4), (0.54, 3.5), (1, 6), (1.2, 6)])
def test_the_swiss_scale(share, mark):
    assert Scale(1, 6, 0.5).mark(share, 20) == mark


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["release", "ex3", "--due", "03/04/2027"], "is not a date"),
        (["release", "ex3", "--due", "2027-10-31 02:30"], "The clocks change"),
        (["release", "ex3", "--due", "2027-03-01 10:00 Europe/Pariss"], "not a time zone"),
        (["grade", "ex3"], "Nothing has been collected"),
        (["export", "ex3", "-o", "x.csv"], "Nothing has been collected"),
        (["collect", "ex3", "class.toml"], "not a whole zip"),
        (["extend", "ex3", "a", "2027-01-01"], "has no due date"),
    ],
)
def test_bad_input_gets_one_line(room, command, words):
    assert words in refused("class", *command, cwd=room)


def test_a_misspelt_setting_is_refused(room):
    edit(room / "class.toml", "percent_per_day", "percent_a_day")
    assert "percent_a_day" in refused("class", "report", cwd=room)


def test_an_output_never_replaces_the_classes_own_files(room):
    collect(room, {"zoe": RIGHT})
    grade(room)
    write_files(room, {"roster.csv": "name\nzoe\n", "download.zip": zip_of({"zoe/ex3.py": RIGHT})})
    slips = {"gradebook.db": "export", "roster.csv": "export", "class.toml": "report"}
    for name, command in (slips | {"download.zip": "return"}).items():
        before = (room / name).read_bytes()
        assert "name" in refused("class", command, "ex3", "-o", name, cwd=room)
        assert (room / name).read_bytes() == before
    assert ".csv" in refused("class", "export", "-o", "marks.ods", cwd=room)
    for _again in range(2):
        nnkit("class", "return", "ex3", cwd=room)


@pytest.mark.parametrize(
    ("paths", "students"),
    [
        (["kim/ex3/ex3.py", "kim/ex1/ex1.py"], {"kim"}),
        (
            ["A/bob/ex3.py", "A/eve/ex3.py", "B/max/ex3.py", "B/lou/ex3.py"],
            {"bob", "eve", "max", "lou"},
        ),
        (["bob/old/ex3.py", "bob/new/ex3.py", "eve/old/ex3.py", "eve/new/ex3.py"], {"bob", "eve"}),
    ],
)
def test_students_are_found_at_the_right_depth(room, tmp_path, paths, students):
    nnkit(
        "class",
        "collect",
        "ex3",
        write_files(tmp_path / "in", dict.fromkeys(paths, RIGHT)),
        cwd=room,
    )
    assert scores(grade(room)) == dict.fromkeys(students, 10)


def test_files_in_nobodys_folder_are_refused(room, tmp_path):
    loose = write_files(tmp_path / "in", {"ex3.py": RIGHT})
    assert "folder of their own" in refused("class", "collect", "ex3", loose, cwd=room)


def test_misspellings_among_the_dates_do_not_pass_unseen(room):
    collect(room, {"ana": RIGHT})
    edit(
        room / "class.toml",
        "[due]",
        '[extensions.ex3]\nanna = "2030-01-02"\n[due]\nEx3 = "2030-01-01"',
    )
    assert "no exercise called Ex3" in nnkit("class", "grade", "ex3", cwd=room, status=2).text
    edit(room / "class.toml", "Ex3", "ex3")
    assert "anna has an extension" in nnkit("class", "grade", "ex3", cwd=room).text
