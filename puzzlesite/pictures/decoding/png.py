"""PNG. Pillow decodes only whole pictures, so one that is too large is given to it as a series of short ones."""

import struct
import zlib
from collections.abc import Iterator
from typing import IO

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from puzzlesite.pictures.decoding.scaling import (
    TooLargeForItsKind,
    require_room,
    scaled_down,
    strip_height,
    strips_of,
)

_BYTES_A_PIXEL = {"1": 1, "L": 1, "P": 1, "I;16": 2}  # Pillow uses four for any other mode.
_SCALING_MEMORY = 22_000_000
_SIGNATURE_LENGTH = 8
_NO_FILTER = b"\0"


def small_copy(image: PngImageFile, file: IO[bytes], side: int) -> Image.Image:
    try:
        require_room(image.size, _BYTES_A_PIXEL.get(image.mode, 4), _SCALING_MEMORY)
        strips = strips_of(image, side)
    except TooLargeForItsKind:
        # An interlaced file has no rows until its end, and Pillow cannot give back a row of sixteen-bit colour.
        if image.info.get("interlace") or image.tile[0].args != image.mode:
            raise
        strips = decoded_strips(image, file, strip_height(image.size, side))
    return scaled_down(strips, image.size, side)


def decoded_strips(image: PngImageFile, file: IO[bytes], height: int) -> Iterator[Image.Image]:
    """A row may be stored as its difference from the one above, so each strip is decoded under the last one's end."""
    row_length = image.width * len(image.getbands())
    packed, unpacker, row_above = _pixel_data(file), zlib.decompressobj(), bytes(row_length)
    for top in range(0, image.height, height):
        count = min(height, image.height - top)
        rows = unpacker.decompress(packed, count * (len(_NO_FILTER) + row_length))
        packed = unpacker.unconsumed_tail
        if len(rows) < count * (len(_NO_FILTER) + row_length):
            raise ValueError("The picture ends early")
        stream = zlib.compress(_NO_FILTER + row_above + rows, 0)
        strip = Image.frombytes(image.mode, (image.width, count + 1), stream, "zip", image.mode)
        strip.info = image.info  # It may name a colour that is transparent.
        row_above = strip.crop((0, count, image.width, count + 1)).tobytes()
        yield strip.crop((0, 1, image.width, count + 1))


def _pixel_data(file: IO[bytes]) -> bytes:
    file.seek(_SIGNATURE_LENGTH)
    data = bytearray()
    while len(header := file.read(8)) == 8:
        length, kind = struct.unpack(">I4s", header)
        end = file.tell() + length + 4  # A checksum follows.
        if kind == b"IDAT":
            data += file.read(length)
        file.seek(end)
    return bytes(data)
