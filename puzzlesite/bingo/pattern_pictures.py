"""Patterns as pictures to choose from, and as a grid to draw on."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from generators.bingo.shapes import DRAWN, PATTERNS, drawn, example_way, pattern_name, ways


class Picture(NamedTuple):
    """A pattern drawn on a grid: each square's column and row, and whether it is part of the pattern."""

    name: str
    label: str
    grid: int
    squares: list[tuple[int, int, bool]]


def picture(pattern: str, grid: int) -> Picture:
    way = example_way(pattern, grid)
    squares = [(place % grid, place // grid, place in way) for place in range(grid**2)]
    return Picture(pattern, pattern_name(pattern), grid, squares)


def chooser(data: Mapping[str, Any], grid: int) -> dict[str, Any]:
    """For pattern_chooser.html."""
    return {
        "pictures": [picture(pattern, grid) for pattern in PATTERNS],
        "chosen": data.get("pattern") or "line",
        "squares": [
            (row, column, data.get(_name(row, column))) for row in range(grid) for column in range(grid)
        ],
        "grid": grid,
    }


def chosen_pattern(data: Mapping[str, Any], grid: int) -> str:
    if data.get("pattern") != "own":
        return str(data.get("pattern") or "line")
    return drawn([place for place in range(grid**2) if data.get(_name(*divmod(place, grid)))], grid)


def as_chosen(pattern: str, grid: int) -> dict[str, Any]:
    """What the chooser sends for this pattern."""
    if not pattern.startswith(DRAWN):
        return {"pattern": pattern}
    return {"pattern": "own"} | {_name(*divmod(place, grid)): True for place in ways(pattern, grid)[0]}


def _name(row: int, column: int) -> str:
    return f"square_{row}_{column}"
