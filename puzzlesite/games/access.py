"""The one place that decides who may see and control a game.

A game begun without an account belongs to whoever has its address, which no share link leads to. A teacher's
game is theirs alone, and that of any browser they pair with it.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from uuid import UUID

from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.views.decorators.cache import never_cache

from generators.bingo import planned_calls
from generators.bingo.calls import DEFAULT_PACE
from puzzlesite.accounts.access import signed_in
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.games.models import SAME_DAY, Game
from puzzlesite.network import public_link

PAIRING_TIME = timedelta(minutes=10)
_REMEMBERED = 30
_SIGNER = "pair with a game"

GameView = Callable[[HttpRequest, Game], HttpResponse]


def controls(*methods: str) -> Callable[[GameView], Callable[..., HttpResponse]]:
    def decorate(view: GameView) -> Callable[..., HttpResponse]:
        @never_cache
        @wraps(view)
        def guarded(request: HttpRequest, id: UUID) -> HttpResponse:
            game = get_object_or_404(Game, id=id, class_set__deleted=None)
            if _has_pairing_key(request, game):
                _remember(request, game)
                return redirect(game)
            if game.owner_id not in (None, request.user.pk) and str(id) not in request.session.get(
                "games", []
            ):
                raise Http404
            return view(request, game) if request.method in methods else HttpResponseNotAllowed(methods)

        return guarded

    return decorate


def pairing_link(request: HttpRequest, game: Game) -> str:
    link = public_link(request, game.get_absolute_url())
    key = signing.TimestampSigner(salt=_SIGNER).sign(str(game.id)).partition(":")[2]
    return f"{link}?key={key}" if game.owner_id else link


def begin(
    request: HttpRequest, draw: Draw, round: int, class_set: ClassSet | None = None, pace: int = DEFAULT_PACE
) -> Game:
    """Today's unfinished game with these cards and this round, or else a new one."""
    teacher = signed_in(request)
    recipe, scanned = draw.recipe, not class_set
    planned_calls(recipe, round)  # Refuses, before there is a game, if this round cannot be planned.
    # A caller sheet printed before cards or names were added still leads to the whole set.
    if not class_set and teacher and (kept := ClassSet.holding(draw, teacher)):
        class_set = kept if kept.draw.recipe.cards >= recipe.cards else None
    mine = (
        Game.objects.filter(owner=teacher)
        if teacher
        else Game.objects.filter(id__in=request.session.get("games", []))
    )
    same_cards = mine.filter(class_set=class_set) if class_set else mine.filter(draw=draw, class_set=None)
    recent = same_cards.filter(round=round, finished=False, updated__gt=timezone.now() - SAME_DAY)
    # Whoever starts from a sheet must hear that sheet's order.
    game = next((g for g in recent if not scanned or g.order == planned_calls(recipe, round)), None)
    aims = {"pattern": recipe.pattern, "out_of_play": list(recipe.absent), "pace": pace}
    game = game or Game.objects.create(draw=draw, owner=teacher, class_set=class_set, round=round, **aims)
    if not teacher:
        _remember(request, game)
    return game


def _remember(request: HttpRequest, game: Game) -> None:
    others = [id for id in request.session.get("games", []) if id != str(game.id)]
    request.session["games"] = [*others, str(game.id)][-_REMEMBERED:]


def _has_pairing_key(request: HttpRequest, game: Game) -> bool:
    if "key" not in request.GET:
        return False
    try:
        signing.TimestampSigner(salt=_SIGNER).unsign(f"{game.id}:{request.GET['key']}", max_age=PAIRING_TIME)
    except signing.BadSignature:
        return False
    return True
