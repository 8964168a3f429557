"""Answers the page's requests, with the engine and the messages of `nnkit check`."""

import base64
import functools
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec

from nnkit import files
from nnkit.course import carry, starter
from nnkit.course.answer import Answer
from nnkit.course.choose import recognised
from nnkit.course.model import Course, Exercise
from nnkit.engine.engine import Engine
from nnkit.errors import UserError
from nnkit.i18n import _, points, speaking
from nnkit.result import FunctionResult, Result
from nnkit.sandbox.wire import Stop
from nnkit.site.worker.watched import Watch, WatchedSandbox
from nnkit.site.worker.wording import for_the_page


class Request(msgspec.Struct):
    """As `Request` in web/protocol.ts."""

    action: Literal["check", "run", "start", "refresh", "read", "picture", "frame"]
    language: str
    exercise: str = ""
    code: str = ""
    name: str = ""  # of the function to look into, of a file, or of the control just used
    drafts: dict[str, str] = {}  # the code of earlier exercises
    values: dict[str, Any] = {}
    fatal: dict[str, Stop] = {}

    @property
    def answer(self) -> Answer:
        return Answer.parse(f"{self.exercise}.py", self.code.encode())

    def earlier(self, exercise: Exercise) -> Answer | None:
        return Answer.of(self.drafts[exercise.id]) if exercise.id in self.drafts else None


class Session:
    def __init__(self, course: str, tell: Callable[[str], None], watch: Watch) -> None:
        """`tell` takes what the page should hear before the answer comes."""
        # Here it is no more than the wall clock, and it would overflow after 36 minutes.
        time.process_time = time.monotonic
        self.course, self.tell = Course(Path(course)), tell
        self.sandbox = WatchedSandbox(watch)
        self.engine = functools.cache(lambda name: Engine(self.course[name], self.sandbox))
        self.showing: Any = None
        self.shown = "", "", ""  # its exercise, code and language

    def answer(self, text: str) -> str:
        request = msgspec.json.decode(text, type=Request)
        self.sandbox.fatal = request.fatal
        with speaking(request.language):
            try:
                return _json({"value": getattr(self, request.action)(request)})
            except UserError as error:
                return _json({"problem": for_the_page(str(error))})

    def check(self, request: Request) -> dict[str, Any]:
        def chosen(result: Result) -> FunctionResult | None:
            named = (f for f in result.functions if f.name == request.name and not f.passed)
            return next(named, result.first_to_fix)

        def locate(result: Result) -> list[FunctionResult | None]:
            if not result.passed:  # the verdict need not wait for the line
                self.tell(_json(_verdict(result, chosen(result))))
            return [chosen(result)]

        result = self.engine(request.exercise).mark(request.answer, locate=locate)
        checks = self.course[request.exercise].checks_digest()
        return _verdict(result, chosen(result)) | {"checks": checks}

    def run(self, request: Request) -> dict[str, Any]:
        from nnkit.site.worker.running import run

        exercise = self.course[request.exercise]
        message, line = run(exercise, request.answer, self.sandbox, lambda t: self.tell(_json(t)))
        return {"message": message, "line": line}

    def start(self, request: Request) -> str:
        exercise = self.course[request.exercise]
        return for_the_page(starter.script(exercise, request.earlier, checks_itself=False))

    def refresh(self, request: Request) -> str:
        exercise = self.course[request.exercise]
        _names, section = carry.refreshed(exercise, request.answer, request.earlier)
        section = for_the_page(section)
        code, found = carry.SECTION.subn(lambda _match: section, request.code, 1)
        return code if found else f"{section}\n\n\n{code}"

    def read(self, request: Request) -> dict[str, str]:
        """A Python file from the student's disk, which comes in base64."""
        data = base64.b64decode(request.code)
        answer = Answer.parse(request.name, data)
        if answer.problem:
            raise UserError(answer.problem)
        if answer.numbers:
            raise UserError(_("A notebook cannot be opened here. Copy its code into the editor."))
        exercise = recognised(Path(request.name), answer, list(self.course.exercises.values()))
        return {"exercise": exercise.id, "code": files.decode(data)}

    def picture(self, request: Request) -> dict[str, Any]:
        from nnkit.site.worker.pictures import Showing

        wanted = request.exercise, request.code, request.language
        if wanted != self.shown:
            self.showing = Showing(self.engine(request.exercise), request.answer)
            self.shown = wanted
        self.showing.begin(request.values, request.name)
        return self.frame(request)

    def frame(self, request: Request) -> dict[str, Any]:
        return self.showing.next_frame() if self.showing else {"controls": [], "views": None}


def _verdict(result: Result, shown: FunctionResult | None) -> dict[str, Any]:
    functions = [
        {
            "name": function.name,
            "status": function.status,
            "verdict": function.verdict,
            "points": f"{points(function.score)}/{points(function.max_score)}",
            "message": for_the_page(function.message),
            "line": function.line,
            "mistake": function.mistake,
            "blames": function.blames,
        }
        for function in result.functions
    ]
    return {
        "score": result.score,
        "most": result.max_score,
        "passed": result.passed,
        "functions": functions,
        "shown": shown.name if shown else "",
        "questions": [[q.name, q.answered, q.verdict] for q in result.questions],
        "notes": list(map(for_the_page, result.notes)),
    }


def _json(value: Any) -> str:
    return msgspec.json.encode(value, enc_hook=lambda array: array.tolist()).decode()
