"""What an answer gets for matplotlib and for nnkit: it takes anything, and does nothing."""

import opcode
import sys
import types
from collections.abc import Iterator
from typing import Any

PACKAGES = "matplotlib", "mpl_toolkits", "nnkit"
# What `from pylab import *` brings, besides numpy.
_NAMES = """
annotate arrow axhline axis axvline bar cla clabel clf close cm colorbar contour contourf draw
errorbar figure fill_between gca gcf grid hist hlines imshow ion legend loglog matplotlib
matshow mpl pause pcolormesh pie plot plt pylab pyplot quiver rc rcParams savefig scatter
semilogx semilogy show step subplot subplots suptitle text tight_layout title vlines xlabel xlim
xscale xticks ylabel ylim yscale yticks
"""
PLOTTING = _NAMES.split()


class StandIn(types.ModuleType):
    __all__ = PLOTTING

    def _itself(self, *arguments: Any, **options: Any) -> StandIn:
        return self

    __call__ = __getitem__ = __setitem__ = __enter__ = _itself

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __iter__(self) -> Iterator[StandIn]:
        """As many as there are names in `figure, (a, b, c) = plt.subplots(1, 3)`."""
        caller = sys._getframe(1)
        operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        return iter([self] * (count if opcode.opname[operation] == "UNPACK_SEQUENCE" else 2))

    def __exit__(self, *error: object) -> None:
        pass
