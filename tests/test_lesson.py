"""A lesson on the class server: a teacher and pupils, each in a browser of their own."""

import csv
import io
import re

import pytest
from browser import MARKS, new_profile
from playwright.sync_api import expect
from pupil import Pupil
from served import Served
from support import COURSE, MEAN, RIGHT, grade, nnkit, scores, write_files

pytestmark = MARKS
MARKUP = "<img src=x onerror=\"document.title='taken'\">"


@pytest.fixture
def server(room):
    with Served(room) as started:
        yield started


def arrive(page, server, code, name=""):
    pupil = Pupil(new_profile(page.context.browser), f"{server.address}/")
    pupil.page.goto(server.address)
    pupil.page.get_by_label("Class code").fill(code)
    pupil.page.get_by_label("first name").fill(name)
    pupil.click("Enter")
    expect(pupil.page.locator("#home")).to_contain_text("Your teacher can see")
    return pupil


def hand_in(pupil):
    pupil.click("Hand in")
    said = pupil.page.get_by_role("dialog").inner_text()
    pupil.click("Close")
    return said


def test_from_an_empty_class_to_the_export(page, server, room, desk):
    teacher, dialog = Pupil(page, ""), page.get_by_role("dialog")
    page.goto(server.link)
    ann, eve = (arrive(page, server, server.code, name) for name in ("Ann Lee", MARKUP))
    expect(ann.page.locator("#waiting")).to_be_visible()
    assert server.teacher not in page.url and "key=" not in ann.page.url
    page.get_by_label("Due date of ex3").fill("2099-03-15T23:59")
    for name in ("ex9", "ex3"):
        teacher.click(f"Release {name}")
        expect(page.locator("#toast")).to_contain_text(name)
    for pupil in (ann, eve):
        expect(pupil.page.get_by_role("link", name=re.compile("The loss.*2099"))).to_be_visible()

    teacher.click("Live")
    page.get_by_label("Exercise", exact=True).select_option("ex3")
    signed = MEAN.replace("    return -", "    # by Ann Lee\n    return -", 1)
    assert ann.open("ex3").write(signed).score() == 4
    assert eve.open("ex3").write(f"{MEAN}# {MARKUP}").score() == 4
    eve.click("Ask for help")
    eve.page.get_by_label("What is the trouble").fill(MARKUP)
    eve.click("Send")
    expect(page.locator("q")).to_have_text(MARKUP)
    expect(page.locator(".row", has_text="divided by the number").locator(".badge")).to_have_text(
        "2"
    )
    teacher.click("Project an example")
    for _ in range(2):
        expect(dialog.locator(".at-fault")).to_contain_text("np.mean")
        assert not re.search("Ann|img", dialog.inner_text())
        teacher.click("Another example")
    teacher.click("Close")
    page.get_by_role("button", name=MARKUP).first.click()
    expect(dialog.locator(".at-fault")).to_contain_text("np.mean")
    teacher.click("Close")

    assert "Receipt" in hand_in(eve) and "Receipt" in hand_in(ann.write(RIGHT))
    ann.open("ex9").write(ann.file() + COURSE["ex9"].reference)
    ann.page.get_by_label("A smaller h").fill(f"Rounding. {MARKUP}")
    hand_in(ann)
    nnkit("join", f"{server.address}/join#{server.enrol('Tom Shell')}", cwd=desk)
    write_files(desk, {"ex3/ex3.py": RIGHT})
    nnkit("submit", cwd=desk)

    teacher.click("Marks")
    expect(page.get_by_role("row", name="Tom Shell")).to_contain_text("10 / 10")
    teacher.click(MARKUP)
    page.get_by_label("Total, out of 10").fill("5,5")
    page.get_by_label("Comment").fill("Sum, not mean.")
    teacher.click("Save the total")
    expect(page.get_by_role("row", name="marked by hand")).to_contain_text("5.5 / 10")
    teacher.click("Return the feedback")
    expect(page.locator("#toast")).to_contain_text("Pages returned: 3")
    page.get_by_label("Exercise", exact=True).select_option("ex9")
    expect(page.get_by_role("row", name="Ann Lee")).to_contain_text("held back")
    teacher.click("Ann Lee")
    expect(dialog).to_contain_text(f"Rounding. {MARKUP}")
    page.get_by_label("Points, out of 2").fill("1")
    teacher.click("Save the mark")
    expect(page.get_by_role("row", name="Ann Lee")).to_contain_text("9 / 10")
    teacher.click("Ann Lee")
    page.get_by_label("Comment").last.fill("A comment alone takes no point away.")
    teacher.click("Save the total")
    expect(dialog).to_be_hidden()
    expect(page.get_by_role("row", name="Ann Lee")).to_contain_text("9 / 10")
    exported = teacher.downloaded(lambda: teacher.click("Export all marks (.csv)"))

    eve.click("Feedback")
    expect(eve.page.frame_locator("iframe").locator("body")).to_contain_text("Sum, not mean.")
    eve.click("Close")
    hand_in(eve)
    expect(eve.page.locator("#standing")).to_contain_text("feedback is on an earlier hand-in")
    rows = list(csv.DictReader(io.StringIO(exported.decode("utf-8-sig"))))
    assert {row["name"]: row["ex3"] for row in rows} == {
        "Ann Lee": "10",
        MARKUP: "5.5",
        "Tom Shell": "10",
    }
    for name in ("ex3", "ex9"):
        found = {row["student"]: float(row[name]) for row in rows if row[name]}
        assert found == scores(grade(room, "--force", exercise=name), "total")
    teacher.click("Exercises")
    teacher.click("Take back ex9")
    expect(ann.page.locator("#home")).to_be_visible()
    expect(ann.page.get_by_role("link", name=re.compile("ex9"))).to_have_count(0)
    for tab in (page, ann.page, eve.page):
        assert not (tab.errors or tab.outside or tab.locator("img[src=x]").count())
    assert not page.workers


@pytest.mark.slow
def test_two_devices_and_a_server_that_goes_away(page, server):
    server.teach("PUT /exercises/ex3", {})
    school = arrive(page, server, server.code, "Ann Lee").open("ex3").write("first = 1")
    expect(school.page.locator("#saved")).to_have_text("Saved on the class server")
    (ann,) = server.teach("GET /")["students"]
    home = arrive(page, server, server.teach(f"POST /students/{ann['id']}/pass")["code"]).open(
        "ex3"
    )
    assert home.file() == "first = 1"
    home.press()

    server.__exit__()
    school.write("at_school = 2")
    assert home.write(RIGHT).score() == 10
    assert "Not handed in" in hand_in(home)
    expect(home.page.locator("#saved")).to_have_text("Saved in this browser")
    expect(home.page.locator("#standing")).to_have_text("not handed in")

    server.__enter__()
    for device in (school, home):
        expect(device.page.locator("#saved")).to_have_text("Saved on the class server")
    token = server.teach(f"POST /students/{ann['id']}/pass")["link"].partition("#")[2]
    draft = server.ask(token, "GET /api/drafts/ex3")
    assert {draft["code"], *(b["code"] for b in draft["backups"])} == {"at_school = 2", RIGHT}
    for device in (school, home):
        expect(device.editor).to_contain_text(draft["code"].split("\n")[0])

    school.choose("Ann Lee", "Leave this computer")
    expect(school.page.get_by_label("Class code")).to_be_visible()
    assert school.page.evaluate("localStorage.length") == 0
