"""Where versions of numpy give different results for the same code, an answer gets one of them."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from nnkit.sandbox import portable

_VERSION = tuple(map(int, np.__version__.split(".")[:2]))


@contextlib.contextmanager
def settings() -> Iterator[None]:
    """numpy 2's rules for mixing types and for naming them, and numpy 1's plain `repr(0.5)`."""
    if _VERSION >= (2, 0):
        with np.printoptions(legacy="1.25"):
            yield
        return
    old: Any = np
    names = portable.removed_from("numpy") & old.sctypeDict.keys()
    gone = {name: old.sctypeDict.pop(name) for name in names}
    promotion = old._get_promotion_state()
    old._set_promotion_state("weak")
    try:
        yield
    finally:
        old._set_promotion_state(promotion)
        old.sctypeDict.update(gone)


def _keeping_integers(rounding: Any, x: Any, *arguments: Any, **options: Any) -> Any:
    result, given = rounding(x, *arguments, **options), np.asarray(x).dtype
    return result.astype(given) if given.kind in "biu" and not (arguments or options) else result


def _counting_in_numpy_integers(count: Any, *arguments: Any, **options: Any) -> Any:
    return np.intp(count(*arguments, **options))


def _keeping_the_inverses_shape(unique: Any, ar: Any, *arguments: Any, **options: Any) -> Any:
    result = unique(ar, *arguments, **options)
    given = dict(zip(["return_index", "return_inverse", "return_counts", "axis"], arguments))
    given |= options
    if not given.get("return_inverse") or given.get("axis") is not None:
        return result
    parts, position = list(result), 2 if given.get("return_index") else 1
    parts[position] = parts[position].reshape(np.shape(ar))
    return tuple(parts)


# A function, the version that changed its result, and how an older one gets the same.
_CHANGES: dict[str, tuple[tuple[int, int], Callable[..., Any]]] = {
    **dict.fromkeys(["ceil", "fix", "floor", "trunc"], ((2, 1), _keeping_integers)),
    "count_nonzero": ((2, 3), _counting_in_numpy_integers),
    "unique": ((2, 0), _keeping_the_inverses_shape),
}


def as_in_the_newest(name: str, value: Any) -> Any:
    """`value` is this numpy's attribute of that name."""
    if name not in _CHANGES or _CHANGES[name][0] <= _VERSION:
        return value
    return functools.update_wrapper(functools.partial(_CHANGES[name][1], value), value)
