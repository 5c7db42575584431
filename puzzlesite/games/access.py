"""The one place that decides who may see and control a game.

A game begun without an account belongs to whoever has its address, which no share link leads to. A teacher's
game is theirs alone, and that of any browser they pair with it.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from uuid import UUID

from django.core import signing
from django.db.models import QuerySet
from django.http import Http404, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache

from puzzlesite.accounts.access import signed_in
from puzzlesite.games.models import Game
from puzzlesite.web.links import public_link
from puzzlesite.web.requests import Request

PAIRING_TIME = timedelta(minutes=10)
_REMEMBERED = 30
_SIGNER = "pair with a game"

GameView = Callable[[Request, Game], HttpResponse]


def controls(*methods: str) -> Callable[[GameView], Callable[..., HttpResponse]]:
    def decorate(view: GameView) -> Callable[..., HttpResponse]:
        @never_cache
        @wraps(view)
        def guarded(request: Request, id: UUID) -> HttpResponse:
            game = get_object_or_404(Game, id=id, class_set__deleted=None)
            if _has_pairing_key(request, game):
                remember(request, game)
                return redirect(game)
            if game.owner_id not in (None, request.user.pk) and str(id) not in request.session.get(
                "games", []
            ):
                raise Http404
            return view(request, game) if request.method in methods else HttpResponseNotAllowed(methods)

        return guarded

    return decorate


def pairing_link(request: Request, game: Game) -> str:
    link = public_link(request, game.get_absolute_url())
    key = signing.TimestampSigner(salt=_SIGNER).sign(str(game.id)).partition(":")[2]
    return f"{link}?key={key}" if game.owner_id else link


def games_of(request: Request) -> QuerySet[Game]:
    """The games that Start calling may return to."""
    if teacher := signed_in(request):
        return Game.objects.filter(owner=teacher)
    return Game.objects.filter(id__in=request.session.get("games", []))


def remember(request: Request, game: Game) -> None:
    """Lets this browser control the game, and find it again, for as long as its session lasts."""
    others = [id for id in request.session.get("games", []) if id != str(game.id)]
    request.session["games"] = [*others, str(game.id)][-_REMEMBERED:]


def _has_pairing_key(request: Request, game: Game) -> bool:
    if "key" not in request.GET:
        return False
    try:
        signing.TimestampSigner(salt=_SIGNER).unsign(f"{game.id}:{request.GET['key']}", max_age=PAIRING_TIME)
    except signing.BadSignature:
        return False
    return True
