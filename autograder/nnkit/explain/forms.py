"""General diagnoses of a result's form: its type, its length, its shape and its order."""

from collections.abc import Callable
from typing import Any

import numpy as np

from nnkit.contract.call import Cause
from nnkit.contract.compare import Path, difference, is_number, numbers_in, size_of
from nnkit.explain import show
from nnkit.explain.evidence import Evidence
from nnkit.i18n import _
from nnkit.sandbox.plain import Other


def nothing_returned(evidence: Evidence) -> Cause | None:
    first = evidence.first
    # Where None is sometimes the right result, it is more likely returned on purpose.
    if first.result is not None or any(
        call.result is None and not call.failed for call in evidence.calls
    ):
        return None
    if any(call.result is not None for call in evidence.calls):
        text = _("It returns nothing in this case. Does every path end with a return?")
    elif first.outcome.printed:
        text = _("It prints something, but returns nothing. print only displays: use return.")
    else:
        text = _("It returns nothing. Is a return missing?")
    return Cause("returns_nothing", text)


def stray_tuple(evidence: Evidence) -> Cause | None:
    first, found = evidence.first, evidence.difference
    if not first.outcome.is_tuple or not found or found.path or found.kind != "type":
        return None
    text = _("It returns several things, in a tuple, where one is asked for.")
    return Cause("stray_tuple", text)


def stray_comma(evidence: Evidence) -> Cause | None:
    if not stray_tuple(evidence) or len(evidence.first.result) != 1:
        return None
    text = _("It returns a tuple of one entry. A comma after a value makes a tuple.")
    return Cause("stray_tuple", text)


def _always(evidence: Evidence, path: Path, holds: Callable[[Any, Any], Any]) -> bool:
    """Whether something is true of this part of the result in every call where it is wrong."""
    pairs = evidence.pairs(path)
    try:
        return bool(pairs) and all(holds(got, expected) for _call, got, expected in pairs)
    except TypeError, ValueError, LookupError, AttributeError:  # a result of another form
        return False


def _several_results(evidence: Evidence) -> list[str]:
    """Their names, if it is the student who returns them together."""
    return (
        [] if evidence.first.case.script else show.result_names(evidence.contract, evidence.first)
    )


def _equal(got: Any, expected: Any) -> bool:
    return not difference(got, expected, 1e-9, 1e-3)


def _same_numbers(got: Any, expected: Any) -> bool:
    numbers = numbers_in(expected)
    return numbers.size == size_of(expected) > 0 and _equal(numbers_in(got), numbers)


def _is_within(some: Any, others: Any) -> bool:
    """Whether these are a part of the others, in the same order."""
    left = iter(others)
    are_found = all(any(_equal(entry, other) for other in left) for entry in some)
    return len(some) < len(others) and are_found


def wrong_order(evidence: Evidence) -> Cause | None:
    if _always(evidence, (), _equal):  # so nearly right that it would pass for its own shuffle
        return None
    names = _several_results(evidence)

    def permuted(got: Any, expected: Any) -> bool:
        return len(got) == len(expected) and all(any(_equal(g, e) for g in got) for e in expected)

    if names and _always(evidence, (), permuted):
        text = _("The results are right, but not in the order ({names}).")
        return Cause("results_swapped", text.format(names=", ".join(names)))

    def twice(got: Any, expected: Any) -> bool:
        return len(got) > 1 and isinstance(got[0], list) and _equal(got[0], got[1])

    if names and evidence.failing == evidence.calls and _always(evidence, (), twice):
        text = _("{first} and {second} are the same. Are they two names for one list?")
        return Cause("same_list_twice", text.format(first=names[0], second=names[1]))
    findings = [
        ("reversed", lambda g, e: _equal(g[::-1], e), _("{part} is right, but in reverse order.")),
        (
            "shifted",
            lambda g, e: len(g) == len(e) > 1 and _equal(g[1:], e[:-1]),
            _("{part} is one step behind: each entry is the one expected just before it."),
        ),
        (
            "shifted",
            lambda g, e: len(g) == len(e) > 1 and _equal(g[:-1], e[1:]),
            _("{part} is one step ahead: each entry is the one expected just after it."),
        ),
        (
            "same_entry_repeated",
            lambda g, e: len(g) == len(e) > 1 and _repeats_an_object(g, e[-1]),
            _("Every entry of {part} equals the last. Is one object changed and listed each time?"),
        ),
        (
            "shuffled",
            lambda g, e: (
                len(e) > 1 and permuted(g, e) and permuted(e, g) and np.any(numbers_in(e) % 1)
            ),
            _("{part} has the right entries, but not in the right order."),
        ),
    ]
    if len(numbers_in(evidence.first.expected)) < 3:  # so few entries fit any order by chance
        findings = findings[:1]
    return _first_true(evidence, evidence.output, findings)


def _repeats_an_object(entries: Any, last: Any) -> bool:
    """Only what can be changed in place may have been shared."""
    return isinstance(last, list | dict | np.ndarray) and all(_equal(e, last) for e in entries)


def _first_true(evidence: Evidence, path: Path, findings: list[Any]) -> Cause | None:
    for name, holds, text in findings:
        if _always(evidence, path, holds):
            return Cause(name, text.format(part=evidence.name(path)))
    return None


def wrong_length(evidence: Evidence) -> Cause | None:
    found = evidence.difference
    if not found or found.kind not in ("length", "shape", "type"):
        return None
    names = _several_results(evidence)
    if names and (not found.path or isinstance(evidence.first.result, np.ndarray)):
        text = _("It must return {count} things: ({names}).")
        return Cause("wrong_results", text.format(count=len(names), names=", ".join(names)))
    # One call proves little: a few entries are often found among others by chance.
    is_list = found.kind == "length" and len(evidence.pairs(found.path)) > 1
    findings = [
        ("first_missing", lambda g, e: _equal(g, e[1:]), _("{part} lacks its first entry.")),
        ("last_missing", lambda g, e: _equal(g, e[:-1]), _("{part} lacks its last entry.")),
        (
            "extra_first",
            lambda g, e: _equal(g[1:], e),
            _("{part} has one entry too many, at the start."),
        ),
        (
            "extra_last",
            lambda g, e: _equal(g[:-1], e),
            _("{part} has one entry too many, at the end."),
        ),
        (
            "too_short",
            lambda g, e: 0 < len(g) < len(e) and _equal(g, e[: len(g)]),
            _("{part} starts right, but stops too early."),
        ),
        (
            "too_long",
            lambda g, e: len(g) > len(e) and _equal(g[: len(e)], e),
            _("{part} starts right, but goes on too long."),
        ),
        (
            "only_last",
            lambda g, e: isinstance(e, list) and (_equal(g, e[-1]) or _equal(g, e[-1:])),
            _("{part} holds only the last of its entries. What becomes of the others?"),
        ),
        (
            "too_short",
            lambda g, e: is_list and _is_within(g, e),
            _("The entries of {part} are right, but some are missing."),
        ),
        (
            "too_long",
            lambda g, e: is_list and _is_within(e, g),
            _("{part} has all the right entries, and others that should not be there."),
        ),
    ]
    # Among equal entries, nothing tells which end is at fault.
    alike = _always(evidence, found.path, lambda g, e: _equal(e[1:], e[:-1]) and len(g) < len(e))
    return _first_true(evidence, found.path, findings[2:] if alike else findings)


def wrong_text(evidence: Evidence) -> Cause | None:
    found = evidence.difference
    if not found or not isinstance(found.expected, str):
        return None
    findings = [
        (
            "wrong_type",
            lambda g, e: isinstance(g, list) and e in ("".join(g), " ".join(g)),
            _("{part} has the right pieces, but in a list. It must be one piece of text."),
        ),
        (
            None,
            lambda g, e: g.lower() == e.lower(),
            _("{part} is right, apart from capitals and small letters."),
        ),
        (
            None,
            lambda g, e: "".join(g.split()) == "".join(e.split()),
            _("{part} is right, apart from its spaces."),
        ),
    ]
    return _first_true(evidence, found.path, findings)


def wrong_keys(evidence: Evidence) -> Cause | None:
    found = evidence.difference
    if not found or not isinstance(found.got, dict) or not isinstance(found.expected, dict):
        return None
    if not evidence.first.arguments:  # the keys would be a part of the answer
        return None
    got, expected = show.as_written(found.got), show.as_written(found.expected)
    extra = [key for key in got if key not in expected]
    missing = [key for key in expected if key not in got]
    if not extra and not missing:
        return None
    text = _("{part} lacks the key {key}.")
    if extra:
        text = _("{part} has the key {key}, which should not be there.")
    key = show.value([*extra, *missing][0])
    return Cause(None, text.format(part=evidence.name(found.path), key=key))


def wrong_form(evidence: Evidence) -> Cause | None:
    found = evidence.difference
    if not found or found.kind == "value":
        return None
    got, expected, part = found.got, found.expected, evidence.name(found.path)
    several = len(numbers_in(got)) > 1
    findings = [
        (
            "transposed",
            lambda g, e: g.ndim == 2 and _equal(g.T, e),
            _("{part} is transposed: its rows should be its columns."),
        ),
        (
            "not_summed",
            lambda g, e: several and is_number(e) and _equal(np.sum(g), e),
            _("{part} holds terms that add up to the right number, but they are not all added."),
        ),
        (
            "not_averaged",
            lambda g, e: several and is_number(e) and _equal(np.mean(g), e),
            _("{part} holds terms whose mean is the right number, but the mean is not taken."),
        ),
        (
            "summed",
            lambda g, e: is_number(g) and np.size(e) > 1 and _equal(g, np.sum(e)),
            _("{part} is the sum of the right entries. They should stay apart."),
        ),
        (
            "list_not_array",
            lambda g, e: (
                isinstance(g, list) and isinstance(e, np.ndarray) and _equal(np.array(g), e)
            ),
            _("{part} has the right numbers, but in a Python list. It must be a numpy array."),
        ),
        (
            "wrong_shape",
            _same_numbers,
            _("{part} has the right numbers, but not the right shape."),
        ),
        (
            "extra_results",
            lambda g, e: isinstance(g, list) and any(_equal(item, e) for item in g),
            _("The right answer is in there, among other things. Return it alone."),
        ),
    ]
    if cause := _first_true(evidence, found.path, findings):
        return cause
    if got is None:
        text = _("{part} is None. Does it come from append(), or a function with no return?")
        return Cause("uses_none", text.format(part=part))
    if isinstance(got, str | Other):
        text = _("{part} is {got}, where {expected} is asked for.")
        described = {"got": show.description(got), "expected": show.description(expected)}
        return Cause("wrong_type", text.format(part=part, **described))
    if found.kind == "shape" and got.shape == expected.shape[::-1]:
        text = _("The two dimensions of {part} are swapped.")
        return Cause("transposed", text.format(part=part))
    if found.kind == "shape" and got.shape == (expected.size,) * 2:
        text = _("{part} is square. Is a column combined with a row, or with a flat array?")
        return Cause("broadcast_to_square", text.format(part=part))
    return None
