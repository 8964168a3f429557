"""WebAssembly has no threads. There, an answer's thread runs when something waits for it."""

import functools
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from nnkit.sandbox.program import Unavailable
from nnkit.sandbox.wire import MAX_THREADS, Error, Stop

_pending: list[threading.Thread] = []


@functools.cache
def install() -> None:
    replacements: list[tuple[object, str, Callable[..., Any]]] = [
        (threading, "stack_size", lambda size=0: 0),
        (threading.Thread, "start", _start),
        (threading.Thread, "join", _finish),
        (threading.Thread, "is_alive", _is_alive),
        (threading.Condition, "wait", _wait),
        (ThreadPoolExecutor, "submit", _submit),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)


def _start(thread: threading.Thread) -> None:
    if len(_pending) >= MAX_THREADS:
        _pending.clear()
        raise Unavailable(Error(Stop.THREADS))
    _pending.append(thread)


def _is_alive(thread: threading.Thread) -> bool:
    _finish(thread)
    return False


def _finish(thread: threading.Thread, timeout: float | None = None) -> None:
    if thread in _pending:
        _pending.remove(thread)
        thread.run()


def _wait(condition: threading.Condition, timeout: float | None = None) -> bool:
    """Queues, events and futures all wait here."""
    if not _pending:
        raise RuntimeError("can't start new thread")  # which is never held against an answer
    condition.release()
    try:
        _finish(_pending[0])
    finally:
        condition.acquire()
    return True


def _submit(pool: object, function: Callable[..., Any], /, *given: Any, **options: Any) -> Future:
    future: Future[Any] = Future()
    try:
        future.set_result(function(*given, **options))
    except Exception as error:
        future.set_exception(error)
    return future
