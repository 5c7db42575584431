"""Real cards and puzzles for the home page and the guides, made by the code that makes a teacher's."""

from functools import cache
from typing import Any

from django.utils.translation import gettext

from generators import numbersearch
from generators.bingo import Recipe, deal, read_entries
from generators.printing import BingoLook, Document, SearchLook, bingo_document, search_document, to_svg
from generators.printing.output.svg import Svg
from puzzlesite.editor.preview import picture_address
from themes.sample import ANIMALS, FARM_PICTURES


@cache
def cards() -> list[Svg]:
    """One on each grid: pictures, words and numbers."""
    return [
        _card(gettext("On the farm"), "sunset", entries=read_entries(FARM_PICTURES).entries, grid=3),
        _card(gettext("Animal bingo"), "teal", entries=read_entries(ANIMALS).entries, grid=4),
        _card(gettext("Family night"), "violet", numbers=True),
    ]


@cache
def search() -> Svg:
    """A sheet, and then its key."""
    recipe = numbersearch.Recipe(seed="welcome", size=10, directions="diagonal")
    look = SearchLook(title=gettext("Seven times table"), style="berry", key=True)
    return _drawn(search_document(recipe, look, numbersearch.build(recipe)), "search")


def _card(title: str, style: str, **chosen: Any) -> Svg:
    recipe = Recipe(seed="welcome", cards=1, **chosen)
    return _drawn(bingo_document(recipe, BingoLook(title=title, style=style), deal(recipe)), style)


def _drawn(document: Document, prefix: str) -> Svg:
    return to_svg(document, prefix=prefix, address=picture_address)
