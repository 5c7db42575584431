"""Pictures that travel with saved items: in an account's file, and to a colleague."""

import base64
import io
from functools import partial

from django.utils.translation import gettext
from PIL import Image

from generators.entries.faces import photo_codes
from generators.refusal import Refusal
from puzzlesite.accounts.models import Teacher
from puzzlesite.pictures.cleaning import SIDE
from puzzlesite.pictures.models import Picture, code_of, keep_picture, mark_in_use, require_room
from puzzlesite.register import Attachment, Loading, Step
from puzzlesite.saved.models import Saved, items_where


class Pictures(Attachment):
    def copy(self, item: Saved, twin: Saved) -> None:
        """A colleague gets pictures of her own, which stay when the first owner's account goes."""
        if twin.owner_id != item.owner_id:
            for picture in Picture.objects.filter(
                owner=item.owner, code__in=photo_codes(item.texts)
            ).iterator():
                keep_picture(twin.owner, bytes(picture.jpeg), (picture.width, picture.height))
            mark_in_use(item.texts)


def export(teacher: Teacher) -> dict[str, str]:
    entries = (text for item in items_where(owner=teacher, deleted=None) for text in item.texts)
    found = Picture.objects.filter(code__in=photo_codes(entries)).order_by("code")
    return {picture.code: base64.b64encode(picture.jpeg).decode() for picture in found.iterator()}


def read(loading: Loading, pictures: dict[str, str]) -> list[Step]:
    teacher, new_bytes = loading.teacher, 0
    hers = set(Picture.objects.filter(owner=teacher).values_list("code", flat=True))
    steps: list[Step] = []
    for code, encoded in pictures.items():
        jpeg = base64.b64decode(encoded)
        with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
            if image.mode != "RGB" or max(image.size) > SIDE or code_of(jpeg) != code:
                raise Refusal("file", gettext("One of its pictures has been changed."))
            steps.append(partial(_load_picture, teacher, encoded, image.size))
        new_bytes += 0 if code in hers else len(jpeg)
    if new_bytes:
        require_room(teacher, new_bytes)
    return steps


def _load_picture(teacher: Teacher, encoded: str, size: tuple[int, int]) -> None:
    """Decodes it again, so that a whole quota is never in memory twice."""
    code = keep_picture(teacher, base64.b64decode(encoded), size)
    Picture.objects.filter(owner=teacher, code=code).update(in_use=True)
