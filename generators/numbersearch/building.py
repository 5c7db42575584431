"""From a recipe to its sheets, or to a refusal with a change that has been tried and works."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import isqrt
from typing import Any

from generators.numbersearch.placing import to_hide
from generators.numbersearch.recipe import COUNTS, SIZES, Recipe, first_multiple
from generators.numbersearch.scan import Place
from generators.numbersearch.searching import Found, search
from generators.refusal import Refusal

# Part of version 1: a different allowance would turn some sheets into others.
_STEPS = 1_400_000
_STEPS_FOR_LATER_SHEETS = 250_000
# A suggestion must work this easily, so that it is quick to try and works with other seeds too.
_STEPS_TO_TRY = 60_000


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
            raise _refusal(single)
        if not found or any(found.grid == sheet.grid for sheet in sheets):
            raise Refusal(
                "sheets",
                f"These numbers are too tight a fit for more than {len(sheets)}: ask for that many versions.",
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


def _refusal(recipe: Recipe) -> Refusal:
    larger = _first_that_works(recipe, _larger_grids(recipe))
    short = min(map(len, recipe.numbers)) == 2
    other = "" if larger and not short else _first_that_works(recipe, _other_changes(recipe))
    these = f"These {len(recipe.numbers)} numbers"
    if larger:
        return Refusal("size", f"{these} need {larger} grid" + (f"; or {other}." if other else "."))
    advice = other or "use fewer numbers, or numbers that are less alike"
    return Refusal(
        "short" if recipe.short else "size",
        f"{these} cannot be hidden without making stray copies of them: {advice}.",
    )


def _first_that_works(recipe: Recipe, changes: Iterator[tuple[dict[str, Any], str]]) -> str:
    for change, advice in changes:
        changed = replace(recipe, **change)
        # Filling alone takes steps in proportion to the square of the grid's area.
        if search(changed, 1, _STEPS_TO_TRY + 2 * changed.size**4):
            return advice
    return ""


def _larger_grids(recipe: Recipe) -> Iterator[tuple[dict[str, Any], str]]:
    digits = sum(map(len, to_hide(recipe.numbers, recipe.directions)))
    least = max(recipe.size + 1, isqrt(digits))
    crowded = 2 * digits > recipe.size**2
    # With room to spare the trouble is copies, and a larger grid seldom helps with those.
    for size in filter(
        SIZES.__contains__, (least, least + 1, least + 2, least + 4) if crowded else (least + 1,)
    ):
        yield {"size": size}, f"{'an' if size in (11, 18) else 'a'} {size} × {size}"


def _other_changes(recipe: Recipe) -> Iterator[tuple[dict[str, Any], str]]:
    if min(map(len, recipe.numbers)) == 2:
        if recipe.source == "table":
            start = first_multiple(recipe.table, 100)
            how = f"count from {start} in steps of {recipe.table}"
            if recipe.directions == "backwards":
                yield {"source": "steps", "start": start, "step": recipe.table}, f"start from 100 ({how})"
            else:
                yield {"short": False}, "start from 100, by turning off short numbers"
        elif recipe.source == "steps":
            yield {"start": 100}, "start from 100"
        elif recipe.source == "random":
            yield {"digits": 3}, "start from 100, with three digits"
        elif len(longer := tuple(number for number in recipe.own if len(number) > 2)) in COUNTS:
            yield {"own": longer}, "start from 100, by leaving out the two-digit numbers"
    if recipe.directions != "straight":
        yield {"directions": "straight"}, "hide them across and down only"
    if (half := len(recipe.numbers) // 2) in COUNTS:
        yield {"count": half, "own": recipe.own[:half]}, f"hide only {half} of them"
    fewest = {"count": COUNTS[0], "own": recipe.own[: COUNTS[0]], "directions": "straight"}
    yield fewest, f"hide only {COUNTS[0]} of them, across and down"
