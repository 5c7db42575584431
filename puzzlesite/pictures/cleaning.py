"""From a photo as a phone saved it to a small, upright JPEG that says nothing about where it was taken."""

import io
import re
import threading
import warnings
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePath
from typing import IO, Any

from django.utils.translation import gettext
from PIL import ExifTags, Image, ImageCms, ImageOps

from generators.refusal import Refusal
from generators.text import shortened, tidy
from puzzlesite.pictures.decoding import jpeg, png, webp
from puzzlesite.pictures.decoding.scaling import TooLargeForItsKind

MAX_BYTES = 15_000_000
MAX_PIXELS = 100_000_000
# The most that a JPEG can have. Decoders take memory for each row and column, however few the pixels.
MAX_SIDE = 65_535
# 300 dots an inch across the largest square that a card has.
SIDE = 800

_CAMERA_NAME = re.compile(r"(?i)^(?:img|dsc|pxl|image|photo|screenshot|whatsapp)(?![a-z])|\d{5}")
# Some phones put further pictures in a JPEG, which Pillow then calls an MPO.
_SMALL_COPY: dict[str | None, Callable[[Any, IO[bytes], int], Image.Image]] = {
    "JPEG": jpeg.small_copy,
    "MPO": jpeg.small_copy,
    "PNG": png.small_copy,
    "WEBP": webp.small_copy,
}
# Each may take all of the memory that is allowed for decoding.
_one_at_a_time = threading.Lock()
warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # It starts below our own limit.


def cleaned(name: str, size: int, file: IO[bytes]) -> tuple[bytes, tuple[int, int]]:
    if size > MAX_BYTES:
        raise Refusal(
            "picture",
            gettext("A picture can be up to 15 MB, and {name} is {size:,.1f} MB.").format(
                name=name, size=size / 1000000.0
            ),
        )
    try:
        with _one_at_a_time:
            small = _small_and_upright(name, file)
    except TooLargeForItsKind as error:
        message = gettext(
            "{name} is too large for the way it was saved, which allows {limit} megapixels: make it smaller, "
            "or save it as an ordinary JPEG, not a progressive one."
        )
        raise Refusal("picture", message.format(name=name, limit=error.most_pixels // 1_000_000)) from None
    except Image.DecompressionBombError:
        raise Refusal(
            "picture",
            gettext("A picture can be up to 100 megapixels, and {name} is larger.").format(name=name),
        ) from None
    except Refusal:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, LookupError, ZeroDivisionError, zlib.error) as error:
        raise Refusal(
            "picture",
            gettext("{name} is not a whole JPEG, PNG or WebP picture: save it as one of those.").format(
                name=name
            ),
        ) from error
    # Pasted on to a new image, the pixels come without any of the old one's metadata.
    plain, out = Image.new("RGB", small.size, "white"), io.BytesIO()
    plain.paste(small, mask=small)
    plain.save(out, "JPEG", quality=85, optimize=True)
    return out.getvalue(), plain.size


def caption_from(name: str) -> str:
    stem = PurePath(name).stem
    return "" if _CAMERA_NAME.search(stem) else shortened(tidy(re.sub(r"[_|,;]", " ", stem)), 60)


def _small_and_upright(name: str, file: IO[bytes]) -> Image.Image:
    with Image.open(file, formats=["JPEG", "PNG", "WEBP"]) as image:
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        if max(image.size) > MAX_SIDE:
            message = gettext("A picture can be up to {limit:,} pixels long, and {name} is longer.")
            raise Refusal("picture", message.format(limit=MAX_SIDE, name=name))
        small = _SMALL_COPY[image.format](image, file, SIDE)
        # A PNG's own getexif would decode the whole picture.
        orientation = Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)
        profile = image.info.get("icc_profile")
    small.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(small, in_place=True)
    if profile:  # Phones shoot in a wider gamut, which looks dull when its profile is simply dropped.
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(
                small, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True
            )
    return small
