"""Where a pupil types the code, and in a class's game, her name."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from generators.refusal import Refusal
from generators.text import tidy_field
from puzzlesite.games import joining
from puzzlesite.games.models import JOINING_TIME, MAX_TYPED_NAME, Game
from puzzlesite.web import limits
from puzzlesite.web.requests import Request

_COOKIE = "player"


@never_cache
@require_http_methods(["GET", "POST"])
def join(request: Request, code: str = "") -> HttpResponse:
    """A QR code only fills in the form, so that a link preview takes no card."""
    code = request.POST.get("code", code)[:40]
    if request.method == "GET":
        return render(request, "games/join.html", {"code": code})
    step, known, asks_name = request.POST.get("step"), request.get_signed_cookie(_COOKIE, None), False
    try:
        game = _game_with(request, code)
        has_card = known and game.players.filter(id=known, card__isnull=False).exists()
        asks_name = step in ("code", "name") and bool(game.read_holders()) and not (has_card or game.locked)
        if asks_name and step == "code":
            return render(request, "games/join_name.html", {"code": code})
        player = joining.join(game, known, _typed_name(request) if asks_name else "")
    except Refusal as refusal:
        page = "games/join_name.html" if asks_name else "games/join.html"
        return render(request, page, {"code": code, "problem": refusal.message}, status=422)
    response = redirect("games:play", player.id)
    response.set_signed_cookie(_COOKIE, str(player.id), max_age=JOINING_TIME, httponly=True, samesite="Lax")
    return response


def _game_with(request: Request, code: str) -> Game:
    """Only wrong codes count. Once they are used up a right one must wait too, or guessing could go on.

    A school is one address, so each browser has a few guesses of its own, within a large allowance for them all.
    """
    browser = request.META.get("CSRF_COOKIE", "")
    limits.spend(request, "guess", cost=0)
    if not limits.allows(request, "own guess", cost=0, browser=browser):
        raise Refusal(
            "code", gettext("That was a lot of tries. Check the code with your teacher, and wait a minute.")
        )
    if not (game := joining.game_with(code)):
        limits.spend(request, "guess")
        limits.allows(request, "own guess", browser=browser)
        raise Refusal("code", gettext("No game has that code now. Check it, and try again."))
    limits.spend(request, "press")
    return game


def _typed_name(request: Request) -> str:
    if not (name := tidy_field("name", gettext("A name"), request.POST.get("name", ""), MAX_TYPED_NAME)):
        raise Refusal("name", gettext("Type your name, or play as a guest."))
    return name
