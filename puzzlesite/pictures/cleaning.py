"""From a photo as a phone saved it to a small, upright JPEG that says nothing about where it was taken."""

import io
import re
import threading
import warnings
from contextlib import suppress
from pathlib import PurePath
from typing import IO

from django.utils.translation import gettext
from PIL import Image, ImageCms, ImageOps

from generators.refusal import Refusal
from generators.text import shortened, tidy

MAX_BYTES = 15_000_000
MAX_PIXELS = 100_000_000
# 300 dots an inch across the largest square that a card has.
SIDE = 800

_CAMERA_NAME = re.compile(r"(?i)^(?:img|dsc|pxl|image|photo|screenshot|whatsapp)(?![a-z])|\d{5}")
# The largest PNG takes 400 MB to open.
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
        with _one_at_a_time, Image.open(file, formats=["JPEG", "PNG", "WEBP"]) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            small = _small_and_upright(image)
    except Image.DecompressionBombError:
        raise Refusal(
            "picture",
            gettext("A picture can be up to 100 megapixels, and {name} is larger.").format(name=name),
        ) from None
    except (OSError, ValueError, SyntaxError) as error:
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


def _small_and_upright(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    image.draft("RGB", (SIDE, SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # Sixteen-bit grey would otherwise be clipped to white.
        image = image.point(lambda value: value / 256).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((SIDE, SIDE))
    if profile:  # Phones shoot in a wider gamut, which looks dull when its profile is simply dropped.
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(
                image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True
            )
    return image.convert("RGBA")
