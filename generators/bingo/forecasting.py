"""How long a game in the plain order usually takes, from simulated games with the real cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from generators.bingo.cards import Card
from generators.bingo.recipe import Recipe
from generators.bingo.win_table import WinTable
from generators.rng import Stream

_GAMES = 1000
_MOST_CALLS = 100_000


@dataclass(frozen=True)
class Forecast:
    """Eight games in ten are first won between the `early` and `late` calls. `tie` is a share, from 0 to 1."""

    early: int
    median: int
    late: int
    tie: float


def forecast(recipe: Recipe, cards: Sequence[Card]) -> Forecast:
    """`cards` are the recipe's deal."""
    stream = Stream(recipe.seed, "forecast")
    table = WinTable(
        [card for card in cards if card.number not in recipe.absent], recipe.entries, recipe.pattern
    )
    games = min(_GAMES, _MOST_CALLS // len(recipe.entries))
    results = sorted(table.first_win(stream.shuffled(recipe.entries)) for _ in range(games))
    early, median, late = (results[games * tenths // 10][0] for tenths in (1, 5, 9))
    return Forecast(early, median, late, sum(tied for _, tied in results) / games)
