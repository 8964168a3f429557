"""What `import` gives an answer: the part of numpy and Python that every version has."""

import builtins
import types
from collections.abc import Callable, Sequence
from typing import Any

from nnkit.sandbox import lacking, portable, standins
from nnkit.sandbox.standins import StandIn

_SEEDED = "random", "numpy.random"
_FROM_PYLAB = "numpy.linalg", "numpy.random", "numpy"  # the last has the last word


class Modules:
    """One answer's views of the modules. What it assigns to one stays in the view."""

    def __init__(self) -> None:
        self._views: dict[str, types.ModuleType] = {}

    def import_(
        self,
        name: str,
        own_globals: Any = None,
        own_locals: Any = None,
        fromlist: Sequence[str] | None = None,
        level: int = 0,
    ) -> types.ModuleType:
        if type(fromlist) is list or level:  # only C code passes a list: numpy, for its own needs
            return builtins.__import__(name, own_globals, own_locals, fromlist, level)
        module = self.view(name)
        if not fromlist:
            return self.view(name.partition(".")[0])
        for wanted in fromlist:
            try:
                getattr(module, "__all__" if wanted == "*" else wanted)
            except portable.RefusedAttribute as error:
                raise portable.RefusedImport(str(error), error.removed) from None
            except AttributeError:
                pass  # Python goes on to say so itself
        return module

    def view(self, name: str) -> types.ModuleType:
        if name not in self._views:
            self._views[name] = self._new_view(name)
        return self._views[name]

    def _new_view(self, name: str) -> types.ModuleType:
        if name.partition(".")[0] in standins.PACKAGES:
            return StandIn(name)
        if name == "pylab":
            return self._pylab()
        real = portable.import_module(name)
        if lacking.IS_WASM:
            lacking.prepare(name)
        if name in _SEEDED:  # so that a regrade gives the same score to code that draws from it
            real.seed(0)
        view = types.ModuleType(name, real.__doc__)
        vars(view)["__getattr__"] = self._getter(name, real, view)
        if name == "warnings":  # silencing one must not hide what a newer version refuses
            vars(view).update(dict.fromkeys(["filterwarnings", "simplefilter"], _do_nothing))
        return view

    def _getter(
        self, name: str, real: types.ModuleType, view: types.ModuleType
    ) -> Callable[[str], Any]:
        def get(attribute: str) -> Any:
            if attribute == "__all__":
                return portable.star_names(name, real)
            if attribute == "__path__":  # or Python would import the real submodules past us
                raise AttributeError(attribute)
            if portable.is_module(submodule := f"{name}.{attribute}"):
                value: Any = self.view(submodule)
            else:
                value = portable.attribute_of(name, real, attribute)
            if lacking.IS_WASM:
                value = lacking.in_place_of(submodule, value)
            if name != "sys":  # whose streams change
                vars(view)[attribute] = value
            return value

        return get

    def _pylab(self) -> types.ModuleType:
        pylab, drawing = types.ModuleType("pylab"), StandIn("pylab")
        names: dict[str, Any] = dict.fromkeys(standins.PLOTTING, drawing)
        for module in map(self.view, _FROM_PYLAB):
            names |= {name: getattr(module, name) for name in module.__all__}
        names["np"] = names["numpy"] = self.view("numpy")
        vars(pylab).update(names, __all__=list(names), __getattr__=drawing.__getattr__)
        return pylab


def _do_nothing(*arguments: Any, **options: Any) -> None:
    pass
