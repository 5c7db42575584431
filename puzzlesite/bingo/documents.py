"""The pages of a draw or a class set."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from django.http import HttpResponse
from django.urls import reverse

from generators.bingo import Card
from generators.printing import Document, bingo_document, to_pdf
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.bingo.orders import BingoOrder
from puzzlesite.web import limits
from puzzlesite.web.downloads import attachment, file_name
from puzzlesite.web.links import public_link
from puzzlesite.web.requests import Request


@lru_cache(maxsize=8)
def _blank_cards(count: int) -> tuple[Card, ...]:
    return tuple(Card(number, ()) for number in range(1, count + 1))


def calling_link(request: Request, draw: Draw, round: int = 1) -> str:
    """What a caller sheet's QR code opens."""
    return public_link(request, reverse("games:start", args=[draw.code])) + f"?round={round}" * (round > 1)


def draw_order(request: Request, draw: Draw) -> BingoOrder:
    return BingoOrder(draw.recipe, draw.look, calling_link(request, draw))


def set_order(request: Request, item: ClassSet, numbers: list[int] | None, **look: Any) -> BingoOrder:
    order = draw_order(request, item.draw)
    return replace(
        order,
        look=replace(order.look, **look),
        numbers=numbers,
        names=tuple(item.pupils),
        owner_id=item.owner_id,
        squares=item.squares,
    )


def preview_document(request: Request, draw: Draw, page: int) -> Document:
    """A document in which only this page can be drawn. The other cards are blank, so 2,000 are as quick as 30."""
    count, per_page = draw.recipe.cards, draw.look.per_page
    cards = list(_blank_cards(count))
    start = (page - 1) * per_page
    if start >= count and not draw.look.caller_sheet:  # Past the end is the last page.
        start = (count - 1) // per_page * per_page
    cards[start : start + per_page] = draw.cards(range(start + 1, min(start + per_page, count) + 1))
    return bingo_document(draw.recipe, draw.look, cards, link=calling_link(request, draw), photos=draw.photos)


def caller_sheet_download(request: Request, draw: Draw, round: int) -> HttpResponse:
    limits.spend(request)
    look, link = replace(draw.look, caller_sheet=True, per_page=1), calling_link(request, draw, round)
    document = bingo_document(draw.recipe, look, [], round=round, link=link, photos=draw.photos)
    return attachment(to_pdf(document), file_name(look.heading, draw.recipe.set_code, f"round {round}"))
