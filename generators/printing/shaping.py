"""From a line of text to positioned glyphs. All lengths are in ems, with y upwards from the baseline."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from generators.printing.fonts import Font, font_for, graphemes, main_font

# Children learning to read need to see the f and the i in "fish".
_FEATURES = {"liga": False, "clig": False}
# What ordinary letters span. Taller ink, such as stacked accents, makes its own line taller.
ASCENT = 0.86
DESCENT = 0.26


class Glyph(NamedTuple):
    id: int
    text: str  # What a reader that copies or searches the page gets for it.
    x: float
    y: float


class Run(NamedTuple):
    font: Font
    glyphs: tuple[Glyph, ...]


@dataclass(frozen=True, eq=False)
class Line:
    """The box of width, ascent and descent holds all of the line's ink."""

    text: str
    runs: tuple[Run, ...]
    width: float
    ascent: float
    descent: float


@lru_cache(maxsize=4096)
def shape(text: str, bold: bool = False) -> Line:
    runs = []
    pen = left = right = 0.0
    ascent, descent = ASCENT, DESCENT
    for font, part in _by_font(text, bold):
        glyphs = []
        for glyph_id, glyph_text, dx, dy, advance in _shaped(font, part):
            x = pen + dx
            ink_left, ink_right, ink_top, ink_bottom = _ink(font, glyph_id)
            left, right = min(left, x + ink_left), max(right, x + ink_right)
            ascent, descent = max(ascent, dy + ink_top), max(descent, -dy - ink_bottom)
            glyphs.append(Glyph(glyph_id, glyph_text, x, dy))
            pen += advance
        runs.append(Run(font, tuple(glyphs)))
    if left:  # The tail of a j starts before the pen does.
        runs = [Run(font, tuple(g._replace(x=g.x - left) for g in glyphs)) for font, glyphs in runs]
    return Line(text, tuple(runs), max(pen, right) - left, ascent, descent)


def _by_font(text: str, bold: bool) -> list[tuple[Font, str]]:
    main = main_font(bold)
    if text.isascii():
        return [(main, text)] if text else []
    # With no font, the main one draws an empty box: better than a gap that nobody notices.
    parts = itertools.groupby(graphemes(text), lambda grapheme: font_for(grapheme, bold) or main)
    return [(font, "".join(part)) for font, part in parts]


def _shaped(font: Font, text: str) -> Iterator[tuple[int, str, float, float, float]]:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    # Left unset, HarfBuzz would take the language from the machine's locale.
    buffer.language = "und"
    buffer.direction = "ltr"
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, _FEATURES)
    infos, units = buffer.glyph_infos, font.units
    starts = [info.cluster for info in infos]
    for info, start, end, at in zip(
        infos, starts, [*starts[1:], len(text)], buffer.glyph_positions, strict=True
    ):
        yield info.codepoint, text[start:end], at.x_offset / units, at.y_offset / units, at.x_advance / units


@lru_cache(maxsize=4096)
def _ink(font: Font, glyph_id: int) -> tuple[float, float, float, float]:
    box, units = font.shaper.get_glyph_extents(glyph_id), font.units
    left, top = box.x_bearing / units, box.y_bearing / units
    return left, left + box.width / units, top, top + box.height / units
