"""The course in a browser. NNKIT_EVERY=1 tries the whole catalogue, and not a sample."""

import gzip
import json
import os
import re
import shutil

import pytest
from browser import NEEDS_CHROMIUM, new_tab
from playwright.sync_api import expect
from pupil import Pupil, serving
from support import (
    COURSE,
    LOOP,
    MEAN,
    RIGHT,
    ROOT,
    collect,
    edit,
    grade,
    nnkit,
    refused,
    scores,
    write_files,
)

from nnkit.authoring import variants
from nnkit.course import lesson
from nnkit.engine.engine import Engine
from nnkit.i18n import LANGUAGES, speaking

pytestmark = [NEEDS_CHROMIUM, pytest.mark.xdist_group("site")]
EVERY = int(os.environ.get("NNKIT_EVERY", "150"))
MARKUP = "<img src=x onerror=\"document.title='taken'\"></script><b>bold</b>"


@pytest.fixture(scope="module")
def www(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    nnkit("course", "site", "-o", folder / "maths/3b", cwd=ROOT)
    return folder


@pytest.fixture(scope="module")
def address(www):
    with serving(www) as root:
        yield f"{root}/maths/3b/index.html"


@pytest.fixture
def pupil(page, address):
    yield Pupil(page, address)
    assert not page.outside and not page.errors


@pytest.mark.slow
def test_every_exercise_can_be_finished_and_handed_in(pupil, room):
    for name, exercise in COURSE.exercises.items():
        pupil.open(name)
        # The earlier functions must come by themselves.
        pupil.write(f"{pupil.file()}\n{exercise.own_reference}")
        score = pupil.score()
        assert score == sum(exercise.outline.points.values()), pupil.results.inner_text()
        collect(room, {"a": pupil.file()}, name)
        assert scores(grade(room, exercise=name)) == {"a": score}
    pupil.page.get_by_role("link", name="nnkit").click()
    expect(pupil.page.locator("#progress")).to_contain_text("10 of 11 finished")


def test_the_catalogue_gets_its_native_scores(pupil, sandbox):
    different = {}
    for name, exercise in COURSE.exercises.items():
        if EVERY > 1 and name in ("ex7", "ex8"):  # each answer trains a network
            continue
        known = [*variants.read(exercise, "right.py"), *variants.read(exercise, "mistakes.py")]
        engine = Engine(exercise, sandbox)
        pupil.open(name)
        for variant in known[::-EVERY]:
            (code,) = variant.answer.cells
            found = pupil.write(code).score(), engine.mark(variant.answer).score
            if found[0] != found[1]:
                different[name, variant.name, variant.line] = found
    assert not different


def test_a_page_that_has_been_open_all_day_still_checks(pupil):
    assert pupil.open("ex3").write(RIGHT).score() == 10
    (worker,) = pupil.page.workers
    worker.evaluate("""() => {
        for (const clock of [Date, performance]) {
            const now = clock.now.bind(clock);
            clock.now = () => now() + 30 * 3600 * 1000;
        }
    }""")
    assert "Score: 10/10" in pupil.write(f"{RIGHT}\n# later").press()
    assert "True" in pupil.write("import time\nprint(time.process_time() > 0)").press("Run")


def test_the_message_is_the_terminals_and_the_line_is_marked(pupil, desk):
    (desk / "ex3.py").write_text(MEAN)
    result = json.loads(nnkit("check", "--json", cwd=desk, status=1).stdout)
    shown = pupil.open("ex3").write(MEAN).press()
    assert " ".join(result["functions"][0]["message"].split()) in " ".join(shown.split())
    expect(pupil.page.locator(".at-fault")).to_contain_text("np.mean")
    pupil.click("Hint")
    pupil.click("Hint")
    expect(pupil.results).to_contain_text("Hint 2 of 3 for loss")
    pupil.page.get_by_label("Language").select_option("fr")
    assert "moyenne" in pupil.press("Vérifier")


@pytest.mark.parametrize(
    ("body", "checked", "ran"),
    [
        ("while True:\n        print('again')", "too slow", "[output cut]"),
        pytest.param(
            "return sum(range(10**9)) + sum(sum(range(10**9)) for _ in 'abcdefgh')",
            "too slow",
            "time",
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "x = []\n    while True:\n        x.append(np.ones(10**7))",
            "memory",
            "memory",
            marks=pytest.mark.slow,
        ),
    ],
    ids=["a loop that prints", "one long call", "a memory bomb"],
)
def test_runaway_code_freezes_nothing_and_loses_nothing(pupil, body, checked, ran):
    code = f"{RIGHT}\n\ndef loss_gradient(A, Y):\n    {body}\n"
    said = pupil.open("ex3").write(code).press()
    assert "Score: 6/10" in said and checked in said
    assert ran in pupil.write(code + "loss_gradient(1, 1)").press("Run")
    assert pupil.file() == code + "loss_gradient(1, 1)"
    assert pupil.write(RIGHT).score() == 10


@pytest.mark.slow
def test_the_page_answers_during_a_loop_and_stop_ends_it(pupil):
    pupil.open("ex8").write("print('begun')\nwhile True:\n    pass").click("Run")
    expect(pupil.results).to_contain_text("begun")
    pupil.write("print(6 * 7)").click("Stop")
    expect(pupil.results).to_contain_text("Stopped.")
    assert pupil.press("Run").strip() == "42"


@pytest.mark.slow
def test_run_shows_prints_then_the_error(pupil):
    code = "from nnkit.datasets import load\nprint(load('digits')['labels'].shape)\nprint(1 / 0)"
    said = pupil.open("ex8").write(code).press("Run")
    assert said.index("(4000,)") < said.index("line 3") < said.index("ZeroDivisionError")
    expect(pupil.page.locator(".at-fault")).to_have_text("print(1 / 0)")
    assert "No module named 'js'" in pupil.write("import js").press("Run")


def test_work_survives_a_reload_a_crash_and_a_new_version(page, www, own_course, tmp_path):
    site = shutil.copytree(www / "maths/3b", tmp_path / "site")
    with serving(site) as root:
        pupil = Pupil(page, f"{root}/").open("ex3").write(MEAN)
        page.keyboard.type("# é")
        page.reload()
        assert pupil.file() == MEAN + "# é"
        pupil.write(RIGHT)
        with page.expect_event("crash"), pytest.raises(Exception, match="ERR_|crash"):
            page.goto("chrome://crash")

        edit(own_course / "course.toml", "loss = 6", "loss = 16")
        nnkit("course", "site", "ex3", "-o", site, cwd=own_course)
        assert Pupil(new_tab(page.context), f"{root}/").open("ex3").score() == 20


def test_two_tabs_follow_each_other(pupil):
    other = Pupil(new_tab(pupil.page.context), pupil.address).open("ex3")
    pupil.open("ex3").write("first = 1\n")
    expect(other.editor).to_have_text("first = 1")
    other.editor.focus()
    other.page.keyboard.press("Control+End")
    other.page.keyboard.type("second = 2")
    expect(pupil.editor).to_contain_text("second = 2")
    assert pupil.file() == "first = 1\nsecond = 2"


@pytest.mark.slow
def test_a_tab_that_missed_a_change_keeps_it_as_a_backup(pupil):
    deaf = new_tab(pupil.page.context)
    deaf.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    other = Pupil(deaf, pupil.address).open("ex3")
    pupil.open("ex3").write(RIGHT)
    deaf.wait_for_function("() => Object.values(localStorage).some(v => v.includes('np.sum'))")
    other.write("late = 1").choose("More", "Earlier versions")
    other.click("Restore")
    assert other.file() == RIGHT


@pytest.mark.slow
def test_it_works_offline_once_loaded(pupil):
    pupil.open("ex3").write(RIGHT).press()
    pupil.page.wait_for_function("async () => !!(await caches.match('.'))")
    pupil.page.context.set_offline(True)
    pupil.write(LOOP).click("Check")
    pupil.click("Stop")  # a new worker must start from what the page holds
    assert pupil.open("ex1").write(COURSE["ex1"].reference).score() == 10


def test_one_file_from_a_disk(page, tmp_path):
    nnkit("course", "site", "-o", tmp_path / "mon cours.html", cwd=ROOT)
    pupil = Pupil(page, (tmp_path / "mon cours.html").as_uri())
    page.context.set_offline(True)
    assert pupil.open("ex3").write(MEAN).score() == 4
    page.reload()
    assert pupil.file() == MEAN and not page.outside and not page.errors


@pytest.mark.slow
def test_saving_leaving_and_coming_back(pupil):
    pupil.open("ex3").write(MEAN).press()
    pupil.choose("More", "Start again")
    expect(pupil.editor).to_contain_text("NotImplementedError")
    pupil.open("ex1").write("mine = 1").choose("My work", "Leave this computer")
    saved = pupil.downloaded(lambda: pupil.click("Save to a file, and erase"))
    assert pupil.page.evaluate("localStorage.length") == 0
    assert "mine" not in pupil.open("ex1").file()

    pupil.upload("notes.json", b"[1]")
    expect(pupil.page.locator("#toast")).to_contain_text("neither a Python file")
    pupil.upload("work.json", b"\xef\xbb\xbf" + saved)
    expect(pupil.editor).to_have_text("mine = 1")
    pupil.open("ex3").choose("More", "Earlier versions")
    pupil.click("Restore")
    assert pupil.file() == MEAN
    pupil.upload("devoir.py", f"# été\n{COURSE['ex6'].reference}".encode("cp1252"))
    expect(pupil.page.locator("#filename")).to_have_text("ex6.py")
    assert pupil.file().startswith("# été") and pupil.score() == 10


def test_a_browser_that_will_not_store_says_so(pupil):
    refusal = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
    pupil.page.add_init_script(refusal)
    pupil.open("ex3").write(RIGHT)
    expect(pupil.page.get_by_role("alert")).to_contain_text("not keeping your work")
    assert pupil.open("ex1").open("ex3").file() == RIGHT


def test_a_students_text_stays_text(pupil):
    code = f"def loss(A, Y):\n    print({MARKUP!r})\n    raise ValueError({MARKUP!r})\nloss(1, 2)"
    pupil.open("ex3").write(code)
    assert "<b>bold</b>" in pupil.press("Run") and "<img src=x" in pupil.press()
    pupil.choose("More", "Start again")
    pupil.choose("More", "Earlier versions")
    assert pupil.page.locator("img[src=x], b").count() == 0 and "taken" not in pupil.page.title()


@pytest.mark.slow
def test_a_written_answer_reaches_the_teacher(pupil, room):
    pupil.open("ex9").write(pupil.file() + COURSE["ex9"].reference)
    assert "Now answer the written question" in pupil.press()
    pupil.page.get_by_label("A smaller h").fill('It is """rounding""" $& \\')
    assert "All passed" in pupil.press()
    pupil.page.reload()
    expect(pupil.page.get_by_label("A smaller h")).to_have_value(re.compile(r"rounding.* \$& \\$"))
    collect(room, {"a": pupil.file()}, "ex9")
    assert "not marked yet" in grade(room, exercise="ex9")["a"]["held"]


@pytest.mark.slow
def test_earlier_functions_are_copied_in_again(pupil):
    pupil.open("ex7").write(pupil.file() + COURSE["ex7"].own_reference)
    assert "Copy in my earlier functions" in pupil.press()
    for name in COURSE["ex7"].outline.carries:
        pupil.open(name).write(pupil.file() + COURSE[name].own_reference)
    pupil.open("ex7").choose("More", "Copy in my earlier functions")
    expect(pupil.page.locator("#toast")).to_contain_text("were copied in")
    assert pupil.score() == 10


@pytest.mark.slow
def test_the_three_pictures(pupil):
    page, views = pupil.page, pupil.page.locator("#views")
    pupil.open("ex5").press("Picture")
    expect(views).to_contain_text("needs predict")
    pupil.write(COURSE["ex5"].reference).press("Picture")
    page.get_by_label("Examples").select_option("the six evenings")
    expect(views).to_contain_text("weekend = 1")
    page.get_by_label("Step").press("End")
    expect(views).to_contain_text("w = [0, 0, 1]: 6 of 6 right")

    pupil.open("ex7").write(COURSE["ex7"].reference).press("Picture")
    expect(views).to_contain_text(re.compile(r"Epoch 1500: 1(1[5-9]|20) of 120"))
    page.get_by_role("combobox", name="Layers").select_option("[2, 1]")
    expect(views).to_contain_text(re.compile(r"Epoch 1500: [4-8]\d of 120"))

    pupil.open("ex8").write(COURSE["ex8"].reference).press("Picture")
    box = page.get_by_label("Draw a digit").bounding_box()
    seven = [(box["x"] + x, box["y"] + y) for x, y in [(50, 40), (150, 40), (80, 170)]]
    page.mouse.move(*seven[0])
    page.mouse.down()
    for point in seven[1:]:
        page.mouse.move(*point, steps=5)
    page.mouse.up()
    expect(views).to_contain_text("Your network reads 7")


def test_nothing_scrolls_sideways_on_a_phone(pupil):
    page, fits = pupil.page, "document.documentElement.scrollWidth <= innerWidth"
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(pupil.address)
    for code in LANGUAGES:
        page.locator("#language").select_option(code)
        for name in COURSE.exercises:
            assert pupil.open(name).page.evaluate(fits), (code, name)
    for code in LANGUAGES:
        for exercise in COURSE.exercises.values():
            with speaking(code):
                page.goto("about:blank")
                page.set_content(lesson.page(exercise))
            assert page.evaluate(fits), (code, exercise.id)


@pytest.mark.slow
def test_a_teachers_own_course_with_a_check_that_uses_pytest(page, own_course, tmp_path):
    nnkit("course", "init", tmp_path / "mine", cwd=own_course)
    nnkit("course", "new", "relu", "--only", "fr", cwd=tmp_path / "mine")
    test = (
        "import pytest\nfrom nnkit.graders import kind\n\n"
        '@kind("relu", fr="un nombre")\ndef test_one(student):\n'
        "    assert student.relu(-2.5) == pytest.approx(2.5)\n"
    )
    names = "exercises/relu/checks.py", "autograder/graders/test_relu.py"
    write_files(tmp_path / "mine", dict.fromkeys(names, test))
    nnkit("course", "site", "relu", cwd=tmp_path / "mine")
    with serving(tmp_path / "mine/site") as root:
        pupil = Pupil(page, f"{root}/").open("relu")
        assert pupil.write("def relu(z):\n    return z").score() == 0
        assert pupil.write("def relu(z):\n    return abs(z)").score() == 10


def test_it_holds_nothing_private_and_is_small(www):
    paths = list((www / "maths/3b").iterdir())
    assert sum(path.stat().st_size for path in paths) < 12e6
    ours = [path for path in paths if path.name.startswith(("course", "texts", "nnkit"))]
    text = b"".join(gzip.decompress(path.read_bytes()) for path in ours).decode(errors="replace")
    assert "def loss(A, Y)" in text and not re.search(r"/course/(solutions|autograder)", text)
    for exercise in COURSE.exercises.values():
        assert exercise.own_reference.strip()[-120:] not in text


def test_with_no_network_and_no_cache(tmp_path):
    with serving(tmp_path) as nothing:
        settings = {"NNKIT_CACHE": str(tmp_path / "cache"), "NPM_CONFIG_REGISTRY": nothing}
        said = refused("course", "site", "-o", tmp_path / "site", cwd=ROOT, env=settings)
    assert "connect to the internet" in said and not (tmp_path / "site").exists()


def test_another_site_is_never_overwritten(tmp_path):
    write_files(tmp_path, {"index.html": "My own page"})
    assert "not a site of nnkit's" in refused("course", "site", "-o", tmp_path, cwd=ROOT)
