"""One face in a space: words, a picture, or a picture with a caption."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from generators.entries.faces import Face
from generators.printing.document import Box, Image, Shape
from generators.printing.images import Photo
from generators.printing.text.fitting import Fitted, fit

_CAPTION_SHARE = 0.27


@dataclass(frozen=True)
class Lettering:
    """How one set's entries are drawn."""

    language: str = ""
    photos: Mapping[str, Photo] = field(default_factory=dict)

    def lacks_photo(self, face: Face) -> bool:
        return bool(face.photo) and face.photo not in self.photos

    def picture(self, face: Face) -> Photo | str | None:
        """A string is one or more emoji."""
        return face.emoji or self.photos.get(face.photo)

    def caption(self, face: Face) -> str:
        return face.words or ("?" if self.lacks_photo(face) else "")

    def words(self, face: Face, room: Box, largest: float) -> Fitted | None:
        """The face's words as they fit a square, if it has any."""
        picture, words = self.picture(face), self.caption(face)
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

    def square(self, face: Face, room: Box, largest: float) -> Iterator[Shape]:
        picture, fitted = self.picture(face), self.words(face, room, largest)
        # Captions of one line share one height, so that a card's pictures are all the same size.
        below = 0.0 if not fitted else max(fitted.height, room.height * 0.23) if picture else room.height
        if fitted:
            yield from fitted.within(Box(room.x, room.bottom - below, room.width, below))
        yield from _picture(picture, room._replace(height=room.height - below))

    def row(self, face: Face, room: Box, largest: float, bold: bool = False) -> Iterator[Shape]:
        """A face in a list, where a photo goes beside its caption and an emoji is part of the text."""
        picture, words = self.picture(face), self.caption(face)
        if isinstance(picture, Photo):
            yield from _picture(picture, room._replace(width=room.height).inset(0, 1.5))
            room = room._replace(x=room.x + room.height + 5, width=max(10, room.width - room.height - 5))
        text = face.text or words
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
