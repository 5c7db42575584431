"""Everything that a teacher has saved, as one JSON file. Every release must load every earlier format."""

import json
from datetime import UTC, datetime

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.serializers.json import DjangoJSONEncoder
from django.db import DataError, IntegrityError
from django.utils.translation import gettext

from generators.refusal import Refusal
from puzzlesite import register
from puzzlesite.accounts.models import Teacher
from puzzlesite.accounts.upgrades import UPGRADES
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


def load(teacher: Teacher, content: bytes) -> tuple[int, int]:
    """Returns how many items were new, and how many were here already.

    The whole file is checked first, so a damaged one adds nothing. It is then saved in short turns. If those are cut
    off, each item is whole or missing, and loading the file again adds the missing ones.
    """
    steps = _checked_steps(teacher, content)
    try:
        added = [new for new in in_turns(steps, teacher.lock) if new is not None]
    except (Refusal, DataError, IntegrityError) as error:  # Her account may have changed since the check.
        stopped = gettext("Loading stopped part of the way. Load the file again: nothing is added twice.")
        raise Refusal("file", stopped + _cause(error)) from error
    return sum(added), len(added) - sum(added)


def moment(text: str) -> datetime:
    """A time in an account's file."""
    return datetime.fromisoformat(text).astimezone(UTC)


def _checked_steps(teacher: Teacher, content: bytes) -> list[register.Step]:
    try:
        archive = json.loads(content)
    except (ValueError, RecursionError):
        archive = None
    if not isinstance(archive, dict) or archive.get("format") != FORMAT:
        raise Refusal("file", gettext("This is not a whole file from “Download my data”."))
    if archive.get("version") not in range(1, newest_version() + 1):
        raise Refusal(
            "file", gettext("This file is from a newer Puzzlesite: ask for this one to be upgraded.")
        )
    try:
        for version in range(archive["version"], newest_version()):
            archive = UPGRADES[version](archive)
        archive.setdefault("pictures", {})
        loading = register.Loading(teacher)
        return [step for part in register.file_parts for step in part.read(loading, archive[part.key])]
    except (
        ValueError,
        OverflowError,
        OSError,
        TypeError,
        LookupError,
        AttributeError,
        ValidationError,
    ) as error:
        damaged = gettext("This file is damaged, so nothing was loaded.")
        raise Refusal("file", damaged + _cause(error)) from error


def _cause(error: Exception) -> str:
    return f" {error}" if isinstance(error, Refusal) else ""
