from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from generators.bingo.calls import DEFAULT_PACE, MAX_ROUND, PACES
from generators.refusal import Refusal
from puzzlesite import limits, paper
from puzzlesite.accounts.access import signed_in
from puzzlesite.bingo.documents import caller_document
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.bingo.pattern_pictures import as_chosen, chooser
from puzzlesite.games import access, presses, screen
from puzzlesite.games.models import Game
from puzzlesite.network import public_link
from puzzlesite.saved.access import owned

# A reply goes beside the control that was used, which has the action's own name unless it is here.
_REPLY_BESIDE = {"check": "card", "go": "call", "plan": "ending", "drop-spares": "absent"}


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, code: str) -> HttpResponse:
    """Scanning a QR code only shows the button, so a link preview or a curious camera begins nothing."""
    draw, round = get_object_or_404(Draw, code=code), _round(request)
    if request.method == "POST":
        limits.spend(request)
        typed = request.POST.get("pace", "").strip()  # The editor passes its form along.
        pace = next((pace for pace in PACES if str(pace) == typed), DEFAULT_PACE)
        return redirect(access.begin(request, draw, round, pace=pace))
    teacher = signed_in(request)
    kept = ClassSet.holding(draw, teacher) if teacher else None
    cards = max(draw.recipe.cards, kept.draw.recipe.cards if kept else 0)
    return render(request, "games/start.html", {"draw": draw, "round": round, "cards": cards})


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
    action, before = request.POST.get("action", ""), game.order
    reply: dict[str, Any] = {"beside": _REPLY_BESIDE.get(action, action)}
    try:
        game = presses.press(game, action, request.POST.dict())
        reply["reordered"] = game.order != before
    except Refusal as refusal:
        reply["refusal"] = refusal.message
        if action == "check" and game.checked:  # The last card's "Bingo!" must not pass for this one's.
            game = presses.press(game, "hide", {})
    status = 422 if "refusal" in reply else 200
    if "HX-Request" in request.headers:
        return render(
            request,
            "games/pressed.html",
            _stage(request, game) | {"reply": reply, "oob": True},
            status=status,
        )
    return _caller_page(request, game, status, reply=reply) if "refusal" in reply else redirect(game)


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


def _caller_page(request: HttpRequest, game: Game, status: int = 200, **context: Any) -> HttpResponse:
    grid = game.draw.recipe.grid
    context["chooser"] = chooser(as_chosen(game.pattern, grid), grid)
    return render(request, "games/caller.html", _stage(request, game) | context, status=status)


def _stage(request: HttpRequest, game: Game) -> dict[str, Any]:
    context = screen.stage(game)
    if game.joinable_code and not game.locked and not game.finished:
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
