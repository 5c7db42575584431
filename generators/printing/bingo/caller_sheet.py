"""The caller's sheet: every entry, numbered in call order, with a box to tick."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generators.bingo import Recipe, call_label, plan_name
from generators.bingo.patterns import example_way, pattern_name
from generators.entries.faces import Face, face_of
from generators.printing.bingo.game_terms import GameTerms
from generators.printing.bingo.look import BingoLook
from generators.printing.bingo.pattern_picture import pattern_picture
from generators.printing.document import GREY, Box, Figure, Page, Path, Shape, Table, rectangle, segment
from generators.printing.faces.lettering import Lettering
from generators.printing.furniture import qr_code
from generators.printing.images import Photo
from generators.printing.look import MARGIN
from generators.printing.text.fitting import write
from generators.printing.text.shaping import shape
from generators.translation import gettext

_HEADER = 92.0
_FOOTER = 22.0
_QR = 66.0
_PLAN_LINE = 22.0
_PATTERN_WIDTH = 108.0
_PICTURE = 36.0
_SIZE = 13.0
_SHORTEST_ROW = 21.0
_TALLEST_ROW = 34.0
_BEFORE_ENTRY = 48.0  # The tick box and the call's number.
_GUTTER = 14.0
_WIDEST_CALL = 190.0  # A longer one wraps.


class CallerSheet:
    def __init__(
        self,
        recipe: Recipe,
        look: BingoLook,
        calls: Sequence[str],
        round: int,
        link: str,
        page: Box,
        photos: Mapping[str, Photo],
        class_name: str,
        terms: GameTerms,
    ) -> None:
        self._class_name, self._terms = class_name, terms
        self._lettering = Lettering(look.language, photos=photos)
        self._recipe, self._look, self._round, self._link = recipe, look, round, link
        self._calls = [face_of(call_label(recipe, entry)) for entry in calls]
        self._area = area = page.inset(MARGIN + 10, MARGIN + 6)
        self._aim = gettext("Pattern: {name}").format(name=pattern_name(terms.pattern))
        self._plan = plan_name(recipe, round)
        if terms.differ_from_plan(recipe):
            self._plan = gettext("The game has changed, so it may not end as planned. {plan}").format(
                plan=self._plan
            )
        header = _HEADER + _PLAN_LINE * bool(self._plan)
        self._body = body = Box(area.x, area.y + header, area.width, area.height - header - _FOOTER)

        # Measuring only the longest few keeps long lists quick.
        longest = sorted((call.alternative_text for call in self._calls), key=len)[-5:]
        widest = max(shape(text).width for text in longest) * _SIZE
        widest += _TALLEST_ROW * bool(photos)
        wanted = min(widest, _WIDEST_CALL) + _BEFORE_ENTRY + _GUTTER
        most_columns = max(1, min(5, int((body.width + _GUTTER) / wanted)))
        self._answer_width = min(widest * 1.1, _WIDEST_CALL)
        if recipe.clues:
            widest = max(shape(clue).width for clue in sorted(recipe.clues, key=len)[-5:]) * _SIZE
            widest += self._answer_width + _GUTTER
            most_columns = max(1, int((body.width + _GUTTER) / (widest + _BEFORE_ENTRY + _GUTTER)))
        # A little too long only shrinks, which saves paper.
        wraps = 0.8 * widest > (body.width + _GUTTER) / most_columns - _BEFORE_ENTRY - _GUTTER
        most_rows = int(body.height / (_TALLEST_ROW if wraps or photos else _SHORTEST_ROW))

        self.page_count = math.ceil(len(calls) / (most_columns * most_rows))
        self._per_page = math.ceil(len(calls) / self.page_count)
        self._columns = min(most_columns, max(2, math.ceil(self._per_page / most_rows)))
        self._rows = math.ceil(self._per_page / self._columns)
        self._row_height = min(_TALLEST_ROW, body.height / self._rows)

    def label(self, index: int) -> str:
        label = gettext("Caller sheet {page} of {pages}") if self.page_count > 1 else gettext("Caller sheet")
        return label.format(page=index + 1, pages=self.page_count)

    def page(self, index: int) -> Page:
        start = index * self._per_page
        calls = list(enumerate(self._calls[start : start + self._per_page], start + 1))
        shapes = [*self._header(index), *self._footer()]
        for place, (number, call) in enumerate(calls):
            shapes += self._row(place, number, call)
        clues = self._recipe.clue_for
        rows = [(str(n), *filter(None, [clues.get(call.entry)]), call.alternative_text) for n, call in calls]
        caption = self._named(gettext("{label}, set {code}, round {round}"), index)
        return Page([(Figure(shapes), 0, 0)], [Table(f"{caption}. {self._aim}", rows)])

    def _named(self, text: str, index: int) -> str:
        return text.format(label=self.label(index), code=self._recipe.set_code, round=self._round)

    def _header(self, index: int) -> Iterator[Shape]:
        area, ink = self._area, self._look.palette.ink
        width = area.width - (_QR + 16 if self._link else 0)
        pattern = Box(area.x + width - _PATTERN_WIDTH, area.y, _PATTERN_WIDTH, 53)
        beside_pattern = pattern.x - area.x - 8
        yield from write(
            self._look.heading,
            Box(area.x, area.y, beside_pattern, 34),
            24,
            bold=True,
            colour=ink,
            align=0,
            language=self._look.language,
        )
        facts = self._named(gettext("{label} · Set {code} · Round {round}"), index)
        facts = " · ".join(filter(None, [facts, self._class_name]))
        yield from write(facts, Box(area.x, area.y + 35, beside_pattern, 20), 13, bold=True, align=0)
        yield from self._pattern(pattern)
        task = (
            gettext("Read out each clue; its answer is in bold.")
            if self._recipe.clues
            else gettext("Call down each column, ticking as you go.")
        )
        how = task + " " + gettext("Keep this sheet away from the players.")
        if self._plan:
            line = Box(area.x, area.y + 86, area.width, _PLAN_LINE)
            yield from write(self._plan, line, 11, bold=True, colour=ink, align=0)
        yield from write(how, Box(area.x, area.y + 55, width, 16), 10, colour=GREY, align=0)
        yield Path(segment(area.x, area.y + 80, area.right, area.y + 80), stroke=ink, weight=1.2)
        if self._link:
            yield from write(
                gettext("Scan to call on screen"),
                Box(area.right - _QR - 2, area.y + _QR + 2, _QR + 4, 9),
                7,
                colour=GREY,
            )
            yield qr_code(self._link, Box(area.right - _QR, area.y - 3, _QR, _QR))

    def _pattern(self, box: Box) -> Iterator[Shape]:
        layout, ink = self._recipe.format.layout, self._look.palette.ink
        picture = Box(box.x + (box.width - _PICTURE) / 2, box.y, _PICTURE, _PICTURE)
        yield from pattern_picture(example_way(self._terms.pattern, layout), layout, picture, ink)
        words = box._replace(y=picture.bottom + 2, height=box.height - _PICTURE - 2)
        yield from write(self._aim, words, 10, bold=True, colour=ink)

    def _footer(self) -> Iterator[Shape]:
        area = self._area
        half = Box(area.x, area.bottom - 14, area.width / 2 - 4, 14)
        yield from write(
            gettext("Seed: {seed}").format(seed=self._recipe.seed), half, 9, colour=GREY, align=0
        )
        if self._link:
            yield from write(self._link, half._replace(x=area.right - half.width), 9, colour=GREY, align=1)

    def _row(self, place: int, number: int, call: Face) -> Iterator[Shape]:
        column, row = divmod(place, self._rows)
        step = (self._body.width + _GUTTER) / self._columns
        box = Box(
            self._body.x + column * step,
            self._body.y + row * self._row_height,
            step - _GUTTER,
            self._row_height,
        )
        tick = Box(box.x, box.y + box.height / 2 - 5.5, 11, 11)
        yield Path(rectangle(tick, 2), stroke=self._look.palette.ink, weight=0.9)
        yield from write(f"{number}.", box._replace(x=box.x + 13, width=28), 10, colour=GREY, align=1)
        room = Box(box.x + _BEFORE_ENTRY, box.y + 1, box.width - _BEFORE_ENTRY, box.height - 2)
        if clue := self._recipe.clue_for.get(call.entry):
            clue_lettering = replace(
                self._lettering, language=self._look.clue_language or self._look.language
            )
            answer = room._replace(x=room.right - self._answer_width, width=self._answer_width)
            yield from clue_lettering.row(
                face_of(clue), room._replace(width=room.width - answer.width - _GUTTER), _SIZE - 1
            )
            yield from self._lettering.row(call, answer, _SIZE - 1, bold=True)
        else:
            yield from self._lettering.row(call, room, _SIZE)
        yield Path(segment(box.x, box.bottom, box.right, box.bottom), stroke="#cccccc", weight=0.4)
