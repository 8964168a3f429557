"""Where a class's answers run: in the first back end whose confinement passes its proof."""

import functools
from pathlib import Path

from nnkit.classroom.folder import Classroom
from nnkit.course.model import Exercise
from nnkit.errors import UserError
from nnkit.i18n import labelled
from nnkit.sandbox.launch import NoConfinement, new_sandbox
lazy from nnkit.sandbox import proof
lazy from nnkit.sandbox.interface import Sandbox
lazy from nnkit.wasm.sandbox import WasmSandbox


def confined_sandbox(classroom: Classroom, exercise: Exercise) -> Sandbox:
    """Raises NoConfinement, with the cause for each back end."""
    private = [classroom.private / "secret", exercise.private / "reference.py", exercise.grader]
    back_ends = [_wasm] if classroom.settings.sandbox == "wasm" else [_native, _wasm]
    causes = []
    for start in back_ends:
        try:
            return start(private, classroom.private)
        except NoConfinement as cause:
            causes.append(str(cause))
    raise NoConfinement("; ".join(causes))


def can_confine(classroom: Classroom, exercise: Exercise) -> bool:
    try:
        confined_sandbox(classroom, exercise).close()
    except NoConfinement:
        return False
    return True


def _native(private: list[Path], folder: Path) -> Sandbox:
    sandbox = new_sandbox(confined=True)
    try:
        proof.prove(functools.partial(proof.breaches, sandbox), private, folder)
    except BaseException:
        sandbox.close()
        raise
    return sandbox


def _wasm(private: list[Path], folder: Path) -> Sandbox:
    try:
        sandbox = WasmSandbox()
        proof.prove(sandbox.breaches, private, folder)
    except (NoConfinement, UserError, ImportError, OSError) as cause:
        raise NoConfinement(labelled("WebAssembly", str(cause).rstrip("."))) from None
    return sandbox
