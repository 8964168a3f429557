"""Pages and the formgrader, in a real browser."""

import pytest
from browser import MARKS, jupyter
from playwright.sync_api import expect
from rough import ALL
from support import COURSE, MEAN, collect, grade, nnkit, scores

from nnkit.course import lesson
from nnkit.i18n import LANGUAGES, speaking

pytestmark = MARKS


@pytest.mark.slow
def test_lessons_need_no_network(page, tmp_path):
    for exercise in COURSE.exercises.values():
        for code in LANGUAGES:
            with speaking(code):
                (tmp_path / "lesson.html").write_text(lesson.page(exercise), "utf-8")
            page.goto((tmp_path / "lesson.html").as_uri())
            widths = page.evaluate("[...document.images].map(image => image.naturalWidth)")
            assert min(widths) > 0
            assert page.locator("math").count()
            assert not {"$", "\\"} & set(page.inner_text("body"))
    assert page.outside == []


@pytest.mark.slow
def test_the_formgrader_grades_and_takes_a_manual_mark(page, room):
    collect(room, {"ann": MEAN, "eve": ALL["markup"].content})
    with jupyter(room) as url:
        page.request.get(f"{url}lab?token=t")
        for path in ("", "/gradebook/ex3", "/api/submissions/ex3", "/api/students"):
            assert page.request.get(f"{url}formgrader{path}?token=t").ok, path
        page.goto(f"{url}formgrader/manage_submissions/ex3")
        for student, total in [("ann", "4 / 10"), ("eve", "6 / 10")]:
            row = page.locator("tr", has_text=student)
            row.locator("td.autograde a").click()
            page.locator("#success-modal button", has_text="OK").click()
            expect(row).to_contain_text(total)
            expect(page.locator("#success-modal")).to_be_hidden()

        for student in ("eve", "ann"):
            listed = page.request.get(
                f"{url}formgrader/api/submitted_notebooks/ex3/ex3?token=t"
            ).json()
            (submission,) = (s["id"] for s in listed if s["student"] == student)
            page.goto(f"{url}formgrader/submissions/{submission}/")
            expect(page.locator("#loss")).to_have_attribute(
                "placeholder", "0" if student == "ann" else "6"
            )
            assert page.title() != "pwned"
        assert "did you average" in page.inner_text("body").lower()
        assert "np.mean(" in page.inner_text("body")
        for field, text in [("#loss", "5"), ("#loss_answer-comment", "Nearly there")]:
            with page.expect_response(lambda response: response.request.method == "PUT"):
                page.fill(field, text)
                page.keyboard.press("Tab")
        assert scores(grade(room, "--force"), "total") == {"ann": 9, "eve": 6}

    nnkit("class", "report", cwd=room)
    page.outside.clear()
    for path, words in [
        ("feedback/ann/ex3/ex3.html", "Nearly there"),
        ("feedback/eve/ex3/ex3.html", "<script>"),
        ("report.html", "To teach again"),
    ]:
        page.goto((room / path).as_uri())
        assert words in page.inner_text("body")
        assert page.title() != "pwned"
    assert page.outside == []
