"""What a pupil's screen gets. Each context is listed in full: no game, draw or recipe reaches these templates."""

from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from generators.bingo import call_label, check
from generators.bingo.recipe import HEADINGS
from generators.refusal import Refusal
from puzzlesite import limits
from puzzlesite.bingo.pattern_pictures import picture
from puzzlesite.games import joining
from puzzlesite.games.models import Game, Player

_COOKIE = "player"
# Hundreds of screens ask this every second or so, and the ORM takes several times longer to write it than to run it.
_POLL = (
    "SELECT game.id, game.revision, player.claimed_at IS NOT NULL FROM games_player player "
    "JOIN games_game game ON game.id = player.game_id WHERE player.id = %s"
)


@never_cache
@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    """A QR code only fills in the form, so that a link preview takes no card."""
    code = request.POST.get("code", code)
    if request.method == "GET":
        return render(request, "games/join.html", {"code": code})
    # Only wrong codes count, but once they are used up a right one must wait too, or guessing could go on.
    limits.spend(request, "guess", cost=0)
    try:
        if not (game := joining.game_with(code)):
            limits.spend(request, "guess")
            raise Refusal("code", gettext("No game has that code now. Check it, and try again."))
        limits.spend(request, "press")
        known = request.get_signed_cookie(_COOKIE, None)
        player = (known and game.players.filter(id=known).first()) or joining.join(game)
    except Refusal as refusal:
        return render(request, "games/join.html", {"code": code[:40], "problem": refusal.message}, status=422)
    response = redirect("games:play", player.id)
    response.set_signed_cookie(
        _COOKIE, str(player.id), max_age=joining.JOINING_TIME, httponly=True, samesite="Lax"
    )
    return response


@never_cache
@require_safe
def play(request: HttpRequest, player_id: UUID) -> HttpResponse:
    if not (player := _find(player_id)):
        return render(
            request,
            "games/join.html",
            {"problem": gettext("That card is no longer yours. Join again.")},
            status=404,
        )
    recipe, look = player.game.current_draw.recipe, player.game.current_draw.look
    (card,) = player.game.cards([player.card])
    context = {
        "player_id": player.id,
        "title": look.heading,
        "language": look.language,
        "number": card.number,
        "headings": HEADINGS * recipe.numbers,
        "rows": card.rows,
        "free_label": look.free_label or "★",
    }
    return render(request, "games/play.html", context | _now(player))


@never_cache
@require_safe
def now(request: HttpRequest, player_id: UUID) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute(_POLL, [player_id.hex])
        found = cursor.fetchone()
    if not found:
        return HttpResponseClientRefresh()
    game_id, revision, claimed = found
    if request.GET.get("seen") == str(revision):
        return HttpResponse(status=204)
    return _fragment(request, player_id) if claimed else HttpResponse(_for_everyone(game_id, revision))


@lru_cache(maxsize=256)
def _for_everyone(game_id: UUID | str, revision: int) -> str:
    """Without a claim, all of a game's screens show the same, so each change is drawn once."""
    return render_to_string("games/now.html", _now(Player(game=Game.objects.get(id=game_id))))


@require_POST
def claim(request: HttpRequest, player_id: UUID) -> HttpResponse:
    limits.spend(request, "press")
    if player := _find(player_id):
        joining.claim(player)
    return (
        _fragment(request, player_id)
        if "HX-Request" in request.headers
        else redirect("games:play", player_id)
    )


def _find(player_id: UUID) -> Player | None:
    players = Player.objects.select_related("game__draw", "game__class_set__draw")
    return players.filter(id=player_id, game__class_set__deleted=None).first()


def _fragment(request: HttpRequest, player_id: UUID) -> HttpResponse:
    player = _find(player_id)
    return render(request, "games/now.html", _now(player)) if player else HttpResponseClientRefresh()


def _now(player: Player) -> dict[str, Any]:
    game = player.game
    recipe, made = game.current_draw.recipe, game.calls_made
    call = (recipe.clue_for.get(made[-1]) or call_label(recipe, made[-1])) if made and game.shows_call else ""
    claimed = player.claimed_at == game.called
    judged = made[: player.claimed_at or 0]  # A win stays on the screen through later calls.
    won = (
        bool(judged)
        and player.card not in game.out_of_play
        and check(game.cards([player.card]), judged, game.pattern)[0].won
    )
    return {
        "revision": game.revision,
        "play": game.play,
        "called": game.called,
        "finished": game.finished,
        "call": call,
        "pattern": picture(game.pattern, recipe.grid),
        "claimed": claimed,
        "won": won,
    }
