"""What every supported Python and numpy has. An answer may use that, and nothing else.

So whatever passes on one machine passes on another. `tools/portable_names.py` writes the table.
"""

import builtins
import importlib
import json
import os
import re
import types
from collections.abc import Sequence
from typing import Any

from nnkit.sandbox.lacking import IS_WASM

with open(os.path.join(os.path.dirname(__file__), "portable.json"), "rb") as _file:
    _TABLE = json.load(_file)

# For each module, in text to be split on need: the names that all versions have, those that only
# the older ones have, those that only the newer ones have, and those that `import *` may miss.
_MODULES: dict[str, list[str]] = _TABLE["modules"]
_PASSING_MODULES: dict[str, bool] = _TABLE["passing_modules"]  # True for one that was removed
ATTRIBUTES: dict[str, dict[str, bool]] = _TABLE["attributes"]  # by name, then by type
KEYWORDS: dict[str, dict[str, bool]] = _TABLE["keywords"]  # by name, then by function

_SHARED_BUILTINS = set(_MODULES["builtins"][0].split())
BUILTINS = {
    name: value
    for name, value in vars(builtins).items()
    if name in _SHARED_BUILTINS or name.startswith("_")
}
# What WebAssembly alone refuses.
_ONLY_HERE = "can't start new thread", "out of bounds for int32", "too large to convert to C long"


class Refusal(Exception):
    """Its text names what some supported version lacks. Each kind is caught as Python's own is."""

    def __init__(self, name: str, removed: bool) -> None:
        super().__init__(name)
        self.removed = removed


class RefusedAttribute(Refusal, AttributeError):
    pass


class RefusedImport(Refusal, ModuleNotFoundError):
    pass


class RefusedKeyword(Refusal, TypeError):
    pass


def is_only_here(error: BaseException) -> bool:
    """Whether this machine is at fault, and not the answer."""
    if IS_WASM and any(words in str(error) for words in _ONLY_HERE):
        return True
    return getattr(error, "only_here", False) is True


def is_module(name: str) -> bool:
    return name in _MODULES


def import_module(name: str) -> Any:
    parts = name.split(".")
    for parent in (".".join(parts[:end]) for end in range(1, len(parts) + 1)):
        if parent in _PASSING_MODULES:
            raise RefusedImport(parent, _PASSING_MODULES[parent])
    if parts[0] not in _MODULES:
        raise ModuleNotFoundError(f"No module named '{parts[0]}'", name=parts[0])
    try:
        return importlib.import_module(name)
    except ImportError as error:
        error.only_here = name in _MODULES  # type: ignore[attr-defined]
        raise


def attribute_of(module: str, real: types.ModuleType, name: str) -> Any:
    if module not in _MODULES or name.startswith("_"):
        return getattr(real, name)
    shared, gone, recent = (f" {name} " in f" {names} " for names in _MODULES[module][:3])
    if not shared and (gone or recent or name in vars(real)):
        raise RefusedAttribute(f"{module}.{name}", gone)
    if not shared:
        raise AttributeError(f"module '{module}' has no attribute '{name}'")
    try:
        return getattr(real, name)
    except AttributeError as error:  # another system, or a version that is newer than the table
        error.only_here = True  # type: ignore[attr-defined]
        raise


def star_names(module: str, real: types.ModuleType) -> list[str]:
    names = getattr(real, "__all__", None) or [n for n in vars(real) if not n.startswith("_")]
    if module not in _MODULES:
        return list(names)
    allowed = set(_MODULES[module][0].split()) - set(_MODULES[module][3].split())
    return [name for name in names if name in allowed]


def attribute(value: Any, name: str) -> Any:
    """`value.name`, for a name that some version of some type lacks."""
    for kind in type(value).__mro__:
        if (removed := ATTRIBUTES[name].get(qualified(kind))) is not None:
            raise RefusedAttribute(f"{kind.__name__}.{name}", removed)
    return getattr(value, name)


def taking(function: Any, keywords: Sequence[str]) -> Any:
    """The function, about to be given keywords that some version of some function lacks."""
    for keyword in keywords:
        if (removed := KEYWORDS[keyword].get(qualified(function))) is not None:
            raise RefusedKeyword(f"{function.__name__}({keyword}=...)", removed)
    return function


def qualified(thing: Any) -> str:
    """A function's or a type's name that is the same in every version, wherever it has moved."""
    # A method is bound to its object, or else knows its class, as np.ndarray.sort does.
    owner = getattr(thing, "__self__", getattr(thing, "__objclass__", None))
    if owner is None or isinstance(owner, types.ModuleType) or isinstance(thing, type):
        module = str(getattr(thing, "__module__", None) or "").removeprefix("_py_")
        package = re.sub(r"\.(core|lib|_\w+|mtrand)\b.*", "", module)
        return f"{package}.{getattr(thing, '__qualname__', '')}"
    kind = owner if isinstance(owner, type) else type(owner)
    return f"{qualified(kind)}.{getattr(thing, '__name__', '')}"
