"""Sums whose answers are the hidden numbers. A rebuilt sheet must ask the same ones: never change a result."""

from generators.numbersearch.recipe import Recipe
from generators.refusal import Refusal
from generators.rng import Stream
from generators.translation import gettext


def clues(recipe: Recipe) -> dict[str, str]:
    """For each number, a fact from its times table, or else an addition."""
    if recipe.source == "table":
        return {number: f"{recipe.table} × {int(number) // recipe.table}" for number in recipe.numbers}
    stream, sums = Stream(recipe.seed, "search clues", 1), {}
    for number in recipe.numbers:
        if number.startswith("0"):
            raise Refusal(
                "clues",
                gettext("No sum gives {number}, which starts with 0: change it, or turn off clues.").format(
                    number=number
                ),
            )
        value = int(number)
        part = value // 10 + stream.below(value * 4 // 10)
        sums[number] = f"{value - part} + {part}"
    return sums
