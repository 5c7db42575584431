"""What a page is made of, for any puzzle. Lengths are in points, from the top left corner."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generators.printing.images import Emoji, Photo
from generators.printing.text.shaping import Line

BLACK = "#000000"
GREY = "#555555"
# How far along a Bézier's tangents the control points lie when it stands in for a quarter circle.
_ARC = 0.5523


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Text(NamedTuple):
    line: Line
    x: float
    baseline: float
    size: float
    colour: str


# SVG's letters: M move, L line, C curve, Z close.
Step = tuple[str, tuple[float, ...]]


class Path(NamedTuple):
    steps: Sequence[Step]
    fill: str = ""
    stroke: str = ""
    weight: float = 1
    dash: float = 0


class Image(NamedTuple):
    picture: Emoji | Photo
    box: Box


Shape = Text | Path | Image


class Figure:
    """Shapes that are turned into PDF or SVG once, however often they are placed."""

    def __init__(self, shapes: Iterable[Shape]) -> None:
        self.shapes = tuple(shapes)
        self.images = [shape for shape in self.shapes if isinstance(shape, Image)]


Placed = tuple[Figure, float, float]


class Table(NamedTuple):
    """Part of a page in plain words, for screen readers."""

    caption: str
    rows: Sequence[Sequence[str]]


class Page(NamedTuple):
    figures: list[Placed]
    tables: Iterable[Table]  # A PDF never reads them, so they may be left to be made on request.


@dataclass(frozen=True)
class Document:
    """Pages are laid out on request, so a preview pays for one. `labels` names them, as in "Cards 1–4"."""

    title: str
    width: float
    height: float
    labels: Sequence[str]
    page: Callable[[int], Page]
    notices: tuple[str, ...] = ()


def segment(x1: float, y1: float, x2: float, y2: float) -> list[Step]:
    return [("M", (x1, y1)), ("L", (x2, y2))]


def polygon(corners: Sequence[tuple[float, float]]) -> list[Step]:
    return [("M", corners[0]), *(("L", corner) for corner in corners[1:]), ("Z", ())]


def loop(start: tuple[float, float], end: tuple[float, float], radius: float) -> list[Step]:
    """A rounded loop around two points, at any angle."""
    length = math.dist(start, end)
    cos, sin = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    steps = []
    for letter, values in rectangle(Box(-radius, -radius, length + 2 * radius, 2 * radius), radius):
        points = zip(values[::2], values[1::2], strict=True)
        turned = [(start[0] + x * cos - y * sin, start[1] + x * sin + y * cos) for x, y in points]
        steps.append((letter, tuple(value for point in turned for value in point)))
    return steps


def rectangle(box: Box, radius: float = 0) -> list[Step]:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    near = radius * (1 - _ARC)
    return [
        ("M", (left + radius, top)),
        ("L", (right - radius, top)),
        ("C", (right - near, top, right, top + near, right, top + radius)),
        ("L", (right, bottom - radius)),
        ("C", (right, bottom - near, right - near, bottom, right - radius, bottom)),
        ("L", (left + radius, bottom)),
        ("C", (left + near, bottom, left, bottom - near, left, bottom - radius)),
        ("L", (left, top + radius)),
        ("C", (left, top + near, left + near, top, left + radius, top)),
        ("Z", ()),
    ]
