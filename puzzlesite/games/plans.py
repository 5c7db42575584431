"""A game's planned ending. The plan is part of the game's draw, so its caller sheet and QR code carry it too."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext

from generators.bingo import planned_calls
from generators.refusal import Refusal
from puzzlesite.bingo.models import Draw
from puzzlesite.games.models import Game


def replan(game: Game, **aims: Any) -> None:
    """Plans for today's pattern and cards. Once a call is made the order is fixed, so that paper stays right."""
    recipe, latest = game.draw.recipe, game.current_draw
    if aims and recipe.ending == "together":
        raise Refusal(
            "ending", gettext("These cards were dealt to win together, so they take no other plan.")
        )
    if aims and game.called:
        raise Refusal(
            "ending", gettext("The calls have begun: restart, or take a new round, to change the plan.")
        )
    if game.called or not (aims or recipe.reorders_calls):
        return
    wanted: dict[str, Any] = {"ending": recipe.ending, "target": recipe.target} | aims
    planned = replace(latest.recipe, pattern=game.pattern, absent=tuple(game.out_of_play), **wanted)
    try:
        planned_calls(planned, game.round)
    except Refusal as refusal:
        raise Refusal("ending", refusal.message) from refusal
    game.draw = Draw.of(planned, latest.look)
    game.draw.keep()


def replan_or_leave_to_chance(game: Game) -> None:
    """For a restart or a new round, which must go ahead even if the old plan no longer can."""
    try:
        replan(game)
    except Refusal:
        replan(game, ending="natural", target=0)


def is_planned(game: Game) -> bool:
    return game.draw.recipe.reorders_calls or game.draw.recipe.ending == "together"


def is_stale(game: Game) -> bool:
    recipe = game.draw.recipe
    if recipe.ending == "together":
        return game.pattern != recipe.pattern
    planned_for = recipe.pattern, list(recipe.absent), recipe.cards
    return recipe.reorders_calls and planned_for != (
        game.pattern,
        game.out_of_play,
        game.current_draw.recipe.cards,
    )
