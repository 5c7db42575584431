"""Tidying what a teacher types, and quoting it back in messages."""

import unicodedata
from collections.abc import Sequence

import regex

from generators.refusal import Refusal, require_length

# Spelled out, not taken from a Unicode category, so that a newer Unicode cannot change what a seed means.
_INVISIBLE = regex.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\ufeff\ufff9-\ufffc\ufffe\uffff]"
)
# Persian, Indic scripts and emoji need joiners; beside a space, an end or a Latin letter they are litter.
_STRAY_JOINERS = regex.compile(
    r"(?<=^|[\x20-\u024f])[\u200c\u200d]+|[\u200c\u200d]+(?=[\x21-\u024f])|\u200c+(?= |$)"
)
_UNREADABLE = regex.compile("[\x00\ud800-\udfff]")


def tidy(text: str) -> str:
    """One line of NFC text with single spaces and no stray invisible characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = _STRAY_JOINERS.sub("", " ".join(_INVISIBLE.sub("", text).split()))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def require_readable(field: str, what: str, text: str) -> None:
    if found := _UNREADABLE.search(text):
        cause = "a NUL character" if found[0] == "\0" else "a broken character"
        line = text.count("\n", 0, found.start()) + 1
        where = f" on line {line:,}" if "\n" in text else ""
        raise Refusal(field, f"{what} has {cause}{where}, which is not text; delete it or type it again.")


def tidy_field(field: str, what: str, text: str, limit: int) -> str:
    """A title, seed or label, tidied and within its limit."""
    require_readable(field, what, text)
    # Far past the limit, tidying would be slow and could not help.
    tidied = text if len(text) > 20 * limit else tidy(text)
    require_length(field, what, tidied, limit)
    return tidied


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def shortened(text: str, limit: int = 30) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def listed(items: Sequence[str], limit: int = 12) -> str:
    shown = ", ".join(shortened(item) for item in items[:limit])
    return shown if len(items) <= limit else f"{shown} and {len(items) - limit:,} more"
