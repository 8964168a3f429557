"""One quiet pytest session, for graders that use pytest: it collects once, and runs for many."""

import functools
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from nnkit.contract.attempt import Attempt
from nnkit.engine import pytest_plugin
from nnkit.engine.suite import Test, written_test
from nnkit.errors import GradingFault
from nnkit.i18n import _

Work = Callable[[list[list[Test]]], None]  # is given each module's tests

# pytest's own plugins that would print, write files or only cost time here.
_UNUSED_PLUGINS = (
    *("assertion", "cacheprovider", "capture", "debugging", "doctest", "faulthandler", "junitxml"),
    *("legacypath", "logging", "pastebin", "recwarn", "setuponly", "setupplan", "subtests"),
    *("terminal", "threadexception", "tmpdir", "unittest", "unraisableexception", "warnings"),
)


def in_pytest(root: Path, modules: list[types.ModuleType], work: Work) -> None:
    """No setting of the user's has a say."""
    arguments = [f"-pno:{name}" for name in _UNUSED_PLUGINS]
    arguments += ["-c", str(Path(__file__).with_name("pytest.ini")), "--noconftest"]
    session = _Session(modules, work)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        patch.delenv("PYTEST_ADDOPTS", raising=False)
        patch.delenv("PYTEST_PLUGINS", raising=False)
        status = pytest.main([*arguments, "--rootdir", str(root)], [pytest_plugin, session])
    if session.escaped:
        raise session.escaped
    if status == pytest.ExitCode.INTERRUPTED:
        raise KeyboardInterrupt
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        raise GradingFault(_("pytest could not run ({cause}).").format(cause=repr(status)))


class _Session:
    def __init__(self, modules: list[types.ModuleType], work: Work) -> None:
        self.modules, self.work = modules, work
        self.error: BaseException | None = None  # of the test that has just run
        self.escaped: BaseException | None = None  # of the work

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> bool:
        return True  # the files are known: there is no folder to search

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        try:
            self.work([self._collect(session, module) for module in self.modules])
        except Exception as error:  # pytest would swallow it
            self.escaped = error
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Any:
        """Keep the exception itself. Formatting its traceback would take longer than the test."""
        if call.excinfo:
            self.error = self.error or call.excinfo.value
        outcome: Any = "skipped" if call.excinfo else "passed"
        when: Any = call.when
        return pytest.TestReport(item.nodeid, ("", 0, ""), {}, outcome, None, when)

    def _collect(self, session: pytest.Session, module: types.ModuleType) -> list[Test]:
        if not hasattr(module, "__file__"):
            return []
        node = pytest.Module.from_parent(session, path=Path(str(module.__file__)))
        node.obj = module
        bearer = pytest_plugin.bearer_of_kind
        return [
            written_test(item.name, bearer(item), item.path, functools.partial(self._run, item))
            for item in _items(node)
        ]

    def _run(self, item: pytest.Item, attempt: Attempt) -> None:
        item.config.stash[pytest_plugin.ATTEMPT], self.error = attempt, None
        item.config.hook.pytest_runtest_protocol(item=item, nextitem=None)
        if isinstance(self.error, pytest.fail.Exception):
            raise AssertionError(self.error.msg)
        if isinstance(self.error, Exception):
            raise self.error
        if self.error:  # such as a skip, which would give the points away
            raise RuntimeError(repr(self.error))


def _items(node: pytest.Item | pytest.Collector) -> list[pytest.Item]:
    """Session.genitems would turn an error in collection into a report, and go on."""
    if isinstance(node, pytest.Item):
        return [node]
    return [item for child in node.collect() for item in _items(child)]
