"""300 students on a class server, from one more process on loopback. It stops by itself."""

import asyncio
import base64
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil
from tornado.httpclient import AsyncHTTPClient

from nnkit.authoring import variants
from nnkit.course.model import Course

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))
from served import Served  # noqa: E402

STUDENTS, SECONDS, EVERY = 300, 30, 5
PAGE_PAUSE = 0.5  # of the teacher's page, between two requests
EX4 = Course.installed()["ex4"]


class Lesson:
    def __init__(self, server: Served) -> None:
        self.server, self.client = server, AsyncHTTPClient(max_clients=2 * STUDENTS)
        self.tokens = [server.enrol(f"Pupil {n}") for n in range(STUDENTS)]
        self.ids = list(map(server.id_of, self.tokens))
        mistakes = variants.read(EX4, "mistakes.py")
        self.answers = [
            f"{random.choice(mistakes).answer.cells[0]}\nn = {n}" for n in range(STUDENTS)
        ]
        self.sent: dict[tuple[str, int], float] = {}  # each report, until the teacher sees it
        self.lags: list[float] = []

    async def ask(self, token: str, line: str, body: Any = None) -> Any:
        method, path = line.split()
        headers, data = {"Authorization": f"Bearer {token}"}, body and json.dumps(body)
        response = await self.client.fetch(
            self.server.address + path, method=method, headers=headers, body=data
        )
        return json.loads(response.body)

    async def student(self, n: int) -> None:
        """Each turn saves a draft, reports a check, and asks for news, as the page does."""
        token, code = self.tokens[n], self.answers[n]
        verdict = {
            "name": "backprop",
            "status": "wrong",
            "mistake": "transposed",
            "message": "x" * 400,
        }
        await asyncio.sleep(EVERY * n / STUDENTS)
        for turn in range(SECONDS // EVERY):
            began = self.sent[self.ids[n], turn + 1] = time.perf_counter()
            await self.ask(token, "POST /api/checks/ex4", {"code": code, "functions": [verdict]})
            await self.ask(
                token, "PUT /api/drafts/ex4", {"code": f"{code}{turn}", "revision": turn}
            )
            await self.ask(token, "GET /api/me")
            await asyncio.sleep(began + EVERY - time.perf_counter())

    async def teacher(self) -> None:
        for _ in range(int((SECONDS + EVERY) / PAGE_PAUSE)):
            for seen in (await self.ask(self.server.teacher, "GET /api/class/live/ex4"))["stuck"]:
                if began := self.sent.pop((seen["id"], seen["tries"]), None):
                    self.lags.append(time.perf_counter() - began)
            await asyncio.sleep(PAGE_PAUSE)

    async def hand_in_together(self) -> float:
        began = time.perf_counter()
        bodies = [{"data": base64.b64encode(code.encode()).decode()} for code in self.answers]
        sending = (self.ask(t, "POST /api/hand-ins/ex4", b) for t, b in zip(self.tokens, bodies))
        assert len({receipt["digest"] for receipt in await asyncio.gather(*sending)}) == STUDENTS
        return time.perf_counter() - began


async def measure(server: Served) -> None:
    server.teach("PUT /exercises/ex4", {})
    lesson = Lesson(server)

    async def in_the_midst() -> float:
        await asyncio.sleep(SECONDS / 3)
        return await lesson.hand_in_together()

    students = map(lesson.student, range(STUDENTS))
    receipts, *_rest = await asyncio.gather(in_the_midst(), lesson.teacher(), *students)
    assert not lesson.sent and len(list(server.room.glob("feedback/*/ex4/ex4.html"))) == STUDENTS
    process = psutil.Process(server.process.pid)
    helpers = sum(child.memory_info().rss for child in process.children())
    usual, worst = statistics.median(lesson.lags), max(lesson.lags)
    own = process.memory_info().rss
    print(f"| the live view is behind by: median; worst | {usual:.2f} s; {worst:.2f} s |")
    print(f"| all hand in at once: the last receipt | {receipts:.2f} s |")
    print(f"| memory: the server; its helper | {own / 1e6:.0f} MB; {helpers / 1e6:.0f} MB |")


def main() -> None:
    random.seed(0)
    with tempfile.TemporaryDirectory() as folder:
        room = Path(folder, "class")
        subprocess.run(
            [sys.executable, "-m", "nnkit", "class", "init", room],
            cwd=ROOT,
            check=True,
            capture_output=True,
        )
        with Served(room) as server:
            asyncio.run(measure(server))
