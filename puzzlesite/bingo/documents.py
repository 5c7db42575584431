"""A draw's pages."""

from functools import lru_cache

from django.http import HttpRequest

from generators.bingo import deal
from generators.printing import Document, bingo_document
from puzzlesite.bingo.models import Draw

# Paging, and changing the look, reuse the deal.
cards_of = lru_cache(maxsize=32)(deal)


def draw_document(request: HttpRequest, draw: Draw) -> Document:
    link = request.build_absolute_uri(draw.get_absolute_url())
    return bingo_document(draw.recipe, draw.look, cards_of(draw.recipe), link=link)
