"""Version 1 of the plain call order."""

from generators.bingo.recipe import Recipe
from generators.rng import Stream


def call_order(recipe: Recipe, round: int = 1) -> tuple[str, ...]:
    return tuple(Stream(recipe.seed, "bingo calls", 1, round).shuffled(recipe.entries))
