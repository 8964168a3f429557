"""What WebAssembly lacks, made up for in the modules that an answer sees."""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np

IS_WASM = sys.platform == "emscripten"
TICK = 1e-6  # seconds

_CLOCKS = "time.time", "time.perf_counter", "time.monotonic", "time.process_time"
_THREADED = "threading", "concurrent"


class _FloatErrors:
    """The processor reports no overflow there, so a ufunc's result is looked at instead."""

    are_watched = False  # it is slow, so only once an answer has named errstate or seterr

    def check(self, arguments: tuple[Any, ...], result: Any) -> None:
        if np.asarray(result).dtype.kind != "f" or np.all(np.isfinite(result)):
            return
        if not all(np.all(np.isfinite(argument)) for argument in arguments):
            return
        kind = "over" if np.all(arguments[-1]) else "divide"
        kind = "invalid" if np.any(np.isnan(result)) else kind
        if np.geterr().get(kind) == "raise":
            raise FloatingPointError(f"{kind} value encountered")


float_errors = _FloatErrors()


def prepare(module: str) -> None:
    if module.partition(".")[0] in _THREADED:
        from nnkit.sandbox import threadless

        threadless.install()


def in_place_of(name: str, value: Any) -> Any:
    """`name` is the value's, with its module."""
    if name in ("numpy.errstate", "numpy.seterr"):
        float_errors.are_watched = True
    if name in _CLOCKS:
        return _never_still(value)
    return np.int64 if name == "numpy.int_" else value


def _never_still(clock: Callable[[], float]) -> Callable[[], float]:
    """Clocks are coarse there, and students divide by the time that a step took."""
    last = 0.0

    def read() -> float:
        nonlocal last
        last = max(clock(), last + TICK)
        return last

    return read
