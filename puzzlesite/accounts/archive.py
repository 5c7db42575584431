"""Everything that a teacher has saved, as one JSON file. Every release must load every earlier format."""

import json
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.serializers.json import DjangoJSONEncoder
from django.db import DataError, IntegrityError, transaction
from django.utils.translation import gettext

from generators.refusal import Refusal
from puzzlesite.accounts.models import Teacher
from puzzlesite.bingo.models import ClassSet
from puzzlesite.games import archive as games
from puzzlesite.pictures import archive as pictures
from puzzlesite.saved.models import Saved, kinds

FORMAT = "puzzlesite-account"
VERSION = 1
# Room for a full quota of pictures, which grow by a third as text.
MAX_BYTES = 20_000_000 + settings.PICTURE_QUOTA * 4 // 3


def export(teacher: Teacher) -> bytes:
    items, texts = [], list[str]()
    for saved in Saved.objects.filter(owner=teacher, deleted=None).order_by("created"):
        item = saved.whole
        common = {
            "kind": item.kind,
            "name": item.name,
            "class": item.class_name,
            "created": item.created.isoformat(),
        }
        played = games.export(item) if isinstance(item, ClassSet) else {}
        texts += item.texts
        items.append(common | item.contents() | played)
    archive = {"format": FORMAT, "version": VERSION, "items": items, "pictures": pictures.export(texts)}
    return json.dumps(archive, cls=DjangoJSONEncoder, ensure_ascii=False).encode()


def load(teacher: Teacher, content: bytes) -> tuple[int, int]:
    """Adds all of the file or none of it. Returns how many items were new, and how many were here already."""
    try:
        archive = json.loads(content)
    except (ValueError, RecursionError):
        archive = None
    if not isinstance(archive, dict) or archive.get("format") != FORMAT:
        raise Refusal("file", gettext("This is not a whole file from “Download my data”."))
    if archive.get("version") != VERSION:
        raise Refusal(
            "file", gettext("This file is from a newer Puzzlesite: ask for this one to be upgraded.")
        )
    try:
        with transaction.atomic():
            pictures.load(teacher, archive.get("pictures", {}))
            added = [_load_item(teacher, data) for data in archive["items"]]
    except (
        ValueError,
        OSError,
        TypeError,
        LookupError,
        AttributeError,
        ValidationError,
        DataError,
        IntegrityError,
    ) as error:
        cause = f" {error}" if isinstance(error, Refusal) else ""
        raise Refusal("file", gettext("This file is damaged, so nothing was loaded.") + cause) from error
    return sum(added), len(added) - sum(added)


def _load_item(teacher: Teacher, data: dict[str, Any]) -> bool:
    item = kinds()[data["kind"]](owner=teacher, created=data["created"])
    item.rename(data["name"], data["class"])
    item.load_contents(data)
    twins = Saved.objects.filter(
        owner=teacher, deleted=None, kind=data["kind"], name=item.name, created=item.created
    )
    if any(twin.whole.contents() == item.contents() for twin in twins):
        return False
    item.save()
    if isinstance(item, ClassSet):
        games.load(item, data)
    return True
