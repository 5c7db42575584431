"""Pictures in an account's file."""

import base64
import io
from collections.abc import Iterable

from django.utils.translation import gettext
from PIL import Image

from generators.bingo.illustrated import picture_codes
from generators.refusal import Refusal
from puzzlesite.accounts.models import Teacher
from puzzlesite.pictures.cleaning import SIDE
from puzzlesite.pictures.models import Picture, keep_picture


def export(entries: Iterable[str]) -> dict[str, str]:
    found = Picture.objects.filter(code__in=picture_codes(entries)).order_by("code")
    return {picture.code: base64.b64encode(picture.jpeg).decode() for picture in found.iterator()}


def load(teacher: Teacher, pictures: dict[str, str]) -> None:
    for code, encoded in pictures.items():
        jpeg = base64.b64decode(encoded)
        with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
            if (
                image.mode != "RGB"
                or max(image.size) > SIDE
                or keep_picture(teacher, jpeg, image.size) != code
            ):
                raise Refusal("file", gettext("One of its pictures has been changed."))
    Picture.objects.filter(owner=teacher, code__in=list(pictures)).update(in_use=True)
