"""The pages of a draw or a class set."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from generators.bingo import Card
from generators.bingo.recipe import MAX_CARDS
from generators.printing import Document, bingo_document
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.network import public_link
from puzzlesite.printjobs.orders import Order

_BLANKS = [Card(number, ()) for number in range(1, MAX_CARDS + 1)]


def calling_link(request: HttpRequest, draw: Draw, round: int = 1) -> str:
    """What a caller sheet's QR code opens."""
    return public_link(request, reverse("games:start", args=[draw.code])) + f"?round={round}" * (round > 1)


def draw_order(request: HttpRequest, draw: Draw) -> Order:
    return Order(draw.recipe, draw.look, calling_link(request, draw))


def set_order(request: HttpRequest, item: ClassSet, numbers: list[int] | None, **look: Any) -> Order:
    order = draw_order(request, item.draw)
    return replace(
        order,
        look=replace(order.look, **look),
        numbers=numbers,
        names=tuple(item.pupils),
        owner_id=item.owner_id,
    )


def preview_document(request: HttpRequest, draw: Draw, page: int) -> Document:
    """Only this page can be drawn. The other cards are left blank, so that 2,000 preview as quickly as 30."""
    count, per_page = draw.recipe.cards, draw.look.per_page
    cards = _BLANKS[:count]
    start = (page - 1) * per_page
    if start >= count and not draw.look.caller_sheet:  # Past the end is the last page.
        start = (count - 1) // per_page * per_page
    cards[start : start + per_page] = draw.cards(range(start + 1, min(start + per_page, count) + 1))
    return bingo_document(draw.recipe, draw.look, cards, link=calling_link(request, draw), photos=draw.photos)


def caller_document(request: HttpRequest, draw: Draw, round: int) -> Document:
    look = replace(draw.look, caller_sheet=True, per_page=1)
    return bingo_document(
        draw.recipe, look, [], round=round, link=calling_link(request, draw, round), photos=draw.photos
    )
