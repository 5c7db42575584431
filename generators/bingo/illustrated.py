"""An entry can start with one of the teacher's own pictures, written as [picture:CODE]."""

import re
from collections.abc import Iterable

from generators.translation import gettext

MAX_PICTURES = 100
CODE_LENGTH = 16
_MARK = re.compile(rf"\[picture:([0-9a-f]{{{CODE_LENGTH}}})\] ?")


def with_picture(code: str, caption: str) -> str:
    return f"[picture:{code}] {caption}".strip()


def split_picture(entry: str) -> tuple[str, str]:
    """The picture's code, or a blank, and the rest of the entry."""
    found = _MARK.match(entry)
    return (found[1], entry[found.end() :]) if found else ("", entry)


def in_words(entry: str) -> str:
    return split_picture(entry)[1] or gettext("a picture")


def picture_codes(entries: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(code for entry in entries if (code := split_picture(entry)[0])))
