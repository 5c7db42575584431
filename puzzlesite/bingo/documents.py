"""The pages of a draw or a class set."""

from collections.abc import Sequence
from dataclasses import replace

from django.http import HttpRequest
from django.urls import reverse

from generators.printing import Document, bingo_document
from puzzlesite.bingo.models import ClassSet, Draw


def calling_link(request: HttpRequest, draw: Draw, round: int = 1) -> str:
    """What a caller sheet's QR code opens."""
    return request.build_absolute_uri(reverse("games:start", args=[draw.code])) + f"?round={round}" * (
        round > 1
    )


def draw_document(request: HttpRequest, draw: Draw) -> Document:
    return bingo_document(draw.recipe, draw.look, draw.cards(), link=calling_link(request, draw))


def caller_document(request: HttpRequest, draw: Draw, round: int) -> Document:
    look = replace(draw.look, caller_sheet=True, per_page=1)
    return bingo_document(draw.recipe, look, [], round=round, link=calling_link(request, draw, round))


def set_document(
    request: HttpRequest, item: ClassSet, numbers: Sequence[int] | None, **look: object
) -> Document:
    draw = item.draw
    chosen = replace(draw.look, **look)  # type: ignore[arg-type]
    return bingo_document(
        draw.recipe, chosen, item.cards(numbers), link=calling_link(request, draw), names=item.pupils
    )
