"""Recent deals. Paging, changing the look, printing and checking a card all reuse them."""

from collections.abc import Iterable
from functools import lru_cache

from generators.bingo import Card, Recipe, deal

_QUICK = 200
_deal = lru_cache(maxsize=32)(deal)


def cards_of(recipe: Recipe, numbers: Iterable[int] | None = None) -> list[Card]:
    """All of a recipe's cards, or some. Early cards of a large set do not wait for the rest to be dealt."""
    wanted = range(1, recipe.cards + 1) if numbers is None else list(numbers)
    dealt = _deal(
        recipe.dealing(min(recipe.cards, _QUICK) if max(wanted, default=0) <= _QUICK else recipe.cards)
    )
    return [dealt[number - 1] for number in wanted]
