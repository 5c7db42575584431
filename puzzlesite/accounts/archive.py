"""Everything that a teacher has saved, as one JSON file. Every release must load every earlier format."""

import codecs
import io
import json
import shutil
from datetime import UTC, datetime
from typing import IO

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.serializers.json import DjangoJSONEncoder
from django.db import DataError, IntegrityError
from django.utils.translation import gettext

from generators.refusal import Refusal
from puzzlesite import register
from puzzlesite.accounts.models import Teacher
from puzzlesite.accounts.upgrades import UPGRADES, Archive
from puzzlesite.operations.turns import in_turns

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
    """Returns how many items were new, and how many were here already.

    The whole file is checked first, so a damaged one adds nothing. It is then saved in short turns. If those are cut
    off, each item is whole or missing, and loading the file again adds the missing ones.
    """
    steps = _checked_steps(teacher, file)
    try:
        added = [new for new in in_turns(steps, teacher.lock) if new is not None]
    except (Refusal, DataError, IntegrityError) as error:  # Her account may have changed since the check.
        stopped = gettext("Loading stopped part of the way. Load the file again: nothing is added twice.")
        raise Refusal("file", stopped + _cause(error)) from error
    return sum(added), len(added) - sum(added)


def moment(text: str) -> datetime:
    """A time in an account's file."""
    return datetime.fromisoformat(text).astimezone(UTC)


def _parsed(file: IO[bytes]) -> Archive:
    """Its items are left as JSON, to be parsed one at a time: all at once, they take several times the file's size."""
    encoding, utf8 = json.detect_encoding(file.read(4)), io.BytesIO()
    file.seek(0)
    shutil.copyfileobj(codecs.EncodedFile(file, "utf-8", encoding), utf8)
    parts = msgspec.json.decode(utf8.getvalue(), type=dict[str, msgspec.Raw])
    return {key: part if key == "items" else msgspec.json.decode(part) for key, part in parts.items()}


def _checked_steps(teacher: Teacher, file: IO[bytes]) -> list[register.Step]:
    try:
        archive = _parsed(file)
    except (ValueError, RecursionError):
        archive = {}
    if archive.get("format") != FORMAT:
        raise Refusal("file", gettext("This is not a whole file from “Download my data”."))
    if archive.get("version") not in range(1, newest_version() + 1):
        raise Refusal(
            "file", gettext("This file is from a newer Puzzlesite: ask for this one to be upgraded.")
        )
    try:
        archive["items"] = msgspec.json.decode(archive["items"], type=list[msgspec.Raw])
        for version in range(archive["version"], newest_version()):
            archive = UPGRADES[version](archive)
        archive.setdefault("pictures", {})
        loading = register.Loading(teacher)
        return [step for part in register.file_parts for step in part.read(loading, archive[part.key])]
    except (
        ValueError,
        OverflowError,
        OSError,
        RecursionError,
        TypeError,
        LookupError,
        AttributeError,
        ValidationError,
    ) as error:
        damaged = gettext("This file is damaged, so nothing was loaded.")
        raise Refusal("file", damaged + _cause(error)) from error


def _cause(error: Exception) -> str:
    return f" {error}" if isinstance(error, Refusal) else ""
