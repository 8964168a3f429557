"""A student's notebook in JupyterLab: "passed" is true of what would be handed in."""

import contextlib

import pytest
from browser import MARKS, jupyter
from playwright.sync_api import expect
from support import COURSE, MEAN, RIGHT, answered, grade, nnkit, scores, wait_for

pytestmark = MARKS
NOT_SAVED, SET_UP = "not saved yet", "kit = Exercise"


class Lab:
    def __init__(self, page):
        self.page, self.finished = page, 0
        page.on("websocket", lambda socket: socket.on("framereceived", self.count))

    def count(self, frame):
        text = frame if isinstance(frame, str) else frame.decode(errors="replace")
        self.finished += '"execute_request"' in text and '"idle"' in text

    def cell(self, text):
        return self.page.locator(".jp-Notebook:visible .jp-CodeCell").filter(
            has=self.page.locator(".cm-content", has_text=text)
        )

    def menu(self, name, command):
        self.page.get_by_role("menuitem", name=name, exact=True).click()
        self.page.locator(f'.lm-Menu [data-command="{command}"]').click()

    def type(self, text, source):
        self.cell(text).locator(".cm-content").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(source)

    def add_below(self, text, source):
        self.cell(text).locator(".jp-InputPrompt").click()
        self.page.keyboard.press("b")
        self.page.locator(".jp-CodeCell.jp-mod-active .cm-content", has_not_text=text).click()
        self.page.keyboard.insert_text(source)

    def delete(self, text):
        self.cell(text).locator(".jp-InputPrompt").click()
        self.menu("Edit", "notebook:delete-cell")
        expect(self.cell(text)).to_have_count(0)

    def start(self, text):
        self.cell(text).locator(".cm-content").click()
        self.page.keyboard.press("Control+Enter")

    def run(self, text):
        """Returns what the cell printed."""
        before = self.finished
        self.start(text)
        wait_for(lambda: self.page.wait_for_timeout(20) or self.finished > before)
        expect(self.cell(text).locator(".jp-InputPrompt")).not_to_contain_text("*")
        expect(self.page.get_by_text("| Idle")).to_be_visible()
        self.page.evaluate("new Promise(drawn => requestAnimationFrame(drawn))")
        return " ".join(self.cell(text).locator(".jp-OutputArea").inner_text().split())

    def save(self):
        with self.page.expect_response(lambda r: r.request.method == "PUT" and ".ipynb" in r.url):
            self.page.keyboard.press("Control+s")

    def accept(self):
        self.page.locator(".jp-Dialog .jp-mod-accept").click()
        expect(self.page.locator(".jp-Dialog")).to_have_count(0)


@contextlib.contextmanager
def opened(page, desk, name, source):
    page.set_viewport_size({"width": 1200, "height": 7000})  # cells out of sight are not drawn
    nnkit("fetch", name, "--notebook", cwd=desk)
    answered(desk / name / f"{name}.ipynb", source)
    lab = Lab(page)
    with jupyter(desk) as url:
        page.goto(f"{url}lab/tree/{name}/{name}.ipynb?token=t")
        expect(page.get_by_text("| Idle")).to_be_visible()
        yield lab


def test_run_all(page, desk):
    with opened(page, desk, "ex3", MEAN) as lab:
        assert page.locator(".jp-MarkdownOutput img").first.evaluate("image => image.naturalWidth")
        lab.menu("Run", "runmenu:run-all")
        expect(page.get_by_text("The picture needs loss")).to_be_attached()
        expect(lab.cell('kit.check("loss")')).to_contain_text("loss(A, Y) returned")
        expect(lab.cell('kit.check("loss")')).to_contain_text("The fault is here: cell ")
        lab.add_below("kit.plot()", 'kit.case("loss")')
        assert "print(loss( np.array(" in lab.run("kit.case(")
        lab.type("np.mean", RIGHT)
        lab.menu("Run", "runmenu:run-all")
        expect(page.locator(".jp-OutputArea-output img")).to_be_attached()
        expect(lab.cell('kit.check("loss")')).to_contain_text("6/6")
        expect(lab.cell('kit.check("loss")')).to_contain_text(NOT_SAVED)
        lab.save()
        assert NOT_SAVED not in lab.run('kit.check("loss")')
    assert "All passed" in nnkit("check", cwd=desk).text


@pytest.mark.slow
def test_deleting_restarting_and_interrupting(page, desk):
    check = 'kit.check("sigmoid")'
    with opened(page, desk, "ex1", COURSE["ex1"].reference) as lab:
        lab.run(SET_UP)
        printed = lab.run(check)
        assert "5/5" in printed and "run the cells from the top" in printed

        lab.add_below(check, "def sigmoid(z):\n    return z  # a wrong copy")
        lab.run("a wrong copy")
        assert "5/5" not in lab.run(check)
        lab.delete("a wrong copy")
        assert "5/5" in lab.run(check)

        lab.add_below(check, "import os, signal, threading\n"
            "for delay in (0.001, 0.01, 0.03):\n"
            "    timer = threading.Timer(delay, os.kill, [os.getpid(), signal.SIGINT])\n"
            "    try:\n"
            "        timer.start()\n"
            "        while True:\n"
            "            kit.check()\n"
            "    except KeyboardInterrupt:\n"
            "        print('interrupted')")  # fmt: skip
        assert lab.run("threading").count("interrupted") == 3
        lab.delete("threading")
        assert "5/5" in lab.run(check)

        lab.menu("Kernel", "kernelmenu:restart")
        with page.expect_response(lambda response: "/restart" in response.url):
            lab.accept()
        expect(page.get_by_text("| Idle")).to_be_visible()
        lab.run(SET_UP)
        assert "5/5" in lab.run(check)

        lab.run("def sigmoid(z)")
        lab.delete("def sigmoid(z)")
        assert "0/5" in lab.run(check)


@pytest.mark.slow
def test_save_as_then_hand_in(page, desk, room):
    nnkit("class", "release", "ex3", cwd=room)
    nnkit("join", room.parent / "exchange", "--as", "ann", cwd=desk)
    with opened(page, desk, "ex3", MEAN) as lab:
        lab.run(SET_UP)
        lab.save()
        expect(page.locator(".jp-mod-dirty.lm-TabBar-tab")).to_have_count(0)
        lab.menu("File", "docmanager:save-as")
        page.locator(".jp-Dialog input").fill("ex3/mine.ipynb")
        lab.accept()
        expect(page.locator('[role="tab"][aria-selected="true"]', has_text="mine")).to_be_visible()
        page.wait_for_function(
            "fetch('/api/sessions').then(r => r.text()).then(t => t.includes('mine.ipynb'))"
        )
        expect(page.get_by_text("| Idle")).to_be_visible()
        lab.run(SET_UP)
        lab.menu("File", "docmanager:rename")  # the kernel goes on, under another name
        page.locator(".jp-Dialog input").fill("last.ipynb")
        lab.accept()
        lab.type("np.mean", RIGHT + "# mended")
        lab.run("# mended")
        submit = lab.cell("kit.submit()").locator(".cm-content").inner_text()
        lab.type("kit.submit()", submit.replace("#kit", "kit"))
        assert "Save first" in lab.run("kit.submit()")
        lab.save()
        assert "10/10" in lab.run("kit.submit()")
    nnkit("class", "collect", "ex3", cwd=room)
    assert scores(grade(room)) == {"ann": 10}


@pytest.mark.slow
def test_earlier_work_comes_in_from_the_notebook(page, desk):
    with opened(page, desk, "ex7", COURSE["ex7"].reference) as lab:
        for name in ("ex2", "ex3", "ex4"):
            nnkit("fetch", name, cwd=desk)
            (desk / name / f"{name}.py").write_text(COURSE[name].reference)
        lab.run(SET_UP)
        assert "kit.refresh()" in lab.run('kit.check("train")')
        carried = lab.cell("# >>> nnkit").locator(".cm-content")
        carried.click()
        page.keyboard.press("Control+End")
        page.keyboard.insert_text("\nkit.refresh()")
        lab.start("# >>> nnkit")
        expect(carried).to_contain_text("def forward")
        lab.run("# >>> nnkit")
        assert "passed" in lab.run('kit.check("train")')
        lab.save()
    assert "All passed" in nnkit("check", "ex7", cwd=desk).text
