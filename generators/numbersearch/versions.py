"""Which algorithms a recipe's version stands for. A better algorithm takes the next number."""

from collections.abc import Callable
from typing import NamedTuple

from generators.numbersearch.recipe import Recipe
from generators.numbersearch.sheets import Sheet
from generators.numbersearch.v1 import building
from generators.numbersearch.v1 import clues as sums


class Algorithms(NamedTuple):
    build: Callable[[Recipe], tuple[Sheet, ...]]
    clues: Callable[[Recipe], dict[str, str]]


ALGORITHMS = {1: Algorithms(building.build, sums.clues)}


def build(recipe: Recipe) -> tuple[Sheet, ...]:
    """The numbered versions of the sheet. Version N is the same however many are asked for."""
    return ALGORITHMS[recipe.version].build(recipe)


def clues(recipe: Recipe) -> dict[str, str]:
    """For each number, a sum that gives it."""
    return ALGORITHMS[recipe.version].clues(recipe)
