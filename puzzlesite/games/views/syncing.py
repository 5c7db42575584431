"""A desk sends any presses and hears how the game stands in one request. Its events say when to make that."""

import json
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string

from generators.bingo.rules.catching_up import Diverged
from generators.refusal import Refusal
from puzzlesite.games import access, desk, presence
from puzzlesite.games.contexts import Reply, reply_to, stage_context
from puzzlesite.games.models import Game
from puzzlesite.games.pressing import run_presses
from puzzlesite.web import limits
from puzzlesite.web.lanes import EventStream, Follower
from puzzlesite.web.requests import Request


@access.controls("GET", "POST")
def sync(request: Request, game: Game) -> HttpResponse:
    presence.note_board(game, request.GET.get("board"))
    if request.method == "GET":
        is_current = (request.GET.get("seen"), request.GET.get("kit")) == (_tag(game), desk.kit_tag(game))
        return HttpResponse(status=204) if is_current else JsonResponse(_news(request, game))
    limits.spend(request, "press")
    try:
        batch = desk.read_batch(game, json.loads(request.body))
    except (Refusal, ValueError):
        return HttpResponse(status=400)
    try:
        outcome = run_presses(game, batch.presses, late=batch.late, keep=batch.keep)
    except Diverged:
        return JsonResponse({"diverged": desk.desk_state(game, game.read_state())})
    actions = [*outcome.refusals, *(press.action for press in batch.presses[-1:])]
    return JsonResponse(_news(request, outcome.game, reply_to(actions[0], outcome) if actions else None))


@access.controls("GET")
def events(request: Request, game: Game) -> HttpResponse:
    return EventStream(Follower(str(game.id)))


def _tag(game: Game) -> str:
    """Auto-call lapses, and a board comes and goes, with no new revision."""
    return f"{game.revision}.{game.auto_calling:d}.{presence.board_is_in_use(game):d}"


def _news(request: Request, game: Game, reply: Reply | None = None) -> dict[str, Any]:
    context = stage_context(request, game)
    news = {
        "tag": _tag(game),
        "state": desk.desk_state(game, context["stage"].state),
        "stage": render_to_string("games/stage.html", context),
        "prompts": render_to_string("games/prompts.html", context, request),
    }
    if request.GET.get("kit") != desk.kit_tag(game):
        news["kit"] = desk.kit(game)
    if reply:
        words = render_to_string("games/reply_words.html", context | {"reply": reply}).strip()
        news["reply"] = {"beside": reply.beside, "html": words, "refused": bool(reply.refusal)}
    return news
