"""JPEG, which libjpeg can decode at an eighth of its size."""

import io
from typing import IO

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from puzzlesite.pictures.decoding.scaling import fitted, require_room, scaled_down, strips_of

_START_OF_SCAN = b"\xff\xda"


def small_copy(image: JpegImageFile, file: IO[bytes], side: int) -> Image.Image:
    if image.info.get("progressive") or _colours_in_first_scan(file) < image.layers:
        # No row is finished until the last scan, so libjpeg keeps two bytes for every sample.
        across, down = ([layer[axis] for layer in image.layer] for axis in (1, 2))
        samples = sum(a * d for a, d in zip(across, down, strict=True))
        require_room(image.size, 2 * samples / (max(across) * max(down)))
    image.draft("RGB", fitted(image.size, side))
    return scaled_down(strips_of(image, side), image.size, side)


def _colours_in_first_scan(file: IO[bytes]) -> int:
    """0 if the segments before it do not follow one another exactly."""
    file.seek(2)
    while len(header := file.read(4)) == 4 and header.startswith(b"\xff"):
        if header.startswith(_START_OF_SCAN):
            return int.from_bytes(file.read(1))
        file.seek(int.from_bytes(header[2:]) - 2, io.SEEK_CUR)
    return 0
