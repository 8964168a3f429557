"""Fuzz the decoder of students' replies, guided by coverage. It needs `pip install atheris`.

python benchmarks/fuzz_replies.py -max_total_time=600
"""

import contextlib
import sys
import tempfile
from pathlib import Path

import atheris
import numpy as np

with atheris.instrument_imports(include=["nnkit"]):
    from nnkit.contract.compare import difference, numbers_in
    from nnkit.explain import show
    from nnkit.sandbox import plain, wire

SAMPLE = [
    [np.ones((2, 3)), np.arange(3), np.ones((2, 3)).T],
    {"a": 1.5},
    None,
    "text",
    np.random.default_rng(0),
    set(),
]


def use(value: object) -> None:
    """What the trusted process goes on to do with a value must not raise either."""
    show.value(value)
    numbers_in(value)
    difference(value, [[np.ones((2, 3)), np.arange(3)], 1.5])
    plain.pack(value)


def one_input(data: bytes) -> None:
    with contextlib.suppress(plain.NotPlain):
        use(plain.unpack((data, bytes(range(256)))))
    with contextlib.suppress(plain.NotPlain):
        reply = wire.take_response(bytearray(len(data).to_bytes(wire.HEADER_BYTES, "big") + data))
        if isinstance(reply, wire.Reply) and reply.value:
            use(plain.unpack(reply.value))


if __name__ == "__main__":
    corpus = Path(tempfile.mkdtemp())
    reply = wire.Reply(plain.pack(SAMPLE), wire.Error("E"), [0], "", False)
    seeds = [wire.frame(reply)[wire.HEADER_BYTES :], *(plain.pack(v)[0] for v in [SAMPLE, *SAMPLE])]
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    np.seterr(all="ignore")
    atheris.Setup([*sys.argv, str(corpus)], one_input)
    atheris.Fuzz()
