"""The caller's screen, and the requests that it makes."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import segno
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from generators.refusal import Refusal
from puzzlesite.bingo.documents import caller_sheet_download
from puzzlesite.bingo.pattern_chooser import form_data_for_pattern, pattern_chooser
from puzzlesite.games import access, screen
from puzzlesite.games.commands import run_command
from puzzlesite.games.models import Game
from puzzlesite.web import limits
from puzzlesite.web.links import public_link
from puzzlesite.web.requests import Request

# A reply goes beside the control that was used, which has the action's own name unless it is here.
_REPLY_BESIDE = {"check": "card", "go": "call", "plan": "ending", "drop-spares": "absent"}


@dataclass
class Reply:
    """What a press has to say, and the control that it goes beside."""

    beside: str
    refusal: str = ""
    reordered: bool = False


class QrCode(NamedTuple):
    link: str
    svg: str
    # Whether the link can work only on this computer.
    local: bool


@access.controls("GET")
def caller(request: Request, game: Game) -> HttpResponse:
    return _caller_page(request, game)


@access.controls("GET")
def stage(request: Request, game: Game) -> HttpResponse:
    if request.GET.get("seen") == f"{game.revision}.{int(game.auto_calling)}":
        return HttpResponse(status=204)
    return render(request, "games/stage.html", _stage(request, game))


@access.controls("POST")
def press(request: Request, game: Game) -> HttpResponse:
    limits.spend(request, "press")
    action, before = request.POST.get("action", ""), game.order
    reply = Reply(_REPLY_BESIDE.get(action, action))
    try:
        game = run_command(game, action, request.POST.dict())
        reply.reordered = game.order != before
    except Refusal as refusal:
        reply.refusal = refusal.message
        if action == "check" and game.checked:  # The last card's "Bingo!" must not pass for this one's.
            game = run_command(game, "hide", {})
    status = 422 if reply.refusal else 200
    if request.htmx:
        return render(
            request,
            "games/pressed.html",
            _stage(request, game) | {"reply": reply, "oob": True},
            status=status,
        )
    return _caller_page(request, game, status, reply=reply) if reply.refusal else redirect(game)


@access.controls("GET")
def standings(request: Request, game: Game) -> HttpResponse:
    return render(request, "games/standings.html", {"standings": screen.standings(game)})


@access.controls("GET")
def second_screen(request: Request, game: Game) -> HttpResponse:
    return render(
        request,
        "games/second_screen.html",
        {"game": game, "qr": _qr_code(access.pairing_link(request, game))},
    )


@access.controls("GET")
def sheet(request: Request, game: Game) -> HttpResponse:
    return caller_sheet_download(request, game.draw, game.round, game.handout)


def _caller_page(request: Request, game: Game, status: int = 200, **context: Any) -> HttpResponse:
    layout = game.draw.recipe.format.layout
    context["chooser"] = pattern_chooser(form_data_for_pattern(game.pattern, layout), layout)
    return render(request, "games/caller.html", _stage(request, game) | context, status=status)


def _stage(request: Request, game: Game) -> dict[str, Any]:
    stage, draw = screen.Stage(game, game.read_state(with_names=bool(game.checked))), game.current_draw
    context = {"game": game, "stage": stage, "recipe": draw.recipe, "look": draw.look}
    if stage.takes_players:
        context["join_address"] = public_link(request, reverse("games:join")).partition("//")[2].rstrip("/")
        context["joining"] = _qr_code(
            public_link(request, reverse("games:join_with", args=[game.joinable_code]))
        )
    return context


@lru_cache(maxsize=128)
def _qr_code(link: str) -> QrCode:
    svg = segno.make_qr(link).svg_inline(omitsize=True, border=2, light="#fff")
    return QrCode(link, svg, urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1"))
