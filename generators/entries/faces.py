"""What an entry shows. Its text is its identity; this is the one place where that text is taken apart."""

import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from generators.entries.emoji import is_emoji
from generators.text import graphemes
from generators.translation import gettext

PHOTO_CODE_LENGTH = 16
_PHOTO_MARK = re.compile(rf"\[picture:([0-9a-f]{{{PHOTO_CODE_LENGTH}}})\] ?")


@dataclass(frozen=True)
class Face:
    """Words alone, or a picture with any words as its caption. The picture is `emoji` or a `photo`'s code."""

    entry: str
    words: str
    emoji: str = ""
    photo: str = ""

    @property
    def text(self) -> str:
        """All that can be set as type, which includes emoji."""
        return self.words if self.photo else self.entry

    @property
    def photo_mark(self) -> str:
        """What goes before `text` to make the entry again."""
        return photo_entry(self.photo, "") if self.photo else ""

    @property
    def alternative_text(self) -> str:
        return self.text or gettext("a picture")

    @property
    def speech(self) -> str:
        """What a voice says: "🐙 octopus" is one octopus, not two."""
        return self.words if self.words[:1].isalpha() else self.text


@lru_cache(maxsize=8192)
def face_of(entry: str) -> Face:
    if mark := _PHOTO_MARK.match(entry):
        return Face(entry, entry[mark.end() :], photo=mark[1])
    if entry.isascii() or not is_emoji(graphemes(entry[:32])[0]):
        return Face(entry, entry)
    emoji = "".join(itertools.takewhile(lambda piece: is_emoji(piece) or piece == " ", graphemes(entry)))
    caption = entry[len(emoji) :]
    if any(map(is_emoji, graphemes(caption))):  # "🍎 + 🍎" is a sum, not an apple with a caption.
        return Face(entry, entry)
    return Face(entry, caption, emoji=emoji.strip())


def photo_entry(code: str, caption: str) -> str:
    return f"[picture:{code}] {caption}".strip()


def photo_codes(entries: Iterable[str]) -> list[str]:
    """The photos that these entries show, each once."""
    return list(dict.fromkeys(mark[1] for mark in map(_PHOTO_MARK.match, entries) if mark))
