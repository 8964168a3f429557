"""The site, as a pupil uses it."""

import contextlib
import functools
import http.server
import re
import threading

from playwright.sync_api import expect


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def serving(folder, handler=Quiet):
    """Yields the folder's address."""
    server = http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(handler, directory=str(folder))
    )
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()


class Pupil:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.editor = page.get_by_role("textbox", name=re.compile("code"))
        self.results = page.locator("#results")

    def open(self, exercise):
        self.page.goto(f"{self.address}#{exercise}")
        expect(self.page.locator("#filename")).to_have_text(f"{exercise}.py")
        return self

    def write(self, code):
        self.editor.focus()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)
        return self

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def press(self, name="Check"):
        """Returns the results, once Python has finished."""
        self.click(name)
        self.page.wait_for_selector("#results[aria-busy=false]", timeout=300_000)
        return self.results.inner_text()

    def score(self):
        said = self.press()
        assert "Score: " in said, said
        return float(re.search(r"Score: ([\d.]+)", said)[1])

    def choose(self, menu, name):
        self.page.get_by_text(menu, exact=True).click()
        self.click(name)

    def downloaded(self, action):
        with self.page.expect_download() as started:
            action()
        return started.value.path().read_bytes()

    def file(self):
        """The whole of the code: the editor draws only the lines that are in sight."""
        return self.downloaded(self.page.locator("#download").click).decode()

    def upload(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.choose("My work", "Open a saved file")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
