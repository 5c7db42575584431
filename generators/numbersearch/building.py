"""From a recipe to its sheets."""

from dataclasses import dataclass, replace
from functools import lru_cache

from generators.numbersearch.advice import refusal_for
from generators.numbersearch.recipe import Recipe
from generators.numbersearch.scan import Place
from generators.numbersearch.searching import Found, search
from generators.refusal import Refusal
from generators.translation import gettext

# Part of version 1: a different allowance would turn some sheets into others.
_STEPS = 1_400_000
_STEPS_FOR_LATER_SHEETS = 250_000


@dataclass(frozen=True)
class Sheet:
    number: int
    grid: tuple[str, ...]
    key: tuple[Place, ...]


def build(recipe: Recipe) -> tuple[Sheet, ...]:
    """The numbered versions of the sheet. Version N is the same however many are asked for."""
    single = replace(recipe, sheets=1)
    sheets: list[Sheet] = []
    for number in range(1, recipe.sheets + 1):
        found = _found(single, number)
        if not found and not sheets:
            raise refusal_for(single)
        if not found or any(found.grid == sheet.grid for sheet in sheets):
            raise Refusal(
                "sheets",
                gettext(
                    "These numbers are too tight a fit for more than {count}: ask for that many versions."
                ).format(count=len(sheets)),
            )
        sheets.append(Sheet(number, found.grid, found.key))
    return tuple(sheets)


@lru_cache(maxsize=400)
def _found(recipe: Recipe, sheet: int) -> Found | None:
    if sheet == 1:
        return search(recipe, 1, _STEPS)
    first = _found(recipe, 1)
    # In a tight grid a second layout is far easier to reach from the first than from nothing.
    return search(recipe, sheet, _STEPS_FOR_LATER_SHEETS) or (
        first and search(recipe, sheet, _STEPS, first.layout)
    )
