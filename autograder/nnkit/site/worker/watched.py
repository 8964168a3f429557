"""The in-interpreter back end, with the page as its watchdog.

Nothing in a worker can stop one long call into C. So the page is told what is about to run, and for
how long. If that overruns, it ends the worker and asks a new one again, naming the place.
That place then counts as stopped, without being run.
"""

from collections.abc import Callable, Iterator, Mapping

from nnkit.sandbox import wire
from nnkit.sandbox.inline import InlineInterpreter
from nnkit.sandbox.interface import WEBASSEMBLY, Allowance, Stopped

Watch = Callable[[str, float], None]  # takes a place and its seconds, or "" once it is left


class WatchedSandbox:
    def __init__(self, watch: Watch) -> None:
        self.watch = watch
        self.fatal: Mapping[str, wire.Stop] = {}  # the places that ended an earlier worker

    def start(self, memory_mb: int) -> WatchedInterpreter:
        return WatchedInterpreter(self)

    def close(self) -> None:
        pass


class WatchedInterpreter(InlineInterpreter):
    def __init__(self, sandbox: WatchedSandbox) -> None:
        super().__init__(WEBASSEMBLY)
        self.sandbox = sandbox

    def ask(self, request: wire.Request, allowance: Allowance) -> Iterator[wire.Response]:
        responses, place = super().ask(request, allowance), _place(request)
        while True:
            if reason := self.sandbox.fatal.get(place):
                self.stop()
                raise Stopped(reason)
            self.sandbox.watch(place, WEBASSEMBLY.in_numpy * allowance.seconds)
            try:
                response = next(responses, None)
            finally:
                self.sandbox.watch("", 0)
            if response is None:
                return
            if isinstance(response, wire.Step):
                place = f"line {response.line}"
            yield response


def _place(request: wire.Request) -> str:
    if isinstance(request, wire.Load):
        return "line 0"
    is_an_experiment = isinstance(request, wire.Try) or request.variant
    return "an experiment" if is_an_experiment else request.function
