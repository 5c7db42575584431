"""Reading a finished square grid as a pupil would. It shares no code with building, so that it can check it."""

from collections.abc import Sequence
from functools import cache

from generators.grids.directions import SETTINGS

Square = tuple[int, int]
_END = (-1, -1)


def readings(grid: Sequence[str], directions: str) -> str:
    """Every line of the grid in every allowed direction, with a space after each."""
    return "".join([grid[at[0]][at[1]] if at != _END else " " for at in _path(len(grid), directions)])


def occurrences(
    grid: Sequence[str], targets: Sequence[str], directions: str
) -> list[tuple[str, Square, Square]]:
    """Each target with the first and last squares of every place where it can be read. A palindrome counts once."""
    text, path = readings(grid, directions), _path(len(grid), directions)
    found: dict[tuple[str, Square, Square], tuple[str, Square, Square]] = {}
    for target in targets:
        at = -1
        while (at := text.find(target, at + 1)) >= 0:
            start, end = path[at], path[at + len(target) - 1]
            found.setdefault((target, min(start, end), max(start, end)), (target, start, end))
    return list(found.values())


@cache
def _path(size: int, directions: str) -> list[Square]:
    inside = range(size)
    path: list[Square] = []
    for down, across in SETTINGS[directions]:
        for row in inside:
            for column in inside:
                if row - down not in inside or column - across not in inside:
                    line = ((row + down * step, column + across * step) for step in inside)
                    path += [*((r, c) for r, c in line if r in inside and c in inside), _END]
    return path
