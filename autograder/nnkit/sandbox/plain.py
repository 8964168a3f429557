"""Plain data: the only thing that crosses between a student's code and a grader.

A value becomes a tree of None, booleans, numbers, strings and lists. Anything else is a dict with
one key, its tag. On the wire the arrays' bytes travel beside the tree; on disk they are in it.

A grader's arguments cross `exact`, and arrive with the types that it gave them. A result crosses
loosely, so that a tuple does for a list and np.float64 for a float, and no other type comes back.
"""

import collections
import json
import math
import numbers
import types
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np

from nnkit.sandbox.script import Script, function_from, source_of

MAX_DEPTH = 16
MAX_TREE_BYTES = 1_000_000
MAX_ENTRIES = 4_000_000

_DTYPES = {np.dtype(code).str: np.dtype(code) for code in "?bBhHiIqQefd"}

Packed = tuple[bytes, bytes]
Store = Callable[[np.ndarray], Any]  # what stands in the tree for an array's entries
Fetch = Callable[[Any, np.dtype, int], np.ndarray]  # and the way back


class NotPlain(ValueError):
    """The data is malformed, or past a limit."""


@dataclass(frozen=True)
class Other:
    """Stands for an object that cannot cross. It equals no answer."""

    type_name: str


def is_generator(value: Any) -> bool:
    # By name, so that a process that has no generator need not import numpy.random.
    return type(value).__name__ == "Generator" and isinstance(value, np.random.Generator)


def to_tree(value: Any, store: Store, exact: bool = False, depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise NotPlain("nested too deeply")
    kind = type(value)
    if value is None or kind is float or kind is bool:
        return value
    if (kind is int and abs(value) < 2**63) or (kind is str and value.isascii()):
        return value
    if kind is list:
        return [to_tree(item, store, exact, depth + 1) for item in value]
    if kind is np.ndarray and value.ndim and value.dtype.str in _DTYPES:
        if value.flags.fnc:  # stored column by column, which some code gets wrong
            return {"transposed": to_tree(value.T, store, exact, depth + 1)}
        return {"array": [value.dtype.str, value.shape, store(value)]}
    if exact and (tagged := _exactly(value)):
        return {tagged[0]: to_tree(tagged[1], store, exact, depth)}
    if isinstance(value, Mapping):
        pairs = [list(pair) for pair in value.items()]
        return {"dict": to_tree(pairs, store, exact, depth)}
    if isinstance(value, np.ndarray):
        return to_tree(_usual_array(np.asarray(value)), store, exact, depth + 1)
    if isinstance(value, np.bool_):
        return bool(value)
    if isinstance(value, numbers.Integral) and abs(int(value)) < 2**63:
        return int(value)
    if isinstance(value, numbers.Number) and not isinstance(value, complex):
        return float(value)  # type: ignore[arg-type]
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, Sequence):
        return to_tree(list(value), store, exact, depth)
    if type(value) is Other:
        return {"other": value.type_name}
    if is_generator(value):
        return {"rng": json.dumps(value.bit_generator.state)}
    return {"other": kind.__name__[:50]}


def _usual_array(array: np.ndarray) -> Any:
    if array.ndim == 0:
        return array[()]
    if array.dtype.str in _DTYPES:
        return array
    if all(isinstance(entry, numbers.Real) for entry in array.flat):
        return array.astype(float)
    return array.tolist()


def _exactly(value: Any) -> tuple[str, list[Any]] | None:
    """A tag of `_EXACT` and its parts, for the types that would not survive crossing loosely."""
    if isinstance(value, np.generic):
        return "scalar", [value.dtype.str, value.item()]
    if type(value) is np.ndarray:
        return "entries", [value.dtype.str, list(value.shape), value.ravel().tolist()]
    if isinstance(value, tuple):
        return "tuple", list(value)
    if type(value) in (set, frozenset):
        return type(value).__name__, sorted(value, key=repr)
    if type(value) in (bytes, bytearray, collections.deque):
        return type(value).__name__, list(value)
    if type(value) in (range, slice):
        return type(value).__name__, [value.start, value.stop, value.step]
    if type(value) is complex:
        return "complex", [value.real, value.imag]
    if type(value) is int and abs(value) >= 2**63:
        return "large", [hex(value)]
    if type(value) is Script:
        return "script", list(vars(value).values())
    if type(value) is types.FunctionType and (source := source_of(value)):
        return "function", [value.__name__, source]
    return None


_EXACT: dict[str, Callable[..., Any]] = {
    "scalar": lambda code, entry: np.array(entry, code)[()],
    "entries": lambda code, shape, entries: np.fromiter(entries, code, len(entries)).reshape(shape),
    "tuple": lambda *items: items,
    "set": lambda *items: set(items),
    "frozenset": lambda *items: frozenset(items),
    "bytes": lambda *items: bytes(items),
    "bytearray": lambda *items: bytearray(items),
    "deque": lambda *items: collections.deque(items),
    "range": range,
    "slice": slice,
    "complex": complex,
    "large": lambda digits: int(digits, 16),
    "script": Script,
    "function": function_from,
}


def from_tree(tree: Any, fetch: Fetch, exact: bool = False, depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise NotPlain("nested too deeply")
    if type(tree) is list:
        return [from_tree(item, fetch, exact, depth + 1) for item in tree]
    if tree is None or type(tree) in (float, int, bool, str):
        return tree
    ((tag, content),) = tree.items()
    if tag == "array":
        code, shape, stored = content
        if not 0 < len(shape) <= 8 or not all(type(n) is int and n >= 0 for n in shape):
            raise NotPlain("not a shape")
        size = math.prod(shape)
        # An empty array takes no bytes, whatever its other dimensions.
        if (size or math.prod(n or 1 for n in shape)) > (MAX_ENTRIES if size else 1000):
            raise NotPlain("too many entries")
        return fetch(stored, _DTYPES[code], size).reshape(shape)
    if tag == "transposed":
        return from_tree(content, fetch, exact, depth + 1).T
    if tag == "dict":
        pairs = from_tree(content, fetch, exact, depth)
        return {key if exact else str(key): value for key, value in pairs}
    if tag == "rng":
        generator = np.random.Generator(np.random.PCG64(0))
        generator.bit_generator.state = json.loads(content)
        return generator
    if exact and tag in _EXACT:
        return _EXACT[tag](*from_tree(content, fetch, exact, depth))
    return Other(content[:50] + "")  # the + refuses a name that is not text


def pack(value: Any, owners: set[int] | None = None, exact: bool = False) -> Packed:
    """`owners` receives the ids of the objects that hold the arrays' memory."""
    arrays: list[np.ndarray] = []
    tree = to_tree(value, arrays.append, exact)
    if owners is not None:
        owners.update(id(array if array.base is None else array.base) for array in arrays)
    return msgspec.msgpack.encode(tree), b"".join([array.tobytes() for array in arrays])


def unpack(packed: Packed, exact: bool = False) -> Any:
    """Rebuild a value from bytes that may be hostile, unless they are a grader's: `exact`."""
    tree, blob = packed
    offset = 0

    def next_array(_stored: Any, dtype: np.dtype, size: int) -> np.ndarray:
        nonlocal offset
        array = np.frombuffer(blob, dtype, size, offset)
        offset += array.nbytes
        return array.copy()

    if len(tree) > MAX_TREE_BYTES:
        raise NotPlain("too large")
    try:
        return from_tree(msgspec.msgpack.decode(tree), next_array, exact)
    except Exception as error:  # whichever way it is malformed, the verdict is the same
        raise NotPlain(str(error)) from None


def loosely(value: Any) -> Any:
    """A copy, as a student's result comes back."""
    return unpack(pack(value))


def to_json(value: Any, exact: bool = False) -> Any:
    return to_tree(value, lambda array: array.ravel().tolist(), exact)


def from_json(tree: Any, exact: bool = False) -> Any:
    return from_tree(tree, lambda entries, dtype, _size: np.array(entries, dtype), exact)
