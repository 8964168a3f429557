"""A student's file, loaded one statement at a time, so that a failure spoils only itself."""

import __future__

import ast
import builtins
import re
import sys
import traceback
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn

import msgspec

from nnkit.sandbox import portable, rewrite
from nnkit.sandbox.modules import Modules
from nnkit.sandbox.standins import StandIn
from nnkit.sandbox.surroundings import MODULE, Output
from nnkit.sandbox.wire import (
    MAX_ERROR_TEXT,
    MAX_NAMES,
    Definition,
    Error,
    Load,
    Loaded,
    Step,
    Stop,
)
from nnkit.source import FILENAME, Statement, statements

_IMPORT_NUMPY = re.compile(r"^[ \t]*import [\w., ]{0,200}?\bnumpy(?: as (\w+))?", re.MULTILINE)


class Unavailable(BaseException):
    """The code needs what it cannot have, such as a definition that could not be loaded."""

    def __init__(self, error: Error) -> None:
        self.error = error


class Program:
    def __init__(
        self, request: Load, output: Output, modules: Modules, tick: rewrite.Tick | None
    ) -> None:
        self.request, self.output, self.modules, self.tick = request, output, modules, tick
        self.statements = statements(request.cells)
        self.failed: dict[str, Error] = {}  # for a name that is missing, the reason
        self.errors: list[Error] = []
        self.defined: dict[str, Statement] = {}
        module = sys.modules[MODULE] = types.ModuleType(MODULE)
        self.names = vars(module)
        self.names["__file__"] = "answer.py"
        self.names["__builtins__"] = {
            **portable.BUILTINS,
            **rewrite.helpers(output, tick),
            "__import__": modules.import_,
            "print": output.print,
            "display": output.print,
            "exit": sys.exit,
            "quit": sys.exit,
        }

    def load(self) -> Iterator[Step | Loaded]:
        self._import_numpy()
        for statement in self.statements:
            if statement.error:
                self._fail(statement, self.describe(statement.error))
            elif statement.is_import:
                for single in statement.one_import_each():
                    self._run(single)
            elif isinstance(statement.node, ast.FunctionDef | ast.ClassDef):
                self._run(statement)
            elif self._is_left_out(statement):
                self._fail(statement, Error(Stop.SKIPPED, line=statement.line))
            else:
                yield Step(statement.line)
                self._run(statement)
                yield Step(0)
        self._restore_builtins()
        definitions = [
            Definition(name[:MAX_ERROR_TEXT], found.line, found.is_stub, self._uses(found))
            for name, found in self.defined.items()
        ]
        self.output.take()
        yield Loaded(definitions[:MAX_NAMES], self.errors[:MAX_NAMES])

    def function(self, name: str) -> Callable[..., Any]:
        if name not in self.names:
            raise Unavailable(self.failed.get(name) or Error(Stop.MISSING, name=name))
        return self.names[name]

    def describe(self, error: BaseException) -> Error:
        if isinstance(error, Unavailable):
            return error.error
        name = getattr(error, "name", None)
        name = name if isinstance(name, str) else ""
        if isinstance(error, NameError) and name in self.failed:
            return self.failed[name]
        if isinstance(error, SyntaxError):
            text, lines = error.msg, [error.lineno or 0]
        else:
            text, lines = str(error), _own_lines(traceback.walk_tb(error.__traceback__)) or [0]
        kind = type(error).__name__
        if isinstance(error, MemoryError) or text.startswith("array is too big"):  # for 32 bits
            kind = Stop.MEMORY
        elif isinstance(error, portable.Refusal):
            kind = Stop.REMOVED if error.removed else Stop.TOO_RECENT
        only_here = portable.is_only_here(error)
        return Error(_short(kind), _short(text), lines[-1], _short(name), only_here=only_here)

    def loop_around(self, frame: types.FrameType) -> int:
        """The loop that most likely keeps this frame busy: the same whenever we happen to look."""
        lines = _own_lines(traceback.walk_stack(frame))
        loops = [
            node
            for statement in self.statements
            if statement.node
            for node in ast.walk(statement.node)
            if isinstance(node, ast.While | ast.For)
            and any(node.lineno <= line <= (node.end_lineno or 0) for line in lines)
        ]
        return min(((isinstance(n, ast.For), n.lineno) for n in loops), default=(0, 0))[1]

    def _import_numpy(self) -> None:
        """Its import counts wherever it stands: after one that fails, or in a later cell."""
        for statement in self.statements:
            for alias in _IMPORT_NUMPY.findall(statement.text):
                self.names[alias or "numpy"] = self.modules.view("numpy")

    def _restore_builtins(self) -> None:
        """A demo's `sum = 0` must not break the functions that call sum()."""
        for name in self.names.keys() & vars(builtins).keys():
            # Every module has __name__ and the like: no pattern need be compiled for those.
            if name.startswith("__") or callable(self.names[name]):
                continue
            if any(re.search(rf"(?<![\w.]){name}\(", s.text) for s in self.defined.values()):
                del self.names[name]

    def _is_left_out(self, statement: Statement) -> bool:
        if statement.line in self.request.skip:
            return True
        assignment = isinstance(statement.node, ast.Assign | ast.AnnAssign)
        return self.request.constants_only and (
            not assignment or self._calls_own_function(statement)
        )

    def _calls_own_function(self, statement: Statement) -> bool:
        assert statement.node
        return any(
            isinstance(node, ast.Call) and getattr(node.func, "id", None) in self.defined
            for node in ast.walk(statement.node)
        )

    def execute(self, statement: Statement) -> None:
        tree = rewrite.prepared(statement, with_ticks=self.tick is not None)
        exec(compile(tree, FILENAME, "exec", __future__.annotations.compiler_flag), self.names)

    def _run(self, statement: Statement) -> None:
        bound = statement.names
        before = {name: self.names[name] for name in bound if name in self.names}
        try:
            self.execute(statement)
        except BaseException as error:
            if self._draws(statement):
                self.names |= {name: StandIn(name) for name in bound if name not in self.names}
            else:
                self._fail(statement, self.describe(error))
        else:
            for name in bound:
                if _is_function(self.names.get(name)) and not statement.is_import:
                    self.defined[name] = statement
        for name, old in before.items():
            if self._is_overwritten_by_accident(statement, name, old):
                self.names[name] = old

    def _draws(self, statement: Statement) -> bool:
        """Plotting is not really done here, so its failure may well be ours."""
        is_demo = not isinstance(statement.node, ast.FunctionDef | ast.ClassDef)
        return is_demo and any(isinstance(self.names.get(n), StandIn) for n in statement.uses)

    def _is_overwritten_by_accident(self, statement: Statement, name: str, old: Any) -> bool:
        """A demo's `loss = loss(A, Y)`, `np = n * p` or `for eps in ...` was not meant to last."""
        if name in self.defined or old is self.modules.view("numpy"):
            return not callable(self.names.get(name)) and not statement.is_import
        loop = statement.node
        return isinstance(loop, ast.For) and getattr(loop.target, "id", "") == name

    def _fail(self, statement: Statement, error: Error) -> None:
        if not any(error is earlier for earlier in self.failed.values()):  # a mere consequence
            line = error.line if statement.error else statement.line
            self.errors.append(msgspec.structs.replace(error, statement=line))
        self.failed.update(dict.fromkeys(statement.names, error))
        broken = []
        if "'return' outside function" in error.text and self.defined:  # a body left unindented
            broken = [max(self.defined, key=lambda name: self.defined[name].line)]
        elif statement.text.lstrip().startswith(("def ", "class ")):
            broken = statement.names

        def unavailable(*arguments: Any, **options: Any) -> NoReturn:
            raise Unavailable(error)

        for name in broken:  # the last definition counts, even a broken one
            self.names[name] = unavailable
            self.defined[name] = Statement(statement.line, statement.text)

    def _uses(self, statement: Statement) -> list[str]:
        if not any(name in statement.text for name in self.defined if name not in statement.names):
            return []  # spares a walk through the tree
        return [name for name in statement.uses if name in self.defined][:MAX_NAMES]


def _is_function(value: Any) -> bool:
    return callable(value) and not isinstance(value, StandIn)


def _own_lines(frames: Iterable[tuple[types.FrameType, int]]) -> list[int]:
    return [line or 0 for frame, line in frames if frame.f_code.co_filename == FILENAME]


def _short(text: str) -> str:
    return text[:MAX_ERROR_TEXT].encode(errors="replace").decode()
