"""The class server, over HTTP and from a terminal. NNKIT_KILLS=20 kills it more often."""

import contextlib
import http.client
import itertools
import os
import random
import re
import resource
import shutil
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from served import Served
from support import (
    COURSE,
    MEAN,
    RIGHT,
    ROOT,
    answered,
    edit,
    grade,
    marks,
    nnkit,
    refused,
    run,
    scores,
    stock_scores,
    table,
    wait_for,
    write_files,
)

from nnkit.server.run import web

PRIVATE = "ann's own words"


@pytest.fixture
def server(room):
    with Served(room) as started:
        started.teach("PUT /exercises/ex3", {})
        yield started


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


def test_every_route_as_nobody_as_another_student_and_with_a_replaced_link(server):
    old, bob = server.enrol("Ann Lee"), server.enrol("Bob Ray")
    ann_id, code = server.id_of(old), f"# {PRIVATE}\n{RIGHT}"
    server.ask(old, "PUT /api/drafts/ex3", {"code": code, "revision": 0})
    server.ask(old, "POST /api/checks/ex3", {"code": code, "functions": []})
    server.ask(old, "PUT /api/help/ex3", {"text": PRIVATE})
    server.hand_in(old, code)
    assert server.request(old, "GET /api/feedback/ex3")[0] == 404  # graded, and not returned
    server.teach("POST /returns/ex3")
    ann = server.teach(f"POST /students/{ann_id}/link")["link"].partition("#")[2]
    before = server.ask(ann, "GET /api/me"), server.ask(ann, "GET /api/drafts/ex3")
    assert PRIVATE in server.ask(ann, "GET /api/feedback/ex3").decode().replace("&#39;", "'")

    part = before[0]["parts"]["course"].removeprefix("parts/")
    fields = dict(exercise="ex3", account=ann_id, student="Ann%20Lee", function="loss", file=part)
    body = dict(code="", revision=0, functions=[], data="", name="Ann Lee", account=ann_id)
    open_to_all = set()
    for route in web.ROUTES:
        line = f"{route.method} {route.path.format(**fields)}"
        sent = body if route.method in ("PUT", "POST") else None
        answers = [server.request(token, line, sent) for token in ("", old, bob)]
        nobody, replaced, other = (status for status, _answer in answers)
        if route.role == "anyone":
            open_to_all.add(line)
        else:
            assert {nobody, replaced} <= {401, 429}, line
            assert other == 403 if route.role == "teacher" else other in (200, 404), line
        for secret in ("own words", "Ann Lee", ann, server.teacher, server.code):
            assert secret not in str(answers), line
    assert open_to_all == {"GET /", "GET /join", "GET /teacher", "POST /api/enrol"}
    assert (server.ask(ann, "GET /api/me"), server.ask(ann, "GET /api/drafts/ex3")) == before
    assert not server.log


def test_only_what_is_released_and_public_is_served(server):
    ann = server.enrol("Ann Lee")
    for path in ("/api/exercises/ex4", "/api/exercises/..%2F..%2Fclass.toml", "/class.toml"):
        assert server.request(ann, f"GET {path}")[0] == 404
    assert server.request(ann, "GET /api/feedback/..%2F..%2Fsecret")[0] == 404
    assert server.hand_in(ann, RIGHT, "ex4")[0] == 404
    listening = psutil.Process(server.process.pid).net_connections()
    assert {c.laddr.ip for c in listening if c.status == "LISTEN"} == {"127.0.0.1"}


@pytest.mark.parametrize(
    "headers",
    [{"Host": "example.org"}, {"Origin": "http://example.org"}, {"Sec-Fetch-Site": "cross-site"}],
)
def test_other_sites_and_other_names_are_refused(server, headers):
    assert server.request(server.teacher, "GET /api/class", **headers)[0] in (400, 403)


def test_limits_fall_on_one_student_and_guessing_is_throttled(server):
    ann, bob = server.enrol("Ann Lee"), server.enrol("Bob Ray")
    assert server.request(ann, "PUT /api/drafts/ex3", **{"Content-Length": "9000000"})[0] == 413
    assert server.request(ann, "PUT /api/drafts/ex3", {"code": 1})[0] == 400
    assert 429 in [server.hand_in(ann, f"x = {n}")[0] for n in range(40)]
    assert 429 in [server.request(f"guess{n}", "GET /api/me")[0] for n in range(40)]
    assert server.hand_in(bob, RIGHT)[0] == 200
    guesses = [server.request("", "POST /api/enrol", {"code": str(n)})[0] for n in range(40)]
    assert guesses[0] == 403 and guesses[-1] == 429


def test_the_code_never_opens_a_students_work(server):
    ann = server.enrol("Zoé Martin")
    again = {"code": server.code.lower(), "name": "MARTIN zoe"}
    assert server.request("", "POST /api/enrol", again)[0] == 409
    code = server.teach(f"POST /students/{server.id_of(ann)}/pass")["code"]
    assert server.ask("", "POST /api/enrol", {"code": code}) == {"token": ann}
    assert server.request("", "POST /api/enrol", {"code": code})[0] == 403
    server.teach("PUT /door", {"open": False})
    assert server.request("", "POST /api/enrol", again | {"name": "Bob Ray"})[0] == 403


def test_renaming_merging_and_removing(server, room):
    leo, twin, troll = map(server.enrol, ["xX leo", "Leo again", "=1+1"])
    ids = [server.id_of(token) for token in (leo, twin, troll)]
    for token, code in [(leo, MEAN), (twin, RIGHT), (troll, RIGHT)]:
        server.ask(token, "PUT /api/drafts/ex3", {"code": code, "revision": 0})
        server.hand_in(token, code)
    server.teach(f"PUT /students/{ids[0]}/name", {"name": "Léo Martin"})
    server.teach(f"POST /students/{ids[1]}/merge", {"into": ids[0]})
    server.teach(f"PUT /students/{ids[2]}/removed", {"removed": True})
    assert marks(room, key="name") == {"Léo Martin": "10"}
    assert server.request(troll, "GET /api/me")[0] == 401
    draft = server.ask(twin, "GET /api/drafts/ex3")
    assert (draft["code"], draft["backups"][0]["code"]) == (MEAN, RIGHT)
    nnkit("class", "mark", "ex3", "Léo Martin", "7", cwd=room)
    server.teach(f"PUT /students/{ids[2]}/removed", {"removed": False})
    assert marks(room, key="name") == {"Léo Martin": "7", "'=1+1": "10"}


def test_what_was_set_aside_stays_so_when_a_student_is_brought_back(server, room):
    ann = server.enrol("Ann Lee")
    removal = f"PUT /students/{server.id_of(ann)}/removed"
    server.hand_in(ann, RIGHT)
    server.hand_in(ann, MEAN)
    nnkit("class", "drop", "ex3", "Ann Lee", cwd=room)
    assert marks(room, key="name") == {"Ann Lee": "10"}
    for removed in (True, True, False, False, True, False):  # a second tab repeats a click
        server.teach(removal, {"removed": removed})
    assert marks(room, key="name") == {"Ann Lee": "10"}


def test_no_mark_and_no_page_changes_unseen(server, room):
    tokens = ann, twin, bob = [server.enrol(name) for name in ("Ann Lee", "Annie", "Bob Ray")]
    ann_id, twin_id, bob_id = map(server.id_of, tokens)
    server.hand_in(ann, RIGHT)
    server.hand_in(twin, MEAN)

    def mark(student, points, **more):
        body = {"student": student, "points": points, "work": ""} | more
        return server.request(server.teacher, "POST /api/class/marks/ex9", body)

    for student in ("Ann Lee", "Annie", "Bob Ray"):
        assert mark(student, "4")[0] == 200
    (question,) = COURSE["ex9"].outline.questions
    assert "Empty it first" in str(mark("Ann Lee", "2", question=question))
    server.teach("POST /returns/ex3")
    merge = f"POST /api/class/students/{twin_id}/merge", {"into": ann_id}
    assert "Both have a mark" in str(server.request(server.teacher, *merge))
    mark("Annie", "")
    server.ask(server.teacher, *merge)
    assert b"4 / 10" in server.ask(ann, "GET /api/feedback/ex3")
    server.teach(f"PUT /students/{bob_id}/removed", {"removed": True})
    assert marks(room, "ex9", key="name") == {"Ann Lee": "4"}


def test_a_teacher_who_changes_their_mind(server, room):
    edit(room / "class.toml", "percent_per_day = 0", "percent_per_day = 100")
    ann, who = server.enrol("Ann Lee"), {"student": "Ann Lee"}

    def work():
        return server.teach("GET /marks/ex3") and server.teach("GET /marks/ex3/Ann%20Lee")

    server.teach("PUT /exercises/ex3", {"due": "2020-01-01"})
    server.hand_in(ann, RIGHT)
    server.teach("POST /extensions/ex3", who | {"due": "2099-01-01"})
    assert (work()["total"], work()["extension"]) == ("10 / 10", "2099-01-01 23:59")
    server.teach("POST /extensions/ex3", who | {"due": ""})
    assert work()["total"] == "0 / 10"
    server.teach("PUT /exercises/ex3", {"due": ""})
    assert work()["total"] == "10 / 10"

    receipt = server.hand_in(ann, MEAN)[1]["digest"][:8]
    _first, last = work()["handIns"]
    assert (last["receipt"], last["counts"], work()["total"]) == (receipt, True, "4 / 10")
    server.teach("POST /drops/ex3", who | {"code": last["code"], "undo": False})
    assert work()["total"] == "10 / 10"
    assert len(server.ask(ann, "GET /api/me")["receipts"]) == 1

    nnkit("class", "release", "ex4", "--due", "2020-01-01", cwd=room)
    nnkit("class", "release", "ex4", "--undo", cwd=room)
    server.teach("DELETE /exercises/ex3")
    assert server.ask(ann, "GET /api/me")["released"] == {}
    assert marks(room, key="name") == {"Ann Lee": "10"}
    assert "2020" not in (room / "class.toml").read_text("utf-8")


def test_a_roster_its_links_and_its_dates_beside_the_commands(room):
    roster = "Name,Email,Group\nLi Wei,a@x.org,A\nLi Wei,b@x.org,B\nSam Roy,,A"
    write_files(room, {"roster.csv": roster})
    edit(room / "class.toml", "percent_per_day = 0", "percent_per_day = 100")
    with Served(room) as server:
        for name in ("links.html", "links.csv"):
            nnkit("class", "invite", "--url", server.address, "-o", name, cwd=room)
        rows = {row["email"]: row for row in table(room / "links.csv")}
        a, b, sam = (rows[key]["link"].partition("#")[2] for key in ("a@x.org", "b@x.org", ""))
        assert not server.code and a in (room / "links.html").read_text("utf-8")
        nnkit("class", "release", "ex3", "--due", "2020-01-01", cwd=room)
        nnkit("class", "release", "ex3", "--due", "2099-01-01", "--group", "B", cwd=room)
        nnkit("class", "extend", "ex3", "Sam Roy", "2098-01-01", cwd=room)

        def years():
            given = (server.ask(t, "GET /api/me")["released"].get("ex3", {}) for t in (a, b, sam))
            return [(found.get("due") or "")[:4] for found in given]

        wait_for(lambda: time.sleep(0.4) or years() == ["2020", "2099", "2098"])
        for token, code in [(a, RIGHT), (b, MEAN), (sam, RIGHT)]:
            server.hand_in(token, code)
        wait_for(lambda: len(list(room.glob("feedback/*/ex3/ex3.html"))) == 3)  # with no command
        assert marks(room, key="email") == {"a@x.org": "0", "b@x.org": "4", "": "10"}
        assert sorted(stock_scores(room).values()) == [0, 4, 10]
        assert "class server: 3" in nnkit("class", "return", "ex3", cwd=room).text
        assert b"4 / 10" in server.ask(b, "GET /api/feedback/ex3")

        server.teach("PUT /exercises/ex3", {"due": "2099-01-01"})
        server.hand_in(a, MEAN)
        nnkit(
            "class",
            "release",
            "ex3",
            "--due",
            time.strftime("%F %T UTC", time.gmtime(time.time() + 1)),
            cwd=room,
        )
        wait_for(lambda: time.sleep(0.4) or years()[0] != "2099")
        time.sleep(1)
        assert server.hand_in(a, "x = 1")[0] == 409
        assert server.hand_in(a, "x = 1", late=True)[0] == 200


def test_what_a_browser_reports_is_never_a_mark(server, room):
    ann = server.enrol("Ann Lee")
    claims = [{"name": name, "status": "passed"} for name in COURSE["ex3"].functions]
    server.ask(ann, "POST /api/checks/ex3", {"code": RIGHT, "functions": claims})
    server.hand_in(ann, MEAN, passed=["loss"], checks=COURSE["ex3"].checks_digest())
    (result,) = grade(room).values()
    assert (result["score"], result["total"]) == (4, None)


def test_a_terminal_and_a_notebook(server, desk):
    ann = server.enrol("Ann Lee")
    server.teach("PUT /exercises/ex1", {"due": "2099-03-15"})
    server.ask(ann, "PUT /api/drafts/ex3", {"code": MEAN, "revision": 0})
    assert "not a whole personal link" in refused("join", server.address, cwd=desk)
    assert "teacher can see" in nnkit("join", f"{server.address}/join#{ann}", cwd=desk).text
    nnkit("fetch", "ex3", cwd=desk)
    nnkit("check", cwd=desk, status=1)
    (mistake,) = wait_for(lambda: server.teach("GET /live/ex3")["mistakes"])
    assert "divided by the number" in mistake["title"]

    nnkit("fetch", "ex1", "--notebook", cwd=desk)
    answered(desk / "ex1/ex1.ipynb", COURSE["ex1"].reference)
    assert "Receipt" in nnkit("submit", "ex1", cwd=desk).text
    assert re.search("due 2099-03-15.*handed in", nnkit("status", cwd=desk).text)
    server.teach("POST /returns/ex1")
    nnkit("feedback", cwd=desk)
    assert "10 / 10" in (desk / "ex1/feedback.html").read_text("utf-8")

    server.process.kill()
    server.process.wait()
    assert "loss_gradient" in nnkit("check", "ex3", cwd=desk, status=1).text
    assert "cannot be reached" in refused("submit", "ex3", cwd=desk)
    assert nnkit("status", cwd=desk).text.count("handed in") == 1


class Load:
    """Students who save, report and hand in without a pause, and note what was acknowledged."""

    def __init__(self, server, count):
        self.server, self.numbers = server, itertools.count()
        self.tokens = [server.enrol(f"Pupil {n}") for n in range(count)]
        self.saved, self.receipts, self.refusals = {}, [], set()

    def run(self, seconds, meanwhile=lambda: None):
        with ThreadPoolExecutor(10) as pool:
            deadline = time.monotonic() + seconds + 0.3
            work = [pool.submit(self._work, self.tokens[i::10], deadline) for i in range(10)]
            time.sleep(seconds)
            meanwhile()
            for done in work:
                done.result()

    def _work(self, tokens, deadline):
        for token in itertools.cycle(tokens):
            if time.monotonic() > deadline:
                return
            number = next(self.numbers)
            code = f"{RIGHT}\nturn = {number}\n"
            with contextlib.suppress(OSError, http.client.HTTPException):
                body = {"code": code, "revision": 0, "functions": []}
                status, _answer = self.server.request(token, "PUT /api/drafts/ex3", body)
                self.saved |= {token: number} if status == 200 else {}
                self.server.request(token, "POST /api/checks/ex3", body)
                status, receipt = self.server.hand_in(token, code)
                self.receipts += [(receipt["digest"], code)] if status == 200 else []
                self.refusals.add(status)

    def require_nothing_lost(self):
        for token, number in self.saved.items():
            code = self.server.ask(token, "GET /api/drafts/ex3")["code"]
            assert int(code.rpartition("=")[2]) >= number
        self.server.teach("GET /marks/ex3")
        kept = {path.read_text() for path in self.server.room.glob("handins/*/ex3/*/ex3.py")}
        assert self.receipts and kept >= {code for _digest, code in self.receipts}


def test_a_kill_loses_nothing_that_was_acknowledged(server):
    kills, chance = int(os.environ.get("NNKIT_KILLS", "2")), random.Random(0)
    load = Load(server, 15 * kills)
    for _ in range(kills):
        load.run(chance.uniform(0.05, 1.5), server.process.kill)
        server.__exit__()
        server.__enter__()
    load.require_nothing_lost()


@pytest.mark.slow
def test_a_helper_that_is_killed_while_idle_is_replaced(server, room):
    ann = server.enrol("Ann Lee")
    server.teach("GET /marks/ex3")
    time.sleep(1)  # for the server's own look at the class, which follows an enrolment
    children = psutil.Process(server.process.pid).children()
    (helper,) = (child for child in children if "spawn_main" in " ".join(child.cmdline()))
    helper.kill()
    wait_for(lambda: not helper.is_running())
    assert server.hand_in(ann, RIGHT)[0] == 200
    wait_for(lambda: server.process.poll() or list(room.glob("feedback/*/ex3/ex3.html")))
    assert server.process.poll() is None
    assert server.teach("GET /marks/ex3")["rows"][0]["total"] == "10 / 10"


def test_a_full_disk_gives_no_receipt(server):
    load, process = Load(server, 30), psutil.Process(server.process.pid)
    room_left = (server.room / ".nnkit/server.db-wal").stat().st_size + 300_000
    process.rlimit(psutil.RLIMIT_FSIZE, (room_left, resource.RLIM_INFINITY))
    load.run(1.5)
    assert load.refusals >= {200, 507}
    process.rlimit(psutil.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    load.run(0.2)
    load.require_nothing_lost()


def test_one_server_for_each_class_and_for_each_port(server, room, new_class, tmp_path):
    assert "running already" in refused("class", "serve", cwd=room)
    other = new_class(tmp_path / "other")
    assert "--port" in refused("class", "serve", "--port", server.port, cwd=other)


@pytest.mark.skipif(not shutil.which("nginx") and not os.environ.get("CI"), reason="needs nginx")
def test_behind_the_proxy_of_the_docs(room, tmp_path, desk):
    outer, inner = free_port(), free_port()
    (site,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/server.md").read_text("utf-8"), re.S)
    site = site.replace("listen 443", f"listen 127.0.0.1:{outer}").replace("8642", str(inner))
    site = re.sub(r"/etc/\S*/(\w+\.pem)", rf"{tmp_path}/\1", site)
    folders = "".join(
        f"{n}_temp_path {n};" for n in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    settings = "daemon off; master_process off; pid pid; events {} "
    settings += f"http {{ access_log off; {folders} {site} }}"
    write_files(tmp_path, {"nginx.conf": settings})
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    run(
        "openssl",
        *certificate.split(),
        "-subj",
        "/CN=a",
        "-addext",
        "subjectAltName=IP:127.0.0.1",
        cwd=tmp_path,
    )
    url, trust = (
        f"https://127.0.0.1:{outer}/maths",
        {"SSL_CERT_FILE": str(tmp_path / "fullchain.pem")},
    )
    command = ["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as proxy, contextlib.ExitStack() as stack:
        stack.callback(proxy.terminate)
        server = stack.enter_context(Served(room, "--url", url, port=inner))
        assert server.link.startswith(f"{url}/teacher#")
        server.teach("PUT /exercises/ex3", {})
        nnkit("join", f"{url}/join#{server.enrol('Ann Lee')}", cwd=desk, env=trust)
        write_files(desk, {"ex3/ex3.py": RIGHT})
        assert "Receipt" in nnkit("submit", cwd=desk, env=trust).text
    assert scores(grade(room)) == {"Ann Lee": 10}
