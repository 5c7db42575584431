"""A class set's games, in an account's file."""

from typing import Any

from generators.bingo.calls import MAX_ROUND
from generators.bingo.patterns import PATTERNS
from generators.refusal import require_choice, require_range
from puzzlesite.bingo.models import ClassSet
from puzzlesite.games.models import FinishedGame, Game
from puzzlesite.games.presses import PACES

_ROUND = ("round", "called", "wins", "updated")
_GAME = (*_ROUND, "pattern", "out_of_play", "pace")


def export(item: ClassSet) -> dict[str, Any]:
    return {
        "finished_games": list(item.finished_games.values(*_ROUND)),
        "games": list(item.games.filter(finished=False).values(*_GAME)),
    }


def load(item: ClassSet, data: dict[str, Any]) -> None:
    for saved in data["finished_games"]:
        _keep(item, FinishedGame(class_set=item, **{name: saved[name] for name in _ROUND}))
    for saved in data["games"]:
        game = Game(class_set=item, draw=item.draw, owner=item.owner, **{name: saved[name] for name in _GAME})
        require_choice("file", "A pattern", game.pattern, PATTERNS)
        require_range("file", "A pace", game.pace, PACES[0], PACES[-1])
        for card in game.out_of_play:
            require_range("file", "A card", card, 1, len(item.squares))
        _keep(item, game)


def _keep(item: ClassSet, played: Game | FinishedGame) -> None:
    require_range("file", "A round", played.round, 1, MAX_ROUND)
    require_range("file", "A call", played.called, 0, len(item.draw.recipe.entries))
    for win in played.wins:
        require_choice("file", "A pattern", win["pattern"], PATTERNS)
        require_range("file", "A card", win["card"], 1, len(item.squares))
        require_range("file", "A call", win["call"], 1, len(item.draw.recipe.entries))
    played.save()
