"""What an exercise's live.py builds its picture from: see "A live picture" in docs/authors.md."""

from typing import Any

import msgspec

FILENAME = "live.py"

Numbers = Any  # a list or a numpy array


class Control(msgspec.Struct, tag_field="kind", tag=str.lower):
    name: str
    label: str
    value: Any


class Choice(Control):
    """Its value is the position of the option that is chosen."""

    options: list[str]


class Stepper(Control):
    """A whole number from 0 to `most`, with a button for each direction."""

    most: int


class Button(Control):
    """Its value counts the presses."""


class Pad(Control):
    """To draw on. Its value is a list of strokes, each a list of points (x, y) from 0 to 1."""


class View(msgspec.Struct, tag_field="kind", tag=str.lower):
    title: str  # also what a screen reader says


class Caption(View):
    pass


class Plane(View):
    """A square of the plane, in one colour where `heights` reach `level`, and another elsewhere."""

    bounds: tuple[float, float]  # of both axes
    axes: tuple[str, str]
    heights: Numbers  # a grid that spans the square, its first row at the bottom
    level: float
    points: Numbers  # each is (x, y, class)
    ringed: Numbers = []


class Curve(View):
    values: Numbers


class Bars(View):
    labels: list[str]
    shares: Numbers  # from 0 to 1


class Image(View):
    pixels: Numbers  # rows of inks from 0 to 1


class Table(View):
    headings: list[str]
    rows: list[list[str]]
    current: int = -1
    flagged: list[int] = []
