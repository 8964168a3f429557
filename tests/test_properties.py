"""What nnkit parses itself never raises anything but its own refusal, and keeps what is valid."""

import json
import re

import msgspec
import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from support import RIGHT

from nnkit.contract.compare import difference
from nnkit.course.answer import Answer
from nnkit.exchange import safe_id
from nnkit.lms import names
from nnkit.sandbox import plain, wire
from nnkit.source import statements

numbers = st.integers(-(2**40), 2**40) | st.floats(allow_nan=False, allow_infinity=False)
numpy_arrays = arrays(
    st.sampled_from(["f8", "f4", "i8", "u1", "?"]), array_shapes(), elements=st.booleans()
)
values = st.recursive(numbers | numpy_arrays | st.text(max_size=5), st.lists, max_leaves=8)
tags = st.sampled_from(
    ["array", "dict", "rng", "other", "<f8", "cells", "source", "cell_type", "code"]
)
trees = st.recursive(
    st.none() | numbers | tags,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(tags, inner, max_size=3),
    max_leaves=12,
)
code = st.lists(
    st.sampled_from(
        [
            "def f(x):",
            "\n",
            "\n    ",
            "(",
            ")",
            '"""',
            "return",
            " x",
            "%m",
            "@d",
            "\0",
            "\\",
            "é",
            "else:",
            "#",
        ]
    ),
    max_size=25,
).map("".join)


def is_plain(value):
    if isinstance(value, list | dict):
        return all(map(is_plain, value.values() if isinstance(value, dict) else value))
    kinds = int | float | str | np.ndarray | np.random.Generator | plain.Other | None
    return isinstance(value, kinds)


def read_reply(data):
    try:
        reply = wire.take_response(bytearray(data))
        return plain.unpack(reply.value) if isinstance(reply, wire.Reply) and reply.value else None
    except plain.NotPlain:
        return None


@given(values)
def test_plain_data_crosses_unchanged(value):
    assert difference(plain.unpack(plain.pack(value)), value, 0, 0) is None
    assert (
        difference(plain.from_json(json.loads(json.dumps(plain.to_json(value)))), value, 0, 0)
        is None
    )


@given(values, st.data())
def test_a_damaged_reply_is_refused_or_plain(value, data):
    frame = bytearray(wire.frame(wire.Reply(plain.pack(value), None, [], "", False)))
    for position in data.draw(st.lists(st.integers(0, len(frame) - 1), max_size=4)):
        frame[position] = data.draw(st.integers(0, 255))
    assert is_plain(read_reply(frame))


@given(trees, st.binary(max_size=32))
def test_an_invented_reply_is_refused_or_plain(tree, blob):
    packed = msgspec.msgpack.encode(tree), blob
    assert is_plain(read_reply(wire.frame(wire.Reply(packed, None, [], "", False))))


@given(code, code)
def test_a_function_survives_whatever_stands_around_it(before, after):
    found = statements([before, RIGHT, after])
    assert {"loss", "loss_gradient"} <= {name for s in found if s.node for name in s.names}


@given(code.filter(lambda text: '"""' not in text))
def test_a_function_survives_a_syntax_error_above_it(before):
    found = statements([f"{before}\n\n{RIGHT}"])
    assert "loss_gradient" in {name for s in found if s.node for name in s.names}


@given(
    st.binary(max_size=50) | trees.map(lambda tree: json.dumps({"cells": tree}).encode()),
    st.sampled_from(["a.py", "a.ipynb"]),
)
def test_any_file_reads_the_same_after_collection(data, name):
    answer = Answer.parse(name, data)
    assert Answer.parse("a.ipynb", json.dumps(answer.to_notebook()).encode()) == answer


person = st.text(
    st.characters(exclude_characters="_/", exclude_categories=["Cs"]), min_size=1, max_size=12
)
filename = st.text("ab_1-. (", min_size=1, max_size=12)


@given(person, st.integers(1, 10**9), filename, st.sampled_from(["/", "_/", "_"]))
def test_moodle_names(name, number, file, joint):
    sender, path = names.parse(f"{name}_{number}_assignsubmission_file{joint}{file}".split("/"))
    assert (sender.name, sender.number, path) == (name, str(number), file)


@given(st.text("abé", min_size=1), st.booleans(), st.integers(1, 10**9), filename)
def test_canvas_names(name, late, number, file):
    sender, path = names.parse([f"{name}{'_LATE' * late}_{number}_77_{file}"])
    assert (sender.name, sender.late, sender.number, path) == (name, late, str(number), file)


@given(st.text(max_size=60))
@example("0" * 41)
@example("a/" * 30 + "-0123abcd")
def test_ids_are_safe_and_stable(original):
    safe = safe_id(original)
    assert re.fullmatch(r"\w[\w@. -]*", safe)
    assert safe_id(safe) == safe
