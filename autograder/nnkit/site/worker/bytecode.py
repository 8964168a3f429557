"""Run once, when a site is built: compiling would otherwise be most of each page's start."""

import importlib
import importlib.util
import marshal
import pkgutil
import re
import sys
import zipfile
from typing import Any

import nnkit

_IMPORTED_LATER = (
    "nnkit.sandbox.guest",
    "numpy.random",
    "charset_normalizer",
    "encodings.cp437",
    "dis",
)


def write(path: str) -> None:
    ours = [found.name for found in pkgutil.walk_packages(nnkit.__path__, "nnkit.")]
    for name in ours:
        if re.match(r"nnkit\.(engine|explain|locate|site)", name) and "pytest" not in name:
            importlib.import_module(name)
    for name in _IMPORTED_LATER:
        importlib.import_module(name)
    with zipfile.ZipFile(path, "w") as archive:
        for module in list(sys.modules.values()):
            spec: Any = getattr(module, "__spec__", None)
            if spec and spec.has_location and spec.origin.endswith(".py"):
                code = marshal.dumps(spec.loader.get_code(spec.name))
                name = re.sub(r".*(site-packages|\.zip)/", "", spec.origin) + "c"
                archive.writestr(name, importlib.util.MAGIC_NUMBER + bytes(12) + code)
