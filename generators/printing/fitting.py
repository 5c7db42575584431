"""Wrapping and shrinking text until it is inside a box."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import regex

from generators.printing.fonts import graphemes
from generators.printing.page import BLACK, Box, Text
from generators.printing.shaping import ASCENT, DESCENT, Line, shape

# A word is split only when keeping it whole would take it below this size, in points.
SMALLEST_WHOLE_WORD = 5.0
# After a space, or after a hyphen or slash inside a word. Never inside -5, 1/2 or 10-12.
_BREAK = regex.compile(r"(?<= )|(?<=\p{L}{2}[-–—/])(?=\p{L}{2})")
_LEADING = ASCENT + DESCENT


@dataclass(frozen=True)
class Fitted:
    lines: tuple[Line, ...]
    size: float
    splits_a_word: bool = False

    @property
    def height(self) -> float:
        return self.size * sum(line.ascent + line.descent for line in self.lines)

    def within(self, box: Box, colour: str = BLACK, align: float = 0.5) -> Iterator[Text]:
        """The lines, centred down the box. `align` runs from 0, left, to 1, right."""
        y = box.y + (box.height - self.height) / 2
        for line in self.lines:
            y += line.ascent * self.size
            yield Text(line, box.x + (box.width - line.width * self.size) * align, y, self.size, colour)
            y += line.descent * self.size


@lru_cache(maxsize=8192)
def fit(text: str, width: float, height: float, largest: float, bold: bool = False) -> Fitted:
    """The text at the largest size, up to `largest`, at which it is wholly inside the box."""
    words = _BREAK.split(text)
    whole = _fit_pieces(words, width, height, largest, bold)
    if whole.size >= min(largest, SMALLEST_WHOLE_WORD):
        return whole
    for size in (1.4 * SMALLEST_WHOLE_WORD, SMALLEST_WHOLE_WORD, 0.6 * SMALLEST_WHOLE_WORD):
        pieces = [piece for word in words for piece in _split(word, width / size, bold)]
        split = _fit_pieces(pieces, width, height, largest, bold)
        if split.size >= 0.9 * size:
            break
    return Fitted(split.lines, split.size, True) if split.size > 1.15 * whole.size else whole


def write(
    text: str, box: Box, largest: float, *, bold: bool = False, colour: str = BLACK, align: float = 0.5
) -> Iterator[Text]:
    return fit(text, box.width, box.height, largest, bold).within(box, colour, align)


def _split(word: str, ems: float, bold: bool) -> list[str]:
    return graphemes(word) if shape(word.rstrip(), bold).width > ems else [word]


def _fit_pieces(pieces: Sequence[str], width: float, height: float, largest: float, bold: bool) -> Fitted:
    texts = ["".join(pieces)]
    if len(pieces) > 1 and shape(texts[0], bold).width * largest > width:
        texts = _best_wrap(pieces, width, height, largest, bold)
    lines = tuple(shape(text, bold) for text in texts)
    # The wrap was chosen from the pieces' widths; the size comes from the lines' true ink.
    widest = max(line.width for line in lines)
    tall = sum(line.ascent + line.descent for line in lines)
    return Fitted(lines, min(largest, height / tall, width / widest if widest else largest))


def _best_wrap(pieces: Sequence[str], width: float, height: float, largest: float, bold: bool) -> list[str]:
    space = shape(" ", bold).width
    widths = [(shape(piece.rstrip(), bold).width, space * piece.endswith(" ")) for piece in pieces]
    narrowest = max(max(ink for ink, _ in widths), width / largest)

    def starts(ems: float) -> list[int]:
        found, used = [0], 0.0
        for place, (ink, gap) in enumerate(widths):
            if used and used + ink > ems:
                found.append(place)
                used = 0.0
            used += ink + gap
        return found

    total = sum(ink + gap for ink, gap in widths)
    ems = _least(narrowest, total, lambda ems: len(starts(ems)) * _LEADING * width / ems <= height)
    # With the number of lines settled, make them as equal as they can be.
    count = len(starts(ems))
    breaks = starts(_least(total / count - space, ems, lambda ems: len(starts(ems)) <= count))
    return ["".join(pieces[a:b]).rstrip() for a, b in zip(breaks, [*breaks[1:], len(pieces)], strict=True)]


def _least(low: float, high: float, enough: Callable[[float], bool]) -> float:
    if enough(low):
        return low
    while high - low > 0.05:
        middle = (low + high) / 2
        low, high = (low, middle) if enough(middle) else (middle, high)
    return high
