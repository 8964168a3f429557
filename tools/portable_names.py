"""Write the table of what every supported Python and numpy has.

    python tools/portable_names.py FORMER/bin/python OLDEST/bin/python ... NEWEST/bin/python

Each of these needs numpy. The first is no longer supported: it gives the names that old tutorials
use, so that a student is told that they were removed. Run it again when the versions change.
"""

import contextlib
import importlib
import inspect
import json
import pkgutil
import re
import subprocess
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1] / "autograder"
TABLE = PACKAGE / "nnkit/sandbox/portable.json"
NEVER_IMPORTED = {"antigravity", "this", "idlelib", "turtledemo", "test", "lib2to3", "pydoc_data"}
NOT_FOR_ANSWERS = re.compile(r"\.(_|tests?\b|conftest|f2py|distutils|core\b|compat)|^encodings\.")
# Those whose functions' keywords, and whose classes' attributes, are compared too.
IN_DETAIL = (
    *("builtins", "collections", "copy", "decimal", "fractions", "functools", "itertools", "math"),
    *("operator", "random", "statistics", "numpy", "numpy.linalg", "numpy.random"),
    *("bisect", "contextlib", "dataclasses", "heapq", "re", "warnings"),
)

Described = dict[str, dict[str, Any]]


def modules() -> Iterator[tuple[str, Any]]:
    pending = sorted(n for n in sys.stdlib_module_names - NEVER_IMPORTED if not n.startswith("_"))
    pending += ["__future__", "os.path", "collections.abc", "numpy"]
    while pending:
        name = pending.pop()
        with contextlib.suppress(ImportError):
            module = importlib.import_module(name)
            yield name, module
            children = pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}.")
            pending += [c.name for c in children if not NOT_FOR_ANSWERS.search(c.name)]


def public(thing: Any) -> list[str]:
    names = {*dir(thing), *(getattr(thing, "__all__", ()) if inspect.ismodule(thing) else ())}
    return sorted(name for name in names if not name.startswith("_") and hasattr(thing, name))


def keywords(function: Any) -> dict[str, Any]:
    """Those that it surely takes, and how to tell that it does not take another."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError, TypeError:  # older versions describe a C function in its docstring alone
        text = function.__doc__ or ""
        has_signature = f"{function.__name__}(" in text[:200]
        headings = [text.strip().partition("\n\n")[0], *re.findall(r"(?m)^[\w, ]+ :", text)]
        documented = re.findall(r"\w+", " ".join(headings))
        return {"named": [], "documented": documented if has_signature else None}
    named = [p.name for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    takes_more = any(p.kind == p.VAR_KEYWORD for p in parameters)
    return {"named": named, "takes_more": takes_more, "is_class": inspect.isclass(function)}


def lacks(described: dict[str, Any], keyword: str, is_newest: bool) -> bool:
    if "documented" in described:
        return not is_newest and keyword not in (described["documented"] or [keyword])
    # An old function that passes its **options on, as np.clip does, gives a new one no meaning.
    may_take = described["takes_more"] and (is_newest or described["is_class"])
    return keyword not in described["named"] and not may_take


def describe() -> Described:
    sys.path.insert(0, str(PACKAGE))
    from nnkit.sandbox.portable import qualified

    found: Described = {"names": {}, "stars": {}, "attributes": {}, "keywords": {}}
    for name, module in modules():
        names = found["names"][name] = public(module)
        found["stars"][name] = list(getattr(module, "__all__", names))
        things = [getattr(module, attribute) for attribute in names] if name in IN_DETAIL else []
        for kind in [thing for thing in things if inspect.isclass(thing)]:
            if not kind.__dictoffset__:  # or its objects may have attributes that it has not
                found["attributes"][qualified(kind)] = public(kind)
            things += [getattr(kind, attribute) for attribute in public(kind)]
        for function in things:
            if callable(function) and hasattr(function, "__qualname__"):
                found["keywords"][qualified(function)] = keywords(function)
    return found


def split(versions: list[Described], part: str) -> Iterator[tuple[str, set[str], dict[str, bool]]]:
    """For each thing that all have: the names that they share, and whether each other is gone."""
    former, *supported = [version[part] for version in versions]
    for thing in sorted(set.intersection(*map(set, supported))):
        names = [set(version[thing]) for version in supported]
        shared = set.intersection(*names)
        others = set(former.get(thing, ())).union(*names) - shared
        yield thing, shared, {name: name not in names[-1] for name in sorted(others)}


def merge(versions: list[Described]) -> dict[str, dict[str, Any]]:
    table: dict[str, dict[str, Any]] = {"modules": {}, "attributes": {}, "keywords": {}}
    stars = {module: shared for module, shared, _others in split(versions, "stars")}
    for module, shared, others in split(versions, "names"):
        removed = [name for name, gone in others.items() if gone]
        recent = [name for name, gone in others.items() if not gone]
        groups = sorted(shared), removed, recent, sorted(shared - stars[module])
        table["modules"][module] = [" ".join(group) for group in groups]
    passing = {name for version in versions for name in version["names"]} - table["modules"].keys()
    table["passing_modules"] = {name: name not in versions[-1]["names"] for name in sorted(passing)}
    for kind, _shared, others in split(versions, "attributes"):
        for name, gone in others.items():
            table["attributes"].setdefault(name, {})[kind] = gone
    for function in sorted(set.intersection(*(set(version["keywords"]) for version in versions))):
        each = [version["keywords"][function] for version in versions]
        oldest, newest = each[1], each[-1]
        for name in {name for described in each for name in described["named"]} - {"self"}:
            gone = lacks(newest, name, is_newest=True)
            if gone or lacks(oldest, name, is_newest=False):
                table["keywords"].setdefault(name, {})[function] = gone
    return table


def main() -> None:
    if sys.argv[1:] == ["--describe"]:
        warnings.simplefilter("ignore")
        with contextlib.redirect_stdout(sys.stderr):
            described = describe()
        json.dump(described, sys.stdout)
        return
    commands = ([python, __file__, "--describe"] for python in sys.argv[1:])
    table = merge([json.loads(subprocess.check_output(command)) for command in commands])
    parts = []
    for part, entries in table.items():  # an entry on each line, for short diffs
        lines = ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in sorted(entries.items()))
        parts.append(f'"{part}": {{\n{lines}\n}}')
    TABLE.write_text("{" + ",\n".join(parts) + "}\n")


if __name__ == "__main__":
    main()
