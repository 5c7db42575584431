"""What the formats share: the memory that a decoder may take, and scaling a picture down strip by strip."""

import math
from collections.abc import Iterable, Iterator

from PIL import Image

Size = tuple[int, int]

# The rest of a process takes 120 MB, and an upload then stays under 400 MB.
MOST_MEMORY = 262_000_000
_PIXELS_IN_A_STRIP = 500_000


class TooLargeForItsKind(Exception):
    """The decoder must hold this kind of picture whole, though an ordinary JPEG of the same size would do."""

    def __init__(self, most_pixels: int) -> None:
        self.most_pixels = most_pixels


def require_room(size: Size, bytes_a_pixel: float, spare: int = 0) -> None:
    """`spare` is for what the decoder holds besides the pixels."""
    if size[0] * size[1] > (most_pixels := int((MOST_MEMORY - spare) / bytes_a_pixel)):
        raise TooLargeForItsKind(most_pixels)


def fitted(size: Size, side: int) -> Size:
    scale = min(1, side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def strip_height(size: Size, side: int) -> int:
    """A whole number of the blocks that are averaged, so that no seam shows between strips."""
    block = _block(size, side)
    return block * max(1, _PIXELS_IN_A_STRIP // (size[0] * block))


def strips_of(image: Image.Image, side: int) -> Iterator[Image.Image]:
    height = strip_height(image.size, side)
    for top in range(0, image.height, height):
        yield image.crop((0, top, image.width, min(top + height, image.height)))


def scaled_down(strips: Iterable[Image.Image], size: Size, side: int) -> Image.Image:
    """In RGBA. Blocks of pixels are averaged down to at least twice `side`, and a finer filter does the rest."""
    block, top = _block(size, side), 0
    width, height = size[0] / block, size[1] / block
    # In RGBa, colours are weighted by their opacity, so an invisible one does not tint its neighbours.
    reduced = Image.new("RGBa", (math.ceil(width), math.ceil(height)))
    for strip in strips:
        if strip.mode.startswith("I"):  # Sixteen-bit grey would otherwise be clipped to white.
            strip = strip.point(lambda value: value / 256).convert("L")
        reduced.paste(strip.convert("RGBA").convert("RGBa").reduce(block), (0, top // block))
        top += strip.height
    return reduced.resize(fitted(size, side), box=(0, 0, width, height)).convert("RGBA")


def _block(size: Size, side: int) -> int:
    return max(1, max(size) // (2 * side))
