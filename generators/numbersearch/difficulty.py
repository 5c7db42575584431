"""How hard a sheet is: up to two points each for its directions, its size and its near misses."""

import re
from dataclasses import dataclass

from generators.grids.directions import SETTINGS
from generators.grids.scanning import readings
from generators.numbersearch.recipe import Recipe
from generators.numbersearch.sheets import Sheet
from generators.translation import gettext


@dataclass(frozen=True)
class Difficulty:
    """A near miss is a place that reads as a listed number until its last digit."""

    points: int
    near_misses: int

    @property
    def label(self) -> str:
        return "easy" if self.points <= 2 else "medium" if self.points <= 4 else "hard"

    @property
    def name(self) -> str:
        """The label, for people to read."""
        return {"easy": gettext("Easy"), "medium": gettext("Medium"), "hard": gettext("Hard")}[self.label]


def difficulty(recipe: Recipe, sheet: Sheet) -> Difficulty:
    text, numbers = readings(sheet.grid, recipe.directions), recipe.numbers
    starts = {number[:-1] for number in numbers}
    misses = sum(run not in numbers for start in starts for run in re.findall(rf"(?=({start}\d))", text))
    each = misses / len(numbers)
    points = (
        list(SETTINGS).index(recipe.directions)
        + (recipe.size > 10)
        + (recipe.size > 14)
        + (each >= 3)
        + (each >= 10)
    )
    return Difficulty(points, misses)
