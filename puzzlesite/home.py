from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from generators.bingo import Recipe, deal, read_entries
from generators.printing import BingoLook, bingo_document, to_svg
from generators.printing.svg import Svg
from themes.sample import ANIMALS


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.html", _examples())


@cache
def _examples() -> dict[str, Svg]:
    recipe = Recipe(seed="welcome", entries=read_entries(ANIMALS).entries, grid=4, cards=1)
    return {"cards": to_svg(bingo_document(recipe, BingoLook(title="Animal bingo"), deal(recipe)))}
