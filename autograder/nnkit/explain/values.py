"""General diagnoses of a result that has the right form and the wrong numbers."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from nnkit.contract.call import Call, Cause
from nnkit.contract.compare import at, difference, is_number, numbers_in
from nnkit.explain import show
from nnkit.explain.evidence import Evidence, Sample
from nnkit.i18n import _

ENOUGH = 3  # calls that must show a pattern before it is believed; one less if rich in numbers


def not_finite(evidence: Evidence) -> Cause | None:
    found = evidence.difference
    if not found or found.kind != "value" or np.isfinite(numbers_in(found.got)).all():
        return None
    got = np.asarray(found.got, float)
    index = tuple(np.argwhere(~np.isfinite(got))[0])
    inputs = [
        f"{name} = {show.value(np.asarray(argument)[index].item())}"
        for name, argument in evidence.named_arguments(evidence.first).items()
        if (is_number(argument) or isinstance(argument, np.ndarray))
        and np.shape(argument) == got.shape
    ]
    text = _("It gives {value} where {inputs}.") if inputs else _("It gives {value}.")
    advice = _("Look for a division by 0, an overflow, or a function given what it cannot take.")
    return Cause(
        "not_finite", f"{text.format(value=got[index], inputs=', '.join(inputs))} {advice}"
    )


def _close(got: np.ndarray, expected: np.ndarray, rtol: float = 2e-3) -> bool:
    return got.shape == expected.shape and bool(
        (np.abs(got - expected) <= 1e-9 + rtol * np.abs(expected)).all()
    )


def _all(evidence: Evidence, holds: Callable[[Sample], object]) -> bool:
    """Whether it holds in all the wrong calls, or at least in the whole of the first kind."""
    samples = evidence.samples
    same_kind = [sample for sample in samples if sample.call.kind == evidence.first.kind]
    trusted = same_kind if len(same_kind) > ENOUGH and _varied(same_kind) else samples
    enough = len(trusted) >= ENOUGH or (
        len(trusted) == ENOUGH - 1 and _fractions([s.expected for s in trusted]) > ENOUGH
    )
    return enough and trusted[0].call is evidence.first and all(map(holds, trusted))


def _fractions(value: object) -> int:
    """How many different numbers in it are not whole."""
    numbers = numbers_in(value)
    return len(np.unique(numbers[numbers % 1 != 0]))


def _varied(samples: list[Sample]) -> bool:
    """Between zeros and ones, any pattern may be chance."""
    return len({abs(x) for sample in samples for x in sample.got[:10] if x % 1}) >= ENOUGH


def imprecise(evidence: Evidence) -> Cause | None:
    if all(s.got.size == 1 and not s.got.any() for s in evidence.samples):
        return None  # a lone 0 is more often a sum that never started, or an early return
    part = evidence.name(evidence.output)
    has_decimals = any((s.expected % 1 > 0.01).any() for s in evidence.samples)
    if has_decimals and _all(evidence, lambda s: (s.got == np.trunc(s.expected)).all()):
        text = _("{part} has lost its decimals. Where does it become a whole number?")
        return Cause("truncated", text.format(part=part))
    for decimals in range(0 if has_decimals else 3, 9):
        if _all(evidence, lambda s, n=decimals: _close(s.got, s.expected.round(n), 1e-12)):  # type: ignore[misc]
            text = _("{part} is rounded to {count} decimal(s). Do not round it.")
            return Cause("rounded", text.format(part=part, count=decimals))
    if _all(evidence, lambda s: (s.got == s.got.astype(np.float32)).all() and _nearly(s)):
        text = _("{part} has the precision of float32. Keep numpy's usual floats.")
        return Cause("float32", text.format(part=part))
    return None


def _nearly(sample: Sample) -> bool:
    return bool(np.abs(sample.got - sample.expected).max() <= 2e-3 * max(1, *abs(sample.expected)))


def nearly_right(evidence: Evidence) -> Cause | None:
    if not _all(evidence, _nearly) or _all(evidence, _is_a_small_step):
        return None
    gap = np.abs(evidence.samples[0].got - evidence.samples[0].expected).max()
    text = _("It is close, but off by up to {gap}. Where does so small an error come in?")
    return Cause("imprecise", text.format(gap=f"{gap:.1g}"))


def _is_a_small_step(sample: Sample) -> bool:
    """From an argument: then any error in the step leaves the result close."""
    gap = np.abs(sample.got - sample.expected).max()
    starts = (numbers_in(argument) for argument in sample.call.arguments)
    steps = [np.abs(s - sample.expected).max() for s in starts if s.shape == sample.got.shape]
    return bool(steps) and min(steps) < 100 * gap


def capped(evidence: Evidence) -> Cause | None:
    """In every call, the result is the expected one held between the same two limits."""
    samples = evidence.samples
    if len(samples) != len(evidence.failing) or not samples:
        return None
    right = [at(call.result, evidence.output) for call in evidence.alike if not call.failed]
    seen = numbers_in([*right, *(sample.got for sample in samples)])
    held = [sample.expected.clip(seen.min(), seen.max()) for sample in samples]
    stopped = held[0][np.abs(held[0] - samples[0].expected) > 1e-3]
    if not stopped.size or not all(_close(s.got, within) for s, within in zip(samples, held)):
        return None
    text = _("{part} stops at {limit}, where it should go further. Is it clipped?")
    part = evidence.name(evidence.output)
    return Cause("clipped", text.format(part=part, limit=show.value(stopped[0])))


def rearranged(evidence: Evidence) -> Cause | None:
    if not (found := evidence.difference) or found.kind != "value":
        return None
    got, expected = np.sort(numbers_in(found.got)), np.sort(numbers_in(found.expected))
    if _fractions(expected) <= ENOUGH or not _close(got, expected, 1e-9):
        return None
    text = _("{part} has the right numbers in the wrong places.")
    return Cause("rearranged", text.format(part=evidence.name(found.path)))


def _quantities(evidence: Evidence, call: Call) -> Iterator[tuple[str, float]]:
    """The numbers of a call that a stray factor might be."""
    for name, argument in evidence.named_arguments(call).items():
        if is_number(argument):
            yield name, argument
        elif isinstance(argument, list | np.ndarray):
            yield f"len({name})", len(argument)
            if isinstance(argument, np.ndarray):
                yield f"{name}.size", argument.size
                yield f"{name}.shape[-1]", argument.shape[-1]


def _ratio(evidence: Evidence, base: Callable[[Sample], np.ndarray | float]) -> Cause | None:
    """What the result is multiplied by, measured from `base`. The text has a {part} to fill."""

    def holds_for(factor: Callable[[Sample], float]) -> Callable[[Sample], bool]:
        return lambda s: _close(s.got - base(s), factor(s) * (s.expected - base(s)))

    def scaled(factor: Callable[[Sample], float]) -> bool:
        return _all(evidence, holds_for(factor))

    def always(factor: Callable[[Sample], float]) -> bool:
        return scaled(factor) and all(map(holds_for(factor), evidence.samples))

    def quantity(name: str, power: int, sample: Sample) -> float:
        return (dict(_quantities(evidence, sample.call)).get(name) or math.nan) ** power

    first = evidence.samples[0]
    largest = np.abs(first.expected - base(first)).argmax()
    ratio = float(((first.got - base(first)) / (first.expected - base(first)))[largest])
    if not math.isfinite(ratio) or abs(ratio) < 1e-6 or abs(ratio - 1) < 0.01:
        return None
    if scaled(lambda s: -1):
        return Cause("wrong_sign", _("{part} has the wrong sign."))
    for base_of_log in (2, 10):
        if scaled(lambda s, b=base_of_log: 1 / math.log(b)):  # type: ignore[misc]
            text = _("{part} is off by the factor that a logarithm in base %s would give.")
            return Cause("constant_factor", text % base_of_log)
    wordings = {
        1: _("{part} is the expected one multiplied by %s."),
        -1: _("{part} is the expected one divided by %s."),
    }
    factors: dict[str, Callable[[Sample], float]] = {
        text % name: partial(quantity, name, power)
        for name, value in _quantities(evidence, first.call)
        for power, text in wordings.items()
        if value and math.isclose(value**power, ratio, rel_tol=0.01)
    }
    fitting = [text for text, factor in factors.items() if scaled(factor)]
    # The calls of one kind may all share a size, so what holds in every call comes first.
    certain = [text for text in fitting if always(factors[text])]
    if always(lambda s: ratio):
        certain.append(_("{part} is always the expected one multiplied by %s.") % f"{ratio:.4g}")
    return next((Cause("constant_factor", text) for text in certain + fitting), None)


def scaled_or_shifted(evidence: Evidence) -> Cause | None:
    if not evidence.samples:
        return None
    part, first = evidence.name(evidence.output), evidence.samples[0]
    varied = _varied(evidence.samples) or len({s.got[0] for s in evidence.samples}) >= ENOUGH
    everywhere = len(evidence.failing) == len(evidence.calls)
    if (varied or everywhere) and _all(evidence, lambda s: _close(s.got, 1 - s.expected)):
        return Cause("complement", _("{part} is 1 minus the expected one.").format(part=part))
    if not varied:
        return None
    if cause := _ratio(evidence, lambda sample: 0.0):
        return Cause(cause.name, cause.text.format(part=part))
    gap = first.got[0] - first.expected[0]
    if abs(gap) > 1e-3 and _all(evidence, lambda s: _close(s.got - s.expected, gap + 0 * s.got)):
        text = _("{part} is always off by {gap}.")
        if not everywhere:
            text = _("{part} is off by {gap}, here and in some other cases.")
        return Cause("constant_offset", text.format(part=part, gap=f"{gap:+.4g}"))
    return _wrong_step(evidence)


def _wrong_step(evidence: Evidence) -> Cause | None:
    """For a function that moves one of its arguments: what is wrong with the move."""
    assert evidence.first.breach
    expected = at(evidence.first.breach.expected, evidence.output)
    for position, (name, argument) in enumerate(evidence.named_arguments(evidence.first).items()):
        if difference(argument, expected, atol=None):
            continue

        def base(sample: Sample, position: int = position) -> np.ndarray:
            start = numbers_in(sample.call.arguments[position : position + 1])
            return start if start.shape == sample.got.shape else math.nan * sample.got

        if _all(evidence, lambda s: _close(s.got, base(s), 0)):
            text = _("{part} is just the argument {name}, unchanged.")
            return Cause("unchanged", text.format(part=evidence.name(evidence.output), name=name))
        if cause := _ratio(evidence, base):
            part = _("The change made to {name}").format(name=name)
            return Cause(cause.name, cause.text.format(part=part))
    return None


def constant_result(evidence: Evidence) -> Cause | None:
    results = [call.result for call in evidence.calls]
    if all(isinstance(result, bool | str) for result in results):
        values = set(results)
    elif evidence.samples:
        values = {x for result in results for x in numbers_in(result)[:100].tolist()}
    else:
        return None
    if len(values) != 1 or len(evidence.failing) < ENOUGH or not evidence.first.arguments:
        return None
    text = _("It gives {value} in every case that is checked.")
    return Cause("constant_result", text.format(value=show.value(values.pop())))
