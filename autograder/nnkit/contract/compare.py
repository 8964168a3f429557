"""The first real difference between a result and what was expected."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

Path = tuple[int | str, ...]


@dataclass
class Difference:
    kind: Literal["type", "length", "shape", "value"]
    path: Path  # from the whole result down to `got`
    got: Any
    expected: Any
    index: tuple[int, ...] = ()  # for a value in an array, the first wrong entry


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | np.number)


def difference(
    got: Any, expected: Any, atol: Any = 1e-9, rtol: Any = 1e-7, path: Path = ()
) -> Difference | None:
    """With `atol=None`, only the form is compared: types, lengths and shapes."""
    if isinstance(expected, np.ndarray):
        if not isinstance(got, np.ndarray):
            return Difference("type", path, got, expected)
        if got.shape != expected.shape:
            return Difference("shape", path, got, expected)
        if atol is None or _same_bytes(got, expected):
            return None
        close = np.abs(np.subtract(got, expected, dtype=float)) <= atol + rtol * np.abs(expected)
        if close.all():
            return None
        return Difference("value", path, got, expected, tuple(np.argwhere(~close)[0].tolist()))
    if isinstance(expected, list | tuple):
        if not isinstance(got, list | np.ndarray):
            return Difference("type", path, got, expected)
        if len(got) != len(expected):
            return Difference("length", path, got, expected)
        return _first(got, expected, range(len(expected)), atol, rtol, path)
    if isinstance(expected, dict):
        if not isinstance(got, dict) or got.keys() != expected.keys():
            return Difference("type", path, got, expected)
        return _first(got, expected, expected, atol, rtol, path)
    if is_number(expected):
        if not is_number(got):
            return Difference("type", path, got, expected)
        same = atol is None or abs(float(got) - expected) <= atol + rtol * abs(expected)
    elif type(got) is not type(expected):
        return Difference("type", path, got, expected)
    else:
        same = atol is None or got == expected
    return None if same else Difference("value", path, got, expected)


def _same_bytes(got: np.ndarray, expected: np.ndarray) -> bool:
    """The usual case, at a tenth of the cost of a comparison within tolerance."""
    return got.dtype == expected.dtype and got.tobytes() == expected.tobytes()


def _first(
    got: Any, expected: Any, keys: Any, atol: Any, rtol: Any, path: Path
) -> Difference | None:
    for key in keys:
        if found := difference(got[key], expected[key], atol, rtol, (*path, key)):
            return found
    return None


def numbers_in(value: Any) -> np.ndarray:
    """Every number in a value, in order."""
    if isinstance(value, list | tuple):
        if all(map(is_number, value)):
            return np.array(value, float)
        return np.concatenate([numbers_in(item) for item in value])
    if isinstance(value, np.ndarray) or is_number(value):
        return np.asarray(value, float).ravel()
    return np.empty(0)


def size_of(value: Any) -> int:
    """How many numbers, letters and other entries it holds."""
    if isinstance(value, dict):
        return size_of(list(value.items()))
    if isinstance(value, list | tuple | set | frozenset):
        return sum(map(size_of, value))
    return len(value) if isinstance(value, str) else getattr(value, "size", 1)


def at(value: Any, path: Path) -> Any:
    for key in path:
        value = value[key]
    return value
