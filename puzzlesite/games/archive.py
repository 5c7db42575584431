"""A class set's games, in an account's file."""

from typing import Any

from django.utils.translation import gettext

from generators.bingo import planned_calls
from generators.bingo.calls import MAX_ROUND, require_pace
from generators.bingo.patterns import require_pattern
from generators.refusal import Refusal, require_range
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.bingo.stored import RECIPE
from puzzlesite.games.models import FinishedGame, Game
from puzzlesite.games.stored import wins_from_stored

_ROUND = ("round", "called", "wins", "updated")
_GAME = (*_ROUND, "pattern", "out_of_play", "pace")
_PLAN = ("cards", "pattern", "ending", "target", "absent")


def export(item: ClassSet) -> dict[str, Any]:
    games = [
        {name: getattr(game, name) for name in _GAME}
        | {"plan": {name: RECIPE.encode(game.draw.recipe)[name] for name in _PLAN}}
        for game in item.games.filter(finished=False)
    ]
    return {"finished_games": list(item.finished_games.values(*_ROUND)), "games": games}


def load(item: ClassSet, data: dict[str, Any]) -> None:
    recipe = item.draw.recipe
    for saved in data["finished_games"]:
        _check_and_save(item, FinishedGame(class_set=item, **{name: saved[name] for name in _ROUND}))
    for saved in data["games"]:
        draw = Draw.of(RECIPE.decode(RECIPE.encode(recipe) | saved.get("plan", {})), item.draw.look)
        if not draw.deals_like(item.draw) or draw.recipe.cards > recipe.cards:
            raise Refusal("file", gettext("A game's plan is for other cards."))
        draw.keep()
        game = Game(class_set=item, draw=draw, owner=item.owner, **{name: saved[name] for name in _GAME})
        require_pattern(game.pattern, recipe.format)
        require_pace(game.pace)
        for card in game.out_of_play:
            require_range("file", gettext("A card"), card, 1, recipe.cards)
        _check_and_save(item, game)
        planned_calls(draw.recipe, game.round)


def _check_and_save(item: ClassSet, played: Game | FinishedGame) -> None:
    recipe = item.draw.recipe
    require_range("file", gettext("A round"), played.round, 1, MAX_ROUND)
    require_range("file", gettext("A call"), played.called, 0, len(recipe.entries))
    for win in wins_from_stored(played.wins):
        require_pattern(win.pattern, recipe.format)
        require_range("file", gettext("A card"), win.card, 1, recipe.cards)
        require_range("file", gettext("A call"), win.call, 1, len(recipe.entries))
    played.save()
