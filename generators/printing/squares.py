"""One entry in a space: words, a picture, or a picture with a caption."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from generators.bingo.illustrated import split_picture
from generators.printing.fitting import Fitted, fit
from generators.printing.fonts import graphemes, is_emoji
from generators.printing.page import Box, Image, Shape
from generators.printing.pictures import Photo

_CAPTION_SHARE = 0.27


class Parts(NamedTuple):
    picture: Photo | str | None  # A string is one or more emoji.
    words: str


@dataclass(frozen=True)
class Lettering:
    """How one set's entries are drawn."""

    language: str = ""
    photos: Mapping[str, Photo] = field(default_factory=dict)

    def parts(self, entry: str) -> Parts:
        code, words = split_picture(entry)
        if code:
            return Parts(self.photos.get(code), words or "?" * (code not in self.photos))
        if entry.isascii():
            return Parts(None, entry)
        pieces = graphemes(entry)
        emoji = "".join(itertools.takewhile(lambda piece: is_emoji(piece) or piece == " ", pieces))
        rest = entry[len(emoji) :]
        # "🍎 + 🍎" is a sum, not an apple with a caption.
        return (
            Parts(None, entry)
            if not emoji or any(map(is_emoji, graphemes(rest)))
            else Parts(emoji.strip(), rest)
        )

    def words(self, entry: str, room: Box, largest: float) -> Fitted | None:
        """The entry's text as it fits a square, if it has any."""
        picture, words = self.parts(entry)
        if not words:
            return None
        height = room.height * (_CAPTION_SHARE * (1 + 0.5 * (len(words) > 14)) if picture else 1)
        return fit(
            words,
            room.width,
            height,
            min(largest, room.height / 5) if picture else largest,
            language=self.language,
        )

    def square(self, entry: str, room: Box, largest: float) -> Iterator[Shape]:
        picture, fitted = self.parts(entry).picture, self.words(entry, room, largest)
        # Captions of one line share one height, so that a card's pictures are all the same size.
        below = 0.0 if not fitted else max(fitted.height, room.height * 0.23) if picture else room.height
        if fitted:
            yield from fitted.within(Box(room.x, room.bottom - below, room.width, below))
        yield from _picture(picture, room._replace(height=room.height - below))

    def row(self, entry: str, room: Box, largest: float, bold: bool = False) -> Iterator[Shape]:
        """For a list, where a photo goes beside its caption and an emoji is part of the text."""
        picture, words = self.parts(entry)
        if isinstance(picture, Photo):
            yield from _picture(picture, room._replace(width=room.height).inset(0, 1.5))
            room = room._replace(x=room.x + room.height + 5, width=max(10, room.width - room.height - 5))
        text = entry if isinstance(picture, str) else words
        yield from fit(
            text, room.width, room.height, largest if words else room.height, bold, self.language
        ).within(room, align=0)


def _picture(picture: Photo | str | None, room: Box) -> Iterator[Shape]:
    if isinstance(picture, str):
        yield from fit(picture, room.width, room.height, room.height).within(room)
    elif picture:
        scale = min(room.width / picture.width, room.height / picture.height)
        yield Image(
            picture,
            room.inset((room.width - scale * picture.width) / 2, (room.height - scale * picture.height) / 2),
        )
