"""Pictures on a page: colour emoji, painted from their font, and a teacher's photos."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image

from generators.printing.text.fonts import emoji_font

# An emoji is a square as wide as its advance, reaching this far below the baseline. Both are in ems.
EMOJI_SIDE = 1275 / 1024
EMOJI_DROP = 288 / 1024
# 300 dots an inch up to 1.7 inches. Larger would take 75 emoji past 3 MB, and they are smooth shapes.
EMOJI_PIXELS = (128, 256, 384, 512)


class Emoji(NamedTuple):
    glyph: int
    pixels: int

    @classmethod
    def for_size(cls, glyph: int, points: float) -> "Emoji":
        return cls(glyph, next((p for p in EMOJI_PIXELS if p >= points / 72 * 300), EMOJI_PIXELS[-1]))


@dataclass(frozen=True, eq=False)
class Photo:
    """`jpeg` fetches the RGB file, and is called only when a PDF needs it."""

    code: str
    width: int
    height: int
    jpeg: Callable[[], bytes]


@lru_cache(maxsize=512)
def emoji_png(emoji: Emoji) -> bytes:
    return _saved(_painted(emoji), "PNG")


@lru_cache(maxsize=512)
def emoji_jpeg_and_mask(emoji: Emoji) -> tuple[bytes, bytes]:
    """PDF keeps colour and transparency apart. As JPEG, the colour is a third of the size."""
    image = _painted(emoji)
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return _saved(on_white, "JPEG", quality=82, optimize=True), image.getchannel("A").tobytes()


def _painted(emoji: Emoji) -> Image.Image:
    font, side = emoji_font(), emoji.pixels
    scale = side / (EMOJI_SIDE * font.units)
    paint = hb.RasterPaint()
    paint.transform = (scale, 0, 0, scale, 0, side * EMOJI_DROP / EMOJI_SIDE)
    paint.extents = hb.RasterExtents(0, 0, side, side, 4 * side)
    paint.paint_glyph(font.shaper, emoji.glyph)
    # HarfBuzz gives premultiplied BGRA, bottom row first.
    return Image.frombytes("RGBA", (side, side), paint.render().buffer, "raw", "BGRa", 0, -1)


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
