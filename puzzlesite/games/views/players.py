"""What a pupil's screen gets. No game, draw or recipe reaches these templates."""

from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from django.db import connection
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from generators.bingo import call_label
from generators.bingo.rules import judge
from generators.entries.faces import Face, face_of
from generators.refusal import Refusal
from puzzlesite.bingo.pattern_chooser import PatternPicture, pattern_picture
from puzzlesite.games import joining
from puzzlesite.games.models import JOINING_TIME, Game, Player
from puzzlesite.web import limits
from puzzlesite.web.requests import Request

_COOKIE = "player"
# Hundreds of screens ask this every second or so, and the ORM takes several times longer to write it than to run it.
_POLL = (
    "SELECT game.id, game.revision, player.claimed_at IS NOT NULL FROM games_player player "
    "JOIN games_game game ON game.id = player.game_id WHERE player.id = %s"
)


class Now(NamedTuple):
    """For now.html: the part of a pupil's screen that changes."""

    revision: int
    play: int
    called: int
    finished: bool
    call: Face | None
    pattern: PatternPicture
    claimed: bool
    won: bool


@never_cache
@require_http_methods(["GET", "POST"])
def join(request: Request, code: str = "") -> HttpResponse:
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
    response.set_signed_cookie(_COOKIE, str(player.id), max_age=JOINING_TIME, httponly=True, samesite="Lax")
    return response


@never_cache
@require_safe
def play(request: Request, player_id: UUID) -> HttpResponse:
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
        "headings": recipe.format.headings,
        "rows": [[square and face_of(square) for square in row] for row in card.rows],
        "free_face": face_of(look.free_label or "★"),
        "now": _now(player),
    }
    return render(request, "games/play.html", context)


@never_cache
@require_safe
def now(request: Request, player_id: UUID) -> HttpResponse:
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
    return render_to_string("games/now.html", {"now": _now(Player(game=Game.objects.get(id=game_id)))})


@require_POST
def claim(request: Request, player_id: UUID) -> HttpResponse:
    limits.spend(request, "press")
    if player := _find(player_id):
        joining.claim(player)
    return _fragment(request, player_id) if request.htmx else redirect("games:play", player_id)


def _find(player_id: UUID) -> Player | None:
    players = Player.objects.select_related("game__draw", "game__class_set__draw")
    return players.filter(id=player_id, game__class_set__deleted=None).first()


def _fragment(request: Request, player_id: UUID) -> HttpResponse:
    player = _find(player_id)
    return render(request, "games/now.html", {"now": _now(player)}) if player else HttpResponseClientRefresh()


def _now(player: Player) -> Now:
    game, state = player.game, player.game.read_state()
    recipe, made, call = state.recipe, state.calls_made, None
    if made and state.shows_call:
        call = face_of(recipe.clue_for.get(made[-1]) or call_label(recipe, made[-1]))
    return Now(
        revision=game.revision,
        play=state.play,
        called=state.called,
        finished=state.finished,
        call=call,
        pattern=pattern_picture(state.pattern, recipe.format.layout),
        claimed=player.claimed_at == state.called,
        # Judged as at the claim, so that a win stays on the screen through later calls.
        won=bool(player.claimed_at) and judge(state, game.cards([player.card]), player.claimed_at)[0].won,
    )
