"""From a line of text to positioned glyphs. All lengths are in ems, with y upwards from the baseline."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import regex
import uharfbuzz as hb

from generators.printing.images import EMOJI_DROP, EMOJI_SIDE
from generators.printing.text import bidi
from generators.printing.text.fonts import Font, font_for, main_font
from generators.slow_work import checkpoint
from generators.text import graphemes

# Children learning to read need to see the f and the i in "fish".
_FEATURES = {"liga": False, "clig": False}
_SPELLED_OUT = ("Andika", "NotoSans-")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_EMOJI_INK = (0, EMOJI_SIDE, EMOJI_SIDE - EMOJI_DROP, -EMOJI_DROP)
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


class Manner(NamedTuple):
    """How a text is set. Each line of a wrapped text takes the whole text's direction and letter shapes."""

    bold: bool = False
    language: str = ""
    right_to_left: bool = False

    @classmethod
    def of(cls, text: str, bold: bool = False, language: str = "") -> "Manner":
        if text.isascii():
            return cls(bold)
        return cls(bold, "ja" if _KANA.search(text) else language, bidi.is_right_to_left(text))


@dataclass(frozen=True, eq=False)
class Line:
    """Runs are in visual order. The box of width, ascent and descent holds all of the line's ink."""

    text: str
    runs: tuple[Run, ...]
    emoji: tuple[Glyph, ...]
    width: float
    ascent: float
    descent: float


@lru_cache(maxsize=4096)
def shape(text: str, manner: Manner | None = None) -> Line:
    checkpoint()
    manner = manner or Manner.of(text)
    runs, emoji = [], []
    pen = left = right = 0.0
    ascent, descent = ASCENT, DESCENT
    for font, part, backwards in _by_font(text, manner):
        glyphs, coloured, units = [], font.name.startswith("NotoColor"), font.units
        for glyph_id, glyph_text, (dx, dy, advance, _) in _shaped(font, part, backwards, manner.language):
            x, y = pen + dx / units, dy / units
            pen += advance / units
            if coloured and not advance:
                continue
            glyphs.append(Glyph(glyph_id, glyph_text, x, y))
            ink_left, ink_right, ink_top, ink_bottom = _EMOJI_INK if coloured else _ink(font, glyph_id)
            # Not min() and max(): calling them for every glyph was a third of this function's time.
            if x + ink_left < left:
                left = x + ink_left
            if x + ink_right > right:
                right = x + ink_right
            if y + ink_top > ascent:
                ascent = y + ink_top
            if -y - ink_bottom > descent:
                descent = -y - ink_bottom
        if coloured:  # Drawn as images, each over a space that a search or a copy reads as the emoji.
            emoji += glyphs
            font = main_font(False)
            glyphs = [glyph._replace(id=font.shaper.get_nominal_glyph(ord(" "))) for glyph in glyphs]
        runs.append(Run(font, tuple(glyphs)))
    if left:  # The tail of a j starts before the pen does.
        runs = [Run(font, _moved(glyphs, -left)) for font, glyphs in runs]
    return Line(text, tuple(runs), _moved(emoji, -left), max(pen, right) - left, ascent, descent)


def _moved(glyphs: Iterable[Glyph], by: float) -> tuple[Glyph, ...]:
    return tuple([glyph._replace(x=glyph.x + by) for glyph in glyphs])


def _by_font(text: str, manner: Manner) -> list[tuple[Font, str, bool]]:
    """Stretches of one font and direction, from left to right."""
    main = main_font(manner.bold)
    if text.isascii() and not manner.right_to_left:
        return [(main, text, False)] if text else []
    pieces = graphemes(text)
    levels = bidi.levels([piece[0] for piece in pieces], manner.right_to_left)
    # With no font, the main one draws an empty box: better than a gap that nobody notices.
    fonts = [font_for(piece, manner.bold, manner.language) or main for piece in pieces]
    stretches = itertools.groupby(zip(levels, fonts, pieces, strict=True), lambda each: each[:2])
    runs = [(level, (font, "".join(each[2] for each in stretch))) for (level, font), stretch in stretches]
    return [(font, part, level == 1) for level, (font, part) in bidi.in_visual_order(runs)]


def _shaped(
    font: Font, text: str, backwards: bool, language: str
) -> Iterator[tuple[int, str, tuple[int, int, int, int]]]:
    """Each glyph, its text, and its two offsets and two advances in the font's units."""
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    # Left unset, HarfBuzz would take the language from the machine's locale.
    buffer.language = language or "und"
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, _FEATURES if font.name.startswith(_SPELLED_OUT) else {})
    infos = buffer.glyph_infos
    clusters, texts = [info.cluster for info in infos], list(text)
    if clusters != list(
        range(len(text))
    ):  # Unless each character is one glyph, a cluster's first has its text.
        starts = sorted(set(clusters))
        unread = {start: text[start:end] for start, end in itertools.pairwise([*starts, len(text)])}
        texts = [unread.pop(cluster, "") for cluster in clusters]
    return zip(
        [info.codepoint for info in infos], texts, [at.position for at in buffer.glyph_positions], strict=True
    )


@lru_cache(maxsize=4096)
def _ink(font: Font, glyph_id: int) -> tuple[float, float, float, float]:
    box, units = font.shaper.get_glyph_extents(glyph_id), font.units
    left, top = box.x_bearing / units, box.y_bearing / units
    return left, left + box.width / units, top, top + box.height / units
