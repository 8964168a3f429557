"""The Run button: the file as a program, from the top, up to its first error."""

import io
import types
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from nnkit.course.answer import Answer
from nnkit.course.model import Exercise, find_dataset
from nnkit.explain import crashes, show
from nnkit.i18n import _
from nnkit.sandbox import wire
from nnkit.sandbox.interface import Allowance, Stopped
from nnkit.sandbox.modules import Modules
from nnkit.sandbox.program import Program
from nnkit.sandbox.responder import Responder
from nnkit.sandbox.surroundings import Output
from nnkit.site.worker.watched import WatchedSandbox

MOST_PRINTED = 20_000
SECONDS = 2  # or the exercise's longest limit; WebAssembly's slowness is allowed for on top

Write = Callable[[str], None]


def run(
    exercise: Exercise, answer: Answer, sandbox: WatchedSandbox, write: Write
) -> tuple[str, int]:
    """What to say once it has ended, and the line of its error, if any."""
    if answer.problem:
        return answer.problem, 0
    interpreter = sandbox.start(0)
    script = interpreter.responder = _AsProgram(interpreter.tick)
    script.output = _Streamed(write)
    modules = script.modules = _WithData(exercise)
    allowance = Allowance(max([SECONDS, *exercise.outline.seconds.values()]))
    try:
        reply = next(interpreter.ask(wire.Load(answer.cells, [], False, True), allowance))
        error = reply.error if isinstance(reply, wire.Reply) else None
    except Stopped as stopped:
        error = stopped.error
    lines = [_("[output cut]")] if script.output.cut else []
    if modules.draws:
        lines.append(_("matplotlib draws nothing in this page."))
    if not error or error.type == "SystemExit":
        return "\n".join(lines), 0
    lines += [*show.code_line(answer, error.line), *crashes.quote(error)]
    if error.type == "NotImplementedError":
        lines.append(_("This function is not written yet."))
    elif error.type == "EOFError":
        lines.append(_("input() is not available here. Put the value in a variable."))
    else:
        lines.append(crashes.cause(error, answer).text)
    return "\n".join(lines).rstrip(), error.line


class _AsProgram(Responder):
    def respond(self, request: wire.Request) -> Iterator[wire.Response]:
        assert isinstance(request, wire.Load)
        program = self.program = Program(request, self.output, self.modules, self.tick)
        program.names["__name__"] = "__main__"
        try:
            for error in filter(None, (statement.error for statement in program.statements)):
                raise error
            for statement in program.statements:
                program.execute(statement)
        except BaseException as error:
            yield wire.Reply(None, program.describe(error), [], "", False)
        yield wire.Ready()


class _Streamed(Output):
    def __init__(self, write: Write) -> None:
        super().__init__()
        self.send, self.room = write, MOST_PRINTED

    def write(self, text: str) -> int:
        self.cut |= len(text) > self.room
        if shown := text[: self.room]:
            self.room -= len(shown)
            self.send(shown.encode(errors="replace").decode())
        return len(text)


class _WithData(Modules):
    """With the real `nnkit.datasets.load`, where a check has a stand-in."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.draws = False
        # Read now, since an answer may open no file.
        self.data = {
            Path(name).stem: (exercise.course.root / "datasets" / name).read_bytes()
            for name in exercise.outline.datasets
        }

    def view(self, name: str) -> types.ModuleType:
        self.draws |= name.startswith(("matplotlib", "pylab"))
        module = super().view(name)
        if name == "nnkit":
            vars(module)["datasets"] = self.view("nnkit.datasets")
        elif name == "nnkit.datasets":
            vars(module)["load"] = self._load
        return module

    def _load(self, name: str) -> dict[str, np.ndarray]:
        return dict(np.load(io.BytesIO(find_dataset(name, self.data))))
