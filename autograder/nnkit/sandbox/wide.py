"""In WebAssembly, numpy's usual integer has 32 bits. An answer gets 64, as elsewhere."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from nnkit.sandbox.lacking import float_errors

# Given Python's own integers, these would overflow before their result could be widened.
_ARITHMETIC = {"cumprod", "cumsum", "dot", "inner", "outer", "prod", "square", "sum", "vdot"}
_PYTHONS = int, list, tuple, range
_NUMPYS = np.ndarray, np.generic
_OWNERS = *_NUMPYS, np.ufunc
_NARROW = np.dtype(np.int32)


def widening(function: Any) -> Any:
    """Stands around whatever an answer calls. Only numpy's functions and methods are changed."""
    owner = getattr(function, "__self__", None)
    if isinstance(owner, _OWNERS):
        is_changed = not _is_narrow(owner)
    else:
        is_numpys = str(getattr(function, "__module__", "")).startswith("numpy")
        is_changed = is_numpys and not isinstance(function, type)
    return functools.partial(_call, function) if is_changed else function


def as_int(dtype: Any) -> Any:
    """Stands around the left side of `x.dtype == int`."""
    return np.dtype(int) if dtype == np.int64 else dtype


def _call(function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
    given = *arguments, *options.values()
    if any(map(_names_int, given)):
        if any(map(_is_narrow, given)):
            return function(*arguments, **options)
        arguments, options = _each(lambda v: np.int64 if _names_int(v) else v, arguments, options)
    elif arguments and type(arguments[0]) in _PYTHONS and _is_arithmetic(function, given):
        arguments = _widened(np.asarray(arguments[0])), *arguments[1:]
    try:
        result = function(*arguments, **options)
    except TypeError as error:
        if "from dtype('int64') to dtype('int32')" not in str(error):
            raise
        # Counts, as np.bincount and np.repeat take, must be of the usual integer.
        arguments, options = _each(_narrowed, arguments, options)
        result = function(*arguments, **options)
    if float_errors.are_watched and type(function) is np.ufunc:
        float_errors.check(arguments, result)
    widened = _widened(result)
    # An answer may ask for 32 bits itself.
    return result if widened is result or any(map(_is_narrow, given)) else widened


def _each(change: Callable[[Any], Any], arguments: Any, options: dict[str, Any]) -> tuple[Any, Any]:
    return tuple(map(change, arguments)), {name: change(value) for name, value in options.items()}


def _is_arithmetic(function: Any, given: tuple[Any, ...]) -> bool:
    is_known = type(function) is np.ufunc or getattr(function, "__name__", "") in _ARITHMETIC
    return is_known and all(type(value) in _PYTHONS for value in given)


def _names_int(value: Any) -> bool:
    return value is int or (type(value) is str and value == "int")


def _is_narrow(value: Any) -> bool:
    if isinstance(value, _NUMPYS):
        return value.dtype == _NARROW
    if isinstance(value, np.dtype):
        return value == _NARROW
    return value is np.int32 or (type(value) is str and value == "int32")


def _widened(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_widened, value))
    is_narrow = isinstance(value, _NUMPYS) and value.dtype == _NARROW
    return value.astype(np.int64) if is_narrow else value


def _narrowed(value: Any) -> Any:
    is_wide = isinstance(value, _NUMPYS) and value.dtype == np.int64
    return value.astype(np.intp) if is_wide else value
