"""Everything that a teacher has saved, as one JSON file. Every release must load every earlier format."""

import json
from typing import IO

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.serializers.json import DjangoJSONEncoder
from django.db import DataError, IntegrityError, transaction
from django.utils.translation import gettext

from generators.refusal import Refusal
from puzzlesite import register
from puzzlesite.accounts.models import Teacher
from puzzlesite.accounts.packed_json import read_object
from puzzlesite.accounts.upgrades import UPGRADES

FORMAT = "puzzlesite-account"
# Room for a full quota of pictures, which grow by a third as text.
MAX_BYTES = 20_000_000 + settings.PICTURE_QUOTA * 4 // 3


def newest_version() -> int:
    return len(UPGRADES) + 1


def export(teacher: Teacher) -> bytes:
    parts = {part.key: part.export(teacher) for part in register.file_parts}
    archive = {"format": FORMAT, "version": newest_version()} | parts
    return json.dumps(archive, cls=DjangoJSONEncoder, ensure_ascii=False).encode()


def load(teacher: Teacher, file: IO[bytes]) -> tuple[int, int]:
    """Adds all of the file or none of it. Returns how many items were new, and how many were here already."""
    try:
        archive = read_object(file)
    except (ValueError, RecursionError):
        archive = None
    if not archive or archive.get("format") != FORMAT:
        raise Refusal("file", gettext("This is not a whole file from “Download my data”."))
    if archive.get("version") not in range(1, newest_version() + 1):
        raise Refusal(
            "file", gettext("This file is from a newer Puzzlesite: ask for this one to be upgraded.")
        )
    try:
        for version in range(archive["version"], newest_version()):
            archive = UPGRADES[version](archive)
        archive.setdefault("pictures", {})
        with transaction.atomic():
            added = [new for part in register.file_parts for new in part.load(teacher, archive[part.key])]
    except (
        ValueError,
        OSError,
        RecursionError,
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
