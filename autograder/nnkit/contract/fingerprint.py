"""A short summary of how a call went wrong, by which the same mistake is known again."""

import re
import zlib
from typing import Any

import numpy as np

from nnkit.contract.call import Call
from nnkit.contract.compare import difference, is_number, numbers_in

# A hash of the form, a weighted sum of the errors, and their size. None for a call that passed.
Fingerprint = tuple[int, float, float] | None

TOLERANCE = 2e-3  # wide enough for any allowed guard


def fingerprint(call: Call) -> Fingerprint:
    if not call.failed:
        return None
    if error := call.outcome.error:
        # numpy's wording changes between versions; the shapes that it quotes do not.
        shapes = re.findall(r"\d+", error.text)
        return _hash([error.type, shapes]), 0.0, float(len(shapes) > 1)
    values = numbers_in(call.result)
    expected = call.breach.expected if call.breach and not call.breach.form_only else None
    if expected is not None and not difference(call.result, expected, atol=None):
        values = values - numbers_in(expected)  # or all small slips would look alike
    finite = np.isfinite(values)
    terms = np.where(finite, values, 0) * (1.5 + np.cos(np.arange(len(values), dtype=float) ** 2))
    form = [_form(call.result), np.flatnonzero(~finite)[:50].tolist(), call.outcome.changed]
    return _hash(form), float(f"{terms.sum():.6g}"), float(f"{np.abs(terms).sum():.3g}")


def agree(ours: Fingerprint, theirs: Fingerprint) -> bool:
    if ours is None or theirs is None:
        return ours is theirs
    return (
        ours[0] == theirs[0]
        and abs(ours[1] - theirs[1]) <= TOLERANCE * theirs[2] + 1e-12
        and abs(ours[2] - theirs[2]) <= 10 * TOLERANCE * theirs[2] + 1e-12
    )


def _form(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return list(value.shape)
    if isinstance(value, list):
        forms = [_form(item) for item in value]
        # A list of numbers and a vector are the same mistake.
        if all(form == [] for form in forms):
            return [len(forms)]
        return {"list": forms}
    return [] if is_number(value) else repr(value)


def _hash(form: Any) -> int:
    return zlib.crc32(repr(form).encode())
