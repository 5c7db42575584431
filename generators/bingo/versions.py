"""Which algorithms a recipe's version stands for. A better algorithm takes the next number."""

from collections.abc import Callable
from typing import NamedTuple

from generators.bingo.cards import Card
from generators.bingo.recipe import Recipe
from generators.bingo.v1 import calling, dealing, planning, together
from generators.slow_work import run_slowly


class Algorithms(NamedTuple):
    deal: Callable[[Recipe], tuple[Card, ...]]
    call_order: Callable[[Recipe, int], tuple[str, ...]]
    planned_calls: Callable[[Recipe, int], tuple[str, ...]]
    # The call on which cards that are dealt to win together do so.
    shared_winning_call: Callable[[Recipe], int]


ALGORITHMS = {1: Algorithms(dealing.deal, calling.call_order, planning.planned_calls, together.winning_call)}


def deal(recipe: Recipe) -> tuple[Card, ...]:
    """The recipe's cards. Card N is the same however many are asked for."""
    dealing = ALGORITHMS[recipe.version].deal
    return run_slowly(dealing, recipe) if is_large(recipe) else dealing(recipe)


def is_large(recipe: Recipe) -> bool:
    """Whether dealing may take more than a few hundredths of a second. To win together, each card sorts the list."""
    return recipe.cards > 200 or (recipe.ending == "together" and recipe.cards * len(recipe.entries) > 10_000)
