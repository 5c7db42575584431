from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from generators import numbersearch
from generators.bingo import Recipe, deal, read_entries
from generators.printing import BingoLook, SearchLook, bingo_document, search_document, to_svg
from generators.printing.svg import Svg
from themes.sample import ANIMALS


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.html", _examples())


@cache
def _examples() -> dict[str, Svg]:
    recipe = Recipe(seed="welcome", entries=read_entries(ANIMALS).entries, grid=4, cards=1)
    cards = bingo_document(recipe, BingoLook(title=gettext("Animal bingo")), deal(recipe))
    table = numbersearch.Recipe(seed="welcome", size=10, directions="diagonal")
    search = search_document(
        table, SearchLook(title=gettext("Seven times table"), style="sunset"), numbersearch.build(table)
    )
    return {"cards": to_svg(cards), "search": to_svg(search, prefix="s")}
