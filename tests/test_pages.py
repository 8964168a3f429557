"""What the report, the feedback page and the formgrader say."""

import html
import json
import re

from support import (
    COURSE,
    MEAN,
    RIGHT,
    collect,
    collect_at,
    edit,
    grade,
    gradebook,
    late_policy,
    marks,
    nnkit,
    page_of,
    set_by_hand,
    stock_scores,
    take,
)

from nnkit.course.starter import script
from nnkit.explain.topics import topic

SKELETON = script(COURSE["ex3"])


def report(room, *options):
    """The grid's rows, the mistakes' rows, and the whole page."""
    nnkit("class", "report", *options, cwd=room)
    page = html.unescape((room / "report.html").read_text("utf-8"))
    grid = [re.findall(r">([^<>]*)</t[hd]>", row) for row in re.findall(r"<tr><th title.*", page)]
    mistakes = re.findall(r'"count">(\d+)<.*?<code>(\w+).*?<summary>(.*?)</', page, re.DOTALL)
    return grid, mistakes, page


def test_whoever_hands_in_the_skeleton_is_named_first(room):
    collect(room, {"zed": SKELETON})
    grid, mistakes, page = report(room)
    assert ("1", "loss", "Not started") in mistakes
    assert "No mistake" not in page
    collect(room, {"ann": RIGHT, "bob": MEAN, "cy": "def loss(A, Y):\n    return 1"})
    assert report(room)[0] == [["zed", "∅"], ["cy", "0"], ["bob", "4"], ["ann", "10"]]


def test_mistakes_are_grouped_by_what_they_are(room):
    names = {
        f"n{i}": RIGHT.replace("np.sum", name) for i, name in enumerate(["summ", "tot", "np.su"])
    }
    factors = {f"f{i}": RIGHT.replace("np.sum", f"{i} * np.sum") for i in (7, 9)}
    collect(room, names | factors | {"mean": MEAN})
    _grid, mistakes, page = report(room)
    assert [(count, title) for count, _function, title in mistakes] == [
        ("3", topic("unknown_name")),
        ("2", "A stray or missing factor"),
        ("1", "That is the loss divided by the number of examples or of entries."),
    ]
    assert re.search(r"f7<br>.*multiplied by 7", page)
    assert re.search(r"f9<br>.*multiplied by 9", page)


def test_the_terms_report(room):
    edit(room / "class.toml", 'language = "en"', 'language = "fr"')
    (room / "roster.csv").write_text("Name\nann\nbob\n")
    nnkit("class", "release", "ex4", "--due", "2020-01-01", cwd=room)
    collect(room, {"ann": MEAN, "bob": MEAN})
    nnkit("class", "mark", "ex3", "ann", "10", cwd=room)
    grid, mistakes, page = report(room, "--lang", "en")
    assert grid == [["bob", "4", "–"], ["ann", "10*", "–"]]
    assert [count for count, _function, _title in mistakes] == ["1"]
    assert not re.search(
        r"\b(the|Missing|Graded|That)\b", re.sub("<[^>]*>", " ", page.split("<body>")[1])
    )


def test_one_account_after_manual_marks(room):
    edit(room / "class.toml", "# min = 1\n# max = 6\n# step = 0.5", "min = 1\nmax = 6\nstep = 0.5")
    late_policy(room)
    collect(room, {"part": MEAN, "full": MEAN, "extra": RIGHT, "total": MEAN})
    collect_at(room, {"late": "2027-03-12 10:00:00 UTC"})
    grade(room)
    set_by_hand(room, "part", "loss", 5)
    set_by_hand(room, "full", "loss", 6)
    with gradebook(room) as book:
        book.find_grade("loss", "ex3", "ex3", "extra").extra_credit = 1
        book.db.commit()
    nnkit("class", "mark", "ex3", "total", "7", cwd=room)
    for student, mark in marks(room).items():
        assert f" {mark} / 6 " in page_of(room, student)
    assert stock_scores(room)["extra"] == 10
    assert "11 points, of which 10 count" in page_of(room, "extra")
    for student, points in [("part", 5), ("full", 6)]:
        assert f"loss marked by your teacher · {points} / 6" in page_of(room, student)
    assert "set the total at 7 / 10" in page_of(room, "total")
    assert not [s for s in ("part", "full", "total") if re.search("−|wrong ·", page_of(room, s))]
    assert re.search(
        r"due 2027-03-10 23:59 CET.*penalty of 2 .*\(10% for each", page_of(room, "late")
    )


def test_deductions_add_up(room):
    collect(room, {"a": COURSE["ex1"].reference + "\ndef sigmoid_prime(z):\n    return 9"}, "ex1")
    collect(room, {"a": RIGHT + "\ndef loss_gradient(A, Y):\n    return 9"})
    marks(room)
    for exercise, lost in [("ex1", 5), ("ex3", 4)]:
        costs = re.findall(r"\(−([\d.]+)\)", page_of(room, "a", exercise))
        assert round(sum(map(float, costs)), 6) == lost


def test_comments_are_typeset_and_stay_harmless(room):
    edit(room / "class.toml", 'language = "en"', 'language = "fr"')
    collect(room, {"a": MEAN})
    comment = "**Presque** : `np.sum` ? $\\frac{1}{n}$ $\\text{<script>}$ $\\frac{$ <b>5$ ou 6$"
    nnkit("class", "mark", "ex3", "a", "5", "--comment", comment, cwd=room)
    marks(room)
    page = (room / "feedback/a/ex3/ex3.html").read_text("utf-8").partition("<body>")[2]
    for part in ["<strong>Presque</strong>\u00a0:", "<code>np.sum</code>", "<mfrac>", "5$ ou 6$"]:
        assert part in page
    assert not re.search("<script|<b>", page)
    assert not re.search(r"\w [?:]", page.partition('<pre class="code">')[0])


def test_a_pdf_has_not_crashed(room):
    take(room, {"Ann_1_assignsubmission_file/ex3.pdf": "%PDF"}, "")
    grade(room)
    assert page_of(room, "Ann").count("No Python file") == 1
    assert "crashed" not in page_of(room, "Ann")


def test_what_the_formgrader_shows(room):
    late_policy(room)
    source = RIGHT.replace("    return -Y", "# at the margin\n    return -Y")
    collect_at(room, {"Zoé Martin": "2027-03-11 10:00:00 UTC"}, source + "loss = lambda A, Y: 0\n")
    grade(room)
    cells = json.loads((room / "autograded/Zoé Martin/ex3/ex3.ipynb").read_text())["cells"]
    assert "late: 10% comes off" in cells[0]["source"]
    assert cells[1]["source"] == "loss = lambda A, Y: 0"
    assert "# at the margin\n    return -Y" in cells[3]["source"]
    with gradebook(room) as book:
        (student,) = book.students
        assert (student.first_name, student.last_name) == ("Zoé", "Martin")
        student.last_name = "Martin-Roy"
        book.db.commit()
    grade(room)
    with gradebook(room) as book:
        assert book.students[0].last_name == "Martin-Roy"
