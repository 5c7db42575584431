from urllib.parse import urlsplit

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from generators.bingo.calls import MAX_ROUND
from generators.bingo.patterns import PATTERNS
from generators.refusal import Refusal
from puzzlesite import limits, paper
from puzzlesite.bingo.documents import caller_document
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.games import access, presses, screen
from puzzlesite.games.models import Game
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
    return render(request, "games/stage.html", screen.stage(game))


@access.controls("POST")
def press(request: HttpRequest, game: Game) -> HttpResponse:
    limits.spend(request, "press")
    refusal = None
    try:
        game = presses.press(game, request.POST.get("action", ""), request.POST.dict())
    except Refusal as error:
        refusal = error
    if "HX-Request" not in request.headers:
        return _caller_page(request, game, refusal) if refusal else redirect(game)
    context = screen.stage(game) | {"refusal": refusal, "oob": True}
    return render(request, "games/pressed.html", context, status=422 if refusal else 200)


@access.controls("GET")
def standings(request: HttpRequest, game: Game) -> HttpResponse:
    return render(request, "games/standings.html", screen.standings(game))


@access.controls("GET")
def second_screen(request: HttpRequest, game: Game) -> HttpResponse:
    link = access.pairing_link(request, game)
    context = {
        "game": game,
        "link": link,
        "qr": segno.make_qr(link).svg_inline(omitsize=True, border=2, light="#fff"),
    }
    local = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
    return render(request, "games/second_screen.html", context | {"local": local})


@access.controls("GET")
def sheet(request: HttpRequest, game: Game) -> HttpResponse:
    return _sheet(request, game.current_draw, game.round)


def _caller_page(request: HttpRequest, game: Game, refusal: Refusal | None = None) -> HttpResponse:
    pictures = [screen.picture(pattern, game.current_draw.recipe.grid) for pattern in PATTERNS]
    context = screen.stage(game) | {"pictures": pictures, "refusal": refusal}
    return render(request, "games/caller.html", context, status=422 if refusal else 200)


def _sheet(request: HttpRequest, draw: Draw, round: int) -> HttpResponse:
    name = paper.file_name(draw.look.heading, draw.recipe.set_code, f"round {round}")
    return paper.pdf_download(request, caller_document(request, draw, round), name)


def _round(request: HttpRequest) -> int:
    typed = request.GET.get("round", "1")
    if not (typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= MAX_ROUND):
        raise Http404
    return int(typed)
