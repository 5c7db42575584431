from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from generators.bingo.calls import MAX_ROUND
from generators.refusal import Refusal
from puzzlesite import limits, paper
from puzzlesite.bingo.documents import caller_document
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.bingo.pattern_pictures import as_chosen, chooser
from puzzlesite.games import access, presses, screen
from puzzlesite.games.models import Game
from puzzlesite.network import public_link
from puzzlesite.saved.access import owned


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, code: str) -> HttpResponse:
    """Scanning a QR code only shows the button, so a link preview or a curious camera begins nothing."""
    draw, round = get_object_or_404(Draw, code=code), _round(request)
    if request.method == "POST":
        limits.spend(request)
        return redirect(access.begin(request, draw, round))
    return render(request, "games/start.html", {"draw": draw, "round": round})


@require_safe
def round_sheet(request: HttpRequest, code: str) -> HttpResponse:
    return _sheet(request, get_object_or_404(Draw, code=code), _round(request))


@owned(ClassSet, "POST")
def start_set(request: HttpRequest, item: ClassSet) -> HttpResponse:
    round = presses.next_round(item) if "new_round" in request.POST else 1
    return redirect(access.begin(request, item.draw, round, item))


@access.controls("GET")
def caller(request: HttpRequest, game: Game) -> HttpResponse:
    return _caller_page(request, game)


@access.controls("GET")
def stage(request: HttpRequest, game: Game) -> HttpResponse:
    if request.GET.get("seen") == f"{game.revision}.{int(game.auto_calling)}":
        return HttpResponse(status=204)
    return render(request, "games/stage.html", _stage(request, game))


@access.controls("POST")
def press(request: HttpRequest, game: Game) -> HttpResponse:
    limits.spend(request, "press")
    refusal = None
    try:
        game = presses.press(game, request.POST.get("action", ""), request.POST.dict())
    except Refusal as error:
        refusal = Refusal("ending", error.message) if error.field == "target" else error
    if "HX-Request" not in request.headers:
        return _caller_page(request, game, refusal) if refusal else redirect(game)
    context = _stage(request, game) | {"refusal": refusal, "oob": True}
    return render(request, "games/pressed.html", context, status=422 if refusal else 200)


@access.controls("GET")
def standings(request: HttpRequest, game: Game) -> HttpResponse:
    return render(request, "games/standings.html", screen.standings(game))


@access.controls("GET")
def second_screen(request: HttpRequest, game: Game) -> HttpResponse:
    return render(
        request, "games/second_screen.html", {"game": game} | _scannable(access.pairing_link(request, game))
    )


@access.controls("GET")
def sheet(request: HttpRequest, game: Game) -> HttpResponse:
    return _sheet(request, game.draw, game.round)


def _caller_page(request: HttpRequest, game: Game, refusal: Refusal | None = None) -> HttpResponse:
    grid = game.draw.recipe.grid
    context = _stage(request, game) | {
        "chooser": chooser(as_chosen(game.pattern, grid), grid),
        "refusal": refusal,
    }
    return render(request, "games/caller.html", context, status=422 if refusal else 200)


def _stage(request: HttpRequest, game: Game) -> dict[str, Any]:
    context = screen.stage(game)
    if game.joinable_code and not game.locked:
        address = public_link(request, reverse("games:join")).partition("//")[2].rstrip("/")
        link = public_link(request, reverse("games:join_with", args=[game.joinable_code]))
        context["joining"] = {"address": address} | _scannable(link)
    return context


@lru_cache(maxsize=128)
def _scannable(link: str) -> dict[str, Any]:
    qr = segno.make_qr(link).svg_inline(omitsize=True, border=2, light="#fff")
    return {"link": link, "qr": qr, "local": urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")}


def _sheet(request: HttpRequest, draw: Draw, round: int) -> HttpResponse:
    name = paper.file_name(draw.look.heading, draw.recipe.set_code, f"round {round}")
    return paper.pdf_download(request, caller_document(request, draw, round), name)


def _round(request: HttpRequest) -> int:
    typed = request.GET.get("round", "1")
    if not (typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= MAX_ROUND):
        raise Http404
    return int(typed)
