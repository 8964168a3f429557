"""A real class server on loopback, and requests to it."""

import base64
import http.client
import json
import re
import subprocess
import sys
import tempfile


class Served:
    def __init__(self, room, *options, port=0, python=sys.executable):
        self.room, self.options, self.port, self.python = room, options, port, python

    def __enter__(self):
        command = [self.python, "-m", "nnkit", "class", "serve", "--port", str(self.port)]
        self.errors = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            [*command, *self.options],
            cwd=self.room,
            stdout=subprocess.PIPE,
            stderr=self.errors,
            encoding="utf-8",
        )
        self.printed = ""
        while "Ctrl+C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.log
            self.printed += line
        self.link, self.teacher = re.search(r"(\S+/teacher#(\S+))", self.printed).groups()
        self.code = "".join(re.findall(r"Class code: (\w+)", self.printed))
        self.port = self.port or int(re.search(r":(\d+)/teacher", self.link)[1])
        self.address = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()
        assert "Traceback" not in self.log, self.log

    @property
    def log(self):
        self.errors.seek(0)
        return self.errors.read()

    def request(self, token, line, body=None, **headers):
        """The status, and the JSON or the bytes."""
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(*line.split(), None if body is None else json.dumps(body), headers)
            response = connection.getresponse()
            data, kind = response.read(), response.getheader("Content-Type", "")
        finally:
            connection.close()
        return response.status, json.loads(data) if "json" in kind else data

    def ask(self, token, line, body=None):
        status, answer = self.request(token, line, body)
        assert status == 200, answer
        return answer

    def teach(self, line, body=None):
        return self.ask(self.teacher, line.replace(" ", " /api/class", 1).rstrip("/"), body)

    def enrol(self, name):
        return self.ask("", "POST /api/enrol", {"code": self.code, "name": name})["token"]

    def id_of(self, token):
        return self.ask(token, "GET /api/me")["id"]

    def hand_in(self, token, code, exercise="ex3", **more):
        body = {"data": base64.b64encode(code.encode()).decode(), **more}
        return self.request(token, f"POST /api/hand-ins/{exercise}", body)
