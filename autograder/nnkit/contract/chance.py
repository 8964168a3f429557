"""Rules for functions that draw at random. No right answer can fail one by bad luck."""

import copy
from typing import Any

import numpy as np

from nnkit.contract.call import Breach, Call, Cause, remembering
from nnkit.contract.compare import difference, numbers_in
from nnkit.i18n import _
from nnkit.sandbox.plain import is_generator

ENOUGH_DRAWS = 1000
SIGMAS = 6.5  # a right answer strays this far less than once in a billion


def require_seeded(call: Call, smaller: tuple[Any, ...] = (), varies: bool = True) -> None:
    """The result must depend on the generator given, and on nothing else.

    A slow function can be tried on `smaller` arguments instead of the call's.
    """
    function = getattr(call.student, call.function)
    arguments = copy.deepcopy(smaller or call.arguments)
    result = function(*arguments) if smaller else call.result
    if found := difference(function(*arguments), result):
        if found.kind == "length":  # not chance, but a list that outlives the call
            raise Breach(cause=remembering())
        text = _("The same seed gave two different results. Does every draw come from rng?")
        raise Breach(cause=Cause("not_from_rng", text))
    next(filter(is_generator, arguments)).bit_generator.advance(10**6)
    if varies and not difference(function(*arguments), result):
        text = _("Another seed gave the same result. Is rng used, as it is given?")
        raise Breach(cause=Cause("ignores_rng", text))


def require_standard_normal(name: str, drawn: Any) -> None:
    """Judges the distribution only where there are enough draws to be sure."""
    values = numbers_in(drawn)
    count, fields = len(values), {"name": name}
    distinct, repeats = np.unique(values, return_counts=True)
    if len(distinct) > 200 and max(repeats[0], repeats[-1]) > 1 == repeats[1:-1].max():
        text = _("Several values of {name} stop at the same limit. Are the draws clipped?")
        raise Breach(cause=Cause("clipped_draws", text.format(**fields)))
    if not np.isfinite(values).all() or len(distinct) < 0.99 * count:
        text = _("Values repeat in {name}. Is each entry a separate draw, kept whole?")
        raise Breach(cause=Cause("repeated_draws", text.format(**fields)))
    if min(abs(values.mean()), abs(values.std() - 1)) < 1e-14:
        text = _("{name} is centred or rescaled after it is drawn. Keep the draws as they come.")
        raise Breach(cause=Cause("rescaled_draws", text.format(**fields)))
    if count < ENOUGH_DRAWS:
        return
    mean, deviation, margin = values.mean(), values.std(), SIGMAS / np.sqrt(count)
    fields |= {"mean": f"{mean:.2g}", "deviation": f"{deviation:.2g}"}
    fields |= {"low": f"{values.min():.2g}", "high": f"{values.max():.2g}"}
    if np.abs(values - mean).max() < 2.05 * deviation:
        mistake = "not_normal"
        text = _("The values of {name} all lie between {low} and {high}. Is that a normal draw?")
    elif abs(mean) > margin or abs(deviation - 1) > margin / np.sqrt(2):
        mistake = "rescaled_draws"
        text = _("{name} has mean {mean} and standard deviation {deviation}; expected 0 and 1.")
    else:
        return
    raise Breach(cause=Cause(mistake, text.format(**fields)))
