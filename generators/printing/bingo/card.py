"""The design of one bingo card."""

import math
from bisect import insort
from collections.abc import Iterator, Mapping
from functools import cached_property

from generators.bingo import Card, Recipe
from generators.entries.faces import Face, face_of
from generators.printing.bingo.look import BingoLook
from generators.printing.document import GREY, Box, Figure, Path, Placed, Shape, Table, polygon, rectangle
from generators.printing.faces.lettering import Lettering
from generators.printing.furniture import grid_lines, name_blank, name_line, title_band
from generators.printing.images import Photo
from generators.printing.look import LARGE_PRINT
from generators.printing.text.fitting import SMALLEST_WHOLE_WORD, surely_fits, write
from generators.text import listed
from generators.translation import gettext

# How many entries are measured to choose a size, so that a long list previews as quickly as a short one.
_MEASURED = 80


class CardDesign:
    """A set's cards in a space of one size. Each entry is fitted once, and placed wherever it is dealt."""

    def __init__(self, recipe: Recipe, look: BingoLook, space: Box, photos: Mapping[str, Photo]) -> None:
        self._recipe, self._look, layout = recipe, look, recipe.format.layout
        self._faces = [face_of(entry) for entry in recipe.entries]
        self._longest_word = {entry: max(map(len, entry.split()), default=0) for entry in recipe.entries}
        width, height, large = space.width, space.height, look.style == LARGE_PRINT
        self.lettering = Lettering(look.language, photos)
        # Grows more slowly than the card does, so that big cards give their room to the squares.
        self._unit = unit = (min(width, 0.8 * height) / 246) ** 0.72
        heights = [
            (24 if large else 36) * unit,
            26 * unit if look.name_line else 7 * unit,
            28 * unit if recipe.format.headings else 0,
        ]
        footer = 19 * unit
        grid_height = min(height - sum(heights) - footer, width * (1.5 if large else 1.12))
        y = (height - sum(heights) - grid_height - footer) / 2
        boxes = []
        for part in (*heights, grid_height, footer):
            boxes.append(Box(0, y, width, part))
            y += part
        self._title, name, self._headings, self._grid, footer_box = boxes
        self._name = name.inset(2 * unit, 2 * unit)
        self._footer = Box(2 * unit, footer_box.y + 4 * unit, width - 4 * unit, footer - 4 * unit)

        self._square = Box(0, 0, width / layout.columns, grid_height / layout.rows)
        padding = 0.05 if large else 0.065
        self._room = self._square.inset(self._square.width * padding, self._square.height * padding)
        self._corners = [
            (column * self._square.width, self._grid.y + row * self._square.height)
            for row, column in layout.positions
        ]
        # Large print gives up evenness, so that every entry is as large as its square allows.
        self._size = min(self._room.width, self._room.height) * 0.8 if large else self._even_size()
        self._numbering = gettext("Card {number}")

    # The print check draws no card, so it needs neither of these.
    @cached_property
    def _blank(self) -> Figure:
        return Figure(self._blank_card())

    @cached_property
    def _entries(self) -> dict[str | None, Figure]:
        return {None: Figure(self._free_label())}

    def place(self, card: Card, x: float, y: float, name: str = "") -> list[Placed]:
        figures = self._entries
        for entry in card.squares:
            if entry is not None and entry not in figures:
                figures[entry] = Figure(self.lettering.square(face_of(entry), self._room, self._size))
        own = [
            *write(
                self._numbering.format(number=card.number),
                self._footer,
                12 * self._unit,
                bold=True,
                align=0,
            )
        ]
        if name:
            own += write(
                name,
                name_blank(self._name),
                14 * self._unit,
                bold=True,
                align=0,
                language=self._look.language,
            )
        return [
            (self._blank, x, y),
            *[(figures[s], x + dx, y + dy) for s, (dx, dy) in zip(card.squares, self._corners, strict=True)],
            (Figure(own), x, y),
        ]

    def table(self, card: Card, name: str = "") -> Table:
        free = self._look.free_label or gettext("Free square")
        rows = [[face_of(square).alternative_text if square else free for square in row] for row in card.rows]
        caption = gettext("{title}, card {number}, set {code}").format(
            title=self._look.heading, number=card.number, code=self._recipe.set_code
        )
        return Table(f"{caption}, {name}" if name else caption, rows)

    def text_size(self, face: Face) -> float | None:
        fitted = self.lettering.words(face, self._room, self._size)
        return fitted.size if fitted else None

    def smallest(self) -> tuple[float, Face] | None:
        """The smallest text in any square, and its face. Long words come first, so most others need no fitting."""
        found = None
        for face in sorted(self._faces, key=lambda face: -self._longest_word[face.entry]):
            if found and self._surely_reaches(face, found[0]):
                continue
            if (size := self.text_size(face)) and (not found or size < found[0]):
                found = size, face
        return found

    def notices(self) -> Iterator[str]:
        # No word of eight letters is too wide for a line, even at four cards to a page.
        long = (face for face in self._faces if self._longest_word[face.entry] > 8)
        doubtful = (face for face in long if not self._surely_reaches(face, SMALLEST_WHOLE_WORD))
        fitted = ((face, self.lettering.words(face, self._room, self._size)) for face in doubtful)
        if split := [face.alternative_text for face, words in fitted if words and words.splits_a_word]:
            yield (
                gettext(
                    "Too long for a square, so split across lines: {split}. Fewer cards "
                    "per page or a smaller grid gives more room."
                ).format(split=listed(split, 5))
            )
        if gone := [face.alternative_text for face in self._faces if self.lettering.lacks_photo(face)]:
            yield gettext("These pictures are not on this site, so only their captions print: {gone}").format(
                gone=listed(gone, 5)
            )

    def _surely_reaches(self, face: Face, size: float) -> bool:
        return not face.photo and surely_fits(face.text, self._room.width, self._room.height, size)

    def _even_size(self) -> float:
        """The size that four entries in five can reach. The rest shrink, and none is drawn larger."""
        side = min(self._square.width, self._square.height)
        measured = self._faces[:: math.ceil(len(self._faces) / _MEASURED)]
        worded = [face for face in measured if not self.lettering.picture(face)] or measured
        worded = [face for face in worded if self.lettering.caption(face)]
        # Long entries come first, so most others are seen to be larger than the answer without being fitted.
        place, sizes = len(worded) // 5, list[float]()
        for face in sorted(worded, key=self._letters_to_a_line, reverse=True):
            if len(sizes) > place and self._surely_reaches(face, sizes[place]):
                continue
            if words := self.lettering.words(face, self._room, side / 2):
                insort(sizes, words.size)
        return max(sizes[place] if sizes else 0, side / 6)

    def _letters_to_a_line(self, face: Face) -> float:
        """Roughly, for a square that takes three lines."""
        return max(self._longest_word[face.entry], len(face.entry) / 3)

    def _blank_card(self) -> Iterator[Shape]:
        look, unit, palette = self._look, self._unit, self._look.palette
        yield from title_band(look.heading, self._title, palette, look.language)
        if look.name_line:
            yield from name_line(self._name)
        format = self._recipe.format
        for column, letter in enumerate(format.headings):
            box = self._headings._replace(x=column * self._square.width, width=self._square.width)
            yield from write(letter, box, 25 * unit, bold=True, colour=palette.ink)
        if format.free_square is not None and palette.tint:
            x, y = self._corners[format.free_square]
            yield Path(rectangle(self._square._replace(x=x, y=y)), fill=palette.tint)
        ink = 1 if palette.tint else 0.6
        yield Path(grid_lines(self._grid, *format.layout), stroke=palette.ink, weight=0.7 * unit * ink)
        yield Path(rectangle(self._grid, 5 * unit), stroke=palette.ink, weight=1.5 * unit * ink)
        yield from write(
            gettext("Set {code}").format(code=self._recipe.set_code),
            self._footer,
            8 * unit,
            colour=GREY,
            align=1,
        )

    def _free_label(self) -> Iterator[Shape]:
        label, palette, room = self._look.free_label, self._look.palette, self._room
        side = min(room.width, room.height)
        middle = self._square.width / 2, self._square.height / 2
        # A child who cannot read would take our star for the list's own.
        starred = not any(entry.startswith(("⭐", "🌟")) for entry in self._recipe.entries)
        if starred and not label:
            yield self._star(*middle, side * 0.34)
        elif starred and len(label) <= 8:
            yield self._star(middle[0], middle[1] - side * 0.15, side * 0.2)
            below = Box(room.x, middle[1] + side * 0.065, room.width, side * 0.36)
            yield from write(
                label, below, side * 0.24, bold=True, colour=palette.ink, language=self._look.language
            )
        else:
            yield from write(
                label, room, side * 0.24, bold=True, colour=palette.ink, language=self._look.language
            )

    def _star(self, x: float, y: float, radius: float) -> Path:
        palette = self._look.palette
        turns = [(point * math.pi / 5, radius * (0.46 if point % 2 else 1)) for point in range(10)]
        points = [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in turns]
        return Path(polygon(points), fill=palette.tint and palette.ink, stroke=palette.ink, weight=0.8)
