"""Start calling, from a share link, a caller sheet's QR code or a saved set."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from generators.bingo import planned_calls, rules
from generators.bingo.calls import DEFAULT_PACE, MAX_ROUND, PACES
from puzzlesite.accounts.access import signed_in
from puzzlesite.bingo.documents import caller_sheet_download
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.games import access
from puzzlesite.games.playing import rounds_played, start_game, unfinished_today
from puzzlesite.saved.access import owned
from puzzlesite.web import limits
from puzzlesite.web.fields import number_or
from puzzlesite.web.requests import Request


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: Request, code: str) -> HttpResponse:
    """Scanning a QR code only shows the button, so a link preview or a curious camera begins nothing."""
    draw, round, teacher = get_object_or_404(Draw, code=code), _round(request), signed_in(request)
    # A caller sheet printed before cards or names were added still leads to the whole set.
    kept = ClassSet.holding(draw, teacher) if teacher else None
    if kept and kept.draw.recipe.cards < draw.recipe.cards:
        kept = None
    if request.method != "POST":
        cards = (kept.draw if kept else draw).recipe.cards
        return render(request, "games/start.html", {"draw": draw, "round": round, "cards": cards})
    limits.spend(request)
    pace = number_or(DEFAULT_PACE, request.POST.get("pace"), PACES)  # The editor passes its form along.
    mine = access.games_of(request).filter(class_set=kept)
    today = unfinished_today(mine if kept else mine.filter(draw=draw), round)
    # Whoever starts from a sheet must hear that sheet's order.
    game = next((game for game in today if game.order == planned_calls(draw.recipe, round)), None)
    game = game or start_game(draw, round, pace, teacher, kept)
    if not teacher:
        access.remember(request, game)
    return redirect(game)


@owned(ClassSet, "POST")
def start_set(request: Request, item: ClassSet) -> HttpResponse:
    round = rules.round_after(rounds_played(item)) if "new_round" in request.POST else 1
    game = unfinished_today(access.games_of(request).filter(class_set=item), round).first()
    return redirect(game or start_game(item.draw, round, DEFAULT_PACE, item.owner, item))


@require_safe
def round_sheet(request: Request, code: str) -> HttpResponse:
    return caller_sheet_download(request, get_object_or_404(Draw, code=code), _round(request))


def _round(request: Request) -> int:
    if not (round := number_or(0, request.GET.get("round", "1"), range(1, MAX_ROUND + 1))):
        raise Http404
    return round
