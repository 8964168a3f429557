"""Due dates and extensions, wherever they are set; and the term mark."""

import shutil
from datetime import UTC, datetime

import pytest
from support import (
    COURSE,
    MEAN,
    RIGHT,
    ROOT,
    collect,
    collect_at,
    edit,
    fill,
    filled,
    grade,
    gradebook,
    hand_in,
    late_policy,
    march,
    marks,
    moodle,
    nbgrader,
    nnkit,
    refused,
    stock_scores,
    table,
    take,
    worksheet,
    write_files,
)

from nnkit.exchange import read_timestamp

TWO_DAYS_LATE = "2027-03-12 10:00:00 UTC"
SIGMOID = COURSE["ex1"].reference


def test_moodles_status(room):
    late_policy(room)
    columns = "Full name", "Status", "Grade can be changed", "Last modified (submission)"
    statuses = [
        (f"Submitted for grading - Extension granted until: {march(20)}", "Yes"),
        (
            "Remis - Prolongation accordée jusqu’au\u00a0: dimanche 14 mars 2027, 23:59 - Noté",
            "Oui",
        ),
        ("Draft (not submitted)", "Yes"),
        ("Submitted for grading", "No"),
    ]
    rows = [(n, f"S{n}", *status, march(15)) for n, status in enumerate(statuses)]
    take(room, moodle({f"S{n}_{n}": RIGHT for n in range(4)}), worksheet(*rows, columns=columns))
    assert filled(room) == ["20", "18", "10", ""]
    printed = " ".join(fill(room).split())
    assert "S2 ex3: still a draft" in printed
    assert "S3 is locked in Moodle" in printed


def test_a_date_set_and_released_with_nbgrader_reaches_students(room, desk):
    nbgrader("generate_assignment", "ex3", cwd=room)
    with gradebook(room) as book:
        book.update_or_create_assignment("ex3", duedate="2027-03-10 12:00:00 UTC")
    nbgrader("release_assignment", "ex3", cwd=room)
    nnkit("join", room.parent / "exchange", cwd=desk)
    assert "due 2027-03-10 13:00 CET" in nnkit("status", cwd=desk).text
    nbgrader("db", "assignment", "add", "ex3", "--duedate=2027-03-11 12:00:00 UTC", cwd=room)
    assert "due 2027-03-11 13:00 CET" in nnkit("status", cwd=desk).text


def test_a_date_changed_in_both_places_is_asked_about(room):
    late_policy(room)
    collect_at(room, {"a": TWO_DAYS_LATE})
    edit(room / "class.toml", "2027-03-10", "2027-03-11")
    with gradebook(room) as book:
        book.update_or_create_assignment("ex3", duedate="2027-03-20 12:00:00 UTC")
    assert "Say which" in nnkit("class", "export", "-o", "x.csv", cwd=room, status=2).text
    nnkit("class", "release", "ex3", "--due", "2027-03-11", cwd=room)
    assert marks(room) == {"a": "9"}


@pytest.mark.parametrize(
    "setting",
    [
        'c.LateSubmissionPlugin.penalty_method = "zero"',
        'c.AssignLatePenalties.plugin_class = "m.P"',
    ],
)
def test_an_adopted_late_plugin_is_not_ignored(tmp_path, setting):
    room = write_files(tmp_path / "old", {"nbgrader_config.py": setting})
    printed = nnkit("class", "init", room, "--course", ROOT, "--timezone", "UTC", cwd=tmp_path).text
    assert "which nnkit does not run" in printed
    nnkit("class", "release", "ex3", "--due", "2027-03-10", cwd=room)
    collect_at(room, {"late": TWO_DAYS_LATE, "timely": "2027-03-01 10:00:00 UTC"})
    assert marks(room, status=2) == {"late": "", "timely": "10"}
    edit(room / "class.toml", "percent_per_day = 0", "percent_per_day = 100")
    assert marks(room) == {"late": "0", "timely": "10"}


@pytest.mark.parametrize(
    ("stamp", "utc"),
    [
        ("2027-03-10 23:30:00.000000 CET", "2027-03-10 22:30"),
        ("2027-07-10 23:30:00 CEST", "2027-07-10 21:30"),
        ("2027-10-31 02:30:00 CEST", "2027-10-31 00:30"),
        ("2027-10-31 02:30:00 CET", "2027-10-31 01:30"),
        ("2027-07-10 12:00:00 PDT", "2027-07-10 19:00"),
        ("2027-07-10 12:00:00 +0200", "2027-07-10 10:00"),
        ("2027-07-10 12:00:00 Asia/Tokyo", "2027-07-10 03:00"),
        ("2027-07-10T12:00:00Z", "2027-07-10 12:00"),
        ("2027-07-10 12:00:00 Nowhere", None),
    ],
)
def test_stamps(stamp, utc):
    expected = utc and datetime.fromisoformat(utc).replace(tzinfo=UTC)
    assert read_timestamp(stamp) == expected


def test_a_copy_of_a_class_leaves_the_originals_exchange_alone(room, tmp_path):
    nnkit("class", "release", "ex3", "--due", "2027-03-10", cwd=room)
    notice = (tmp_path / "exchange/maths/nnkit.json").read_text()
    copy = shutil.copytree(room, tmp_path / "next year")
    edit(copy / "class.toml", "2027-03-10", "2028-03-10")
    assert "is a copy of" in collect(copy, {"a": RIGHT}).text
    assert "is a copy of" in refused("class", "release", "ex1", cwd=copy)
    nnkit("class", "init", ".", "--exchange", tmp_path / "other", cwd=copy)
    nnkit("class", "release", "ex3", cwd=copy)
    assert (tmp_path / "exchange/maths/nnkit.json").read_text() == notice
    assert "2028" in (tmp_path / "other/maths/nnkit.json").read_text()
    nnkit("class", "release", "ex1", cwd=room.rename(tmp_path / "moved"))


def test_a_site_wide_exchange(tmp_path):
    config = f"c.Exchange.root = {str(tmp_path / 'site')!r}"
    site = {
        "JUPYTER_CONFIG_DIR": str(write_files(tmp_path / "etc", {"nbgrader_config.py": config}))
    }
    nnkit("class", "init", tmp_path / "maths", cwd=ROOT, env=site)
    assert (tmp_path / "site/maths/inbound").is_dir()


def test_a_groups_due_date(room):
    (room / "roster.csv").write_text('Login,Name,Groups\na,Ann,1-2\nb,Bob,2-1\nc,Cy,"2-1, 1-2"\n')
    late_policy(room)
    nnkit("class", "release", "ex3", "--due", "2027-03-11", "--group", "1-2", cwd=room)
    unknown = refused("class", "release", "ex3", "--due", "2027-03-11", "--group", "3", cwd=room)
    assert "its groups: 1-2, 2-1" in unknown
    collect_at(room, dict.fromkeys("abc", TWO_DAYS_LATE))
    assert stock_scores(room) == {"a": 9, "b": 8, "c": 9}
    for student, day in [("a", 11), ("b", 10)]:
        assert f"due 2027-03-{day}" in nnkit("status", cwd=hand_in(room, student, RIGHT)).text

    collect_at(room, {"unknown": TWO_DAYS_LATE})
    assert marks(room, status=2)["unknown"] == ""


def test_an_extension_under_a_doubtful_name_holds_the_mark(room):
    late_policy(room)
    collect_at(room, dict.fromkeys(["Zoé Martin", "Bob Tarn"], TWO_DAYS_LATE))
    edit(room / "class.toml", "[due]", '[extensions.ex3]\nzoe = "2027-03-20"\n[due]')
    assert marks(room, status=2) == {"Bob Tarn": "8", "Zoé Martin": ""}
    edit(room / "class.toml", "zoe =", '"MARTIN Zoe" =')
    assert marks(room) == {"Bob Tarn": "8", "Zoé Martin": "10"}


def test_the_term_mark(room):
    (room / "roster.csv").write_text("Login,Name\na,Ann\nb,Bob\nc,Cy\n")
    collect(room, {"a": MEAN, "b": RIGHT})
    collect(room, {"a": SIGMOID}, "ex1")
    marks(room)
    assert list(table(room / "term.csv")[0]) == [
        "student",
        "name",
        "email",
        "ex1",
        "ex3",
        "comments",
    ]

    edit(room / "class.toml", "# weights = { ex1 = 1, ex4 = 2 }", "weights = {ex1=1, ex3=3, ex4=5}")
    edit(room / "class.toml", "# max = 6", "max = 20")
    assert marks(room, "term") == {"a": "11", "b": "15", "c": "0"}  # ex4 is not due yet
    (room / "sheet.csv").write_text("Name,Mark\nBob,\nAnn,\n")
    assert filled(room, "term", column="Mark") == ["15", "11"]
    nnkit("class", "release", "ex1", "--due", "2020-01-01", cwd=room)
    nnkit("class", "extend", "ex1", "b", "2099-01-01", cwd=room)
    assert marks(room, "term") == {"a": "11", "b": "20", "c": "0"}
    edit(room / "class.toml", '# missing = "zero"', 'missing = "skip"')
    assert marks(room, "term") == {"a": "11", "b": "20", "c": ""}


def test_no_term_mark_counts_work_as_missing_that_may_be_there(room):
    (room / "roster.csv").write_text("Login,Name\na,Ann\nb,Bob\n")
    edit(room / "class.toml", "# weights = { ex1 = 1, ex4 = 2 }", "weights = { ex1 = 1, ex3 = 1 }")
    collect(room, {"a": RIGHT, "pc-12": MEAN})
    grade(room)
    assert marks(room, "term", status=2) == {"a": "100", "b": "", "pc-12": "40"}
    nnkit("class", "identify", "pc-12", "Bob", cwd=room)
    assert marks(room, "term", key="name") == {"Ann": "100", "Bob": "40"}
    nnkit("class", "release", "ex1", "--due", "2020-01-01", cwd=room)
    assert marks(room, "term", key="name", status=2) == {"Ann": "", "Bob": ""}
