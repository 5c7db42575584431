"""A document as SVG, for the preview and the browser's Print.

Text is drawn as outlines at the PDF's own glyph positions, so it needs no font on the reader's machine, and
no character that a user typed is ever part of the markup.
"""

import base64
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from generators.printing.document import Document, Figure, Image, Path, Shape, Table, Text
from generators.printing.images import Emoji, Photo, emoji_png
from generators.printing.text.fonts import Font

Address = Callable[[Emoji | Photo], str]


class SvgPage(NamedTuple):
    markup: str
    label: str
    tables: list[Table]


class Svg(NamedTuple):
    """The pages refer to `definitions`, which goes once in the same HTML page."""

    definitions: str
    pages: list[SvgPage]


def _inline(picture: Emoji | Photo) -> str:
    kind, content = ("jpeg", picture.jpeg()) if isinstance(picture, Photo) else ("png", emoji_png(picture))
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def to_svg(
    document: Document, indexes: Iterable[int] | None = None, *, prefix: str = "p", address: Address = _inline
) -> Svg:
    """Chosen pages, or all. Two documents in one HTML page need different prefixes for their ids.

    `address` says where a picture is served. Without it, pictures are written into the markup.
    """
    painter = _Painter(prefix, address)
    pages = []
    for index in range(len(document.labels)) if indexes is None else indexes:
        page = document.page(index)
        uses = "".join(
            f'<use href="#{painter.figure(f)}" x="{x:.2f}" y="{y:.2f}"/>' for f, x, y in page.figures
        )
        box = f"0 0 {document.width:g} {document.height:g}"
        markup = f'<svg viewBox="{box}" stroke-linejoin="round" aria-hidden="true">{uses}</svg>'
        pages.append(SvgPage(markup, document.labels[index], list(page.tables)))
    definitions = "".join(painter.definitions)
    return Svg(f'<svg width="0" height="0" aria-hidden="true"><defs>{definitions}</defs></svg>', pages)


class _Painter:
    def __init__(self, prefix: str, address: Address) -> None:
        self._address = address
        self.definitions: list[str] = []
        self._prefix = prefix
        self._ids: dict[Figure | tuple[Font, int], str] = {}

    def figure(self, figure: Figure) -> str:
        if figure not in self._ids:
            body = "".join(map(self._shape, figure.shapes))
            self.definitions.append(f'<g id="{self._name(figure)}">{body}</g>')
        return self._ids[figure]

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, Image):
            box = 'x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"'.format(*shape.box)
            return f'<image href="{self._address(shape.picture)}" {box}/>'
        return self._text(shape) if isinstance(shape, Text) else _path(shape)

    def _glyph(self, font: Font, glyph_id: int) -> str:
        key = font, glyph_id
        if not (name := self._ids.get(key)):
            name = self._name(key)
            self.definitions.append(f'<path id="{name}" d="{_outline(font, glyph_id)}"/>')
        return name

    def _name(self, key: Figure | tuple[Font, int]) -> str:
        return self._ids.setdefault(key, f"{self._prefix}{len(self._ids)}")

    def _text(self, text: Text) -> str:
        groups = []
        for font, glyphs in text.line.runs:
            units = font.units
            scale = text.size / units
            uses = "".join(
                f'<use href="#{self._glyph(font, id)}" x="{round(x * units)}" y="{round(y * units)}"/>'
                for id, _, x, y in glyphs
            )
            matrix = f"{scale:.5g} 0 0 {-scale:.5g} {text.x:.2f} {text.baseline:.2f}"
            groups.append(f'<g fill="{text.colour}" transform="matrix({matrix})">{uses}</g>')
        return "".join(groups)


def _path(path: Path) -> str:
    steps = "".join(
        [letter + " ".join([f"{value:.2f}" for value in values]) for letter, values in path.steps]
    )
    stroke = f' stroke="{path.stroke}" stroke-width="{path.weight:.2f}"' if path.stroke else ""
    dash = f' stroke-dasharray="{path.dash:g}"' if path.dash else ""
    return f'<path d="{steps}" fill="{path.fill or "none"}"{stroke}{dash}/>'


@lru_cache(maxsize=4096)
def _outline(font: Font, glyph_id: int) -> str:
    pen = _Pen()
    font.shaper.draw_glyph_with_pen(glyph_id, pen)
    return "".join(pen.steps)


class _Pen:
    """Takes a glyph's outline through the fontTools pen protocol, which HarfBuzz speaks."""

    def __init__(self) -> None:
        self.steps: list[str] = []

    def _add(self, letter: str, *points: tuple[float, float]) -> None:
        self.steps.append(letter + " ".join(f"{x:g} {y:g}" for x, y in points))

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("L", point)

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        self._add("Q", *points)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("C", *points)

    def closePath(self) -> None:
        self._add("Z")
