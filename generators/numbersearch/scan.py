"""Reading a finished grid as a pupil would. It shares no code with building, so that it can check it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from generators.numbersearch.directions import SETTINGS, Direction

Square = tuple[int, int]
_END = (-1, -1)


class Place(NamedTuple):
    """Where a number is read: its first and last squares, as row and column from 0."""

    number: str
    start: Square
    end: Square

    @property
    def direction(self) -> Direction:
        steps = len(self.number) - 1
        return (self.end[0] - self.start[0]) // steps, (self.end[1] - self.start[1]) // steps

    @property
    def squares(self) -> list[Square]:
        (row, column), (down, across) = self.start, self.direction
        return [(row + down * step, column + across * step) for step in range(len(self.number))]


def readings(grid: Sequence[str], directions: str) -> str:
    """Every line of the grid in every allowed direction, with a space after each."""
    return "".join([grid[at[0]][at[1]] if at != _END else " " for at in _path(len(grid), directions)])


def scan(grid: Sequence[str], numbers: Sequence[str], directions: str) -> list[Place]:
    """Every place where a number can be read. A palindrome counts once for its squares."""
    text, path = readings(grid, directions), _path(len(grid), directions)
    found: dict[tuple[str, Square, Square], Place] = {}
    for number in numbers:
        at = -1
        while (at := text.find(number, at + 1)) >= 0:
            start, end = path[at], path[at + len(number) - 1]
            found.setdefault((number, min(start, end), max(start, end)), Place(number, start, end))
    return list(found.values())


def keeps_the_promise(key: Sequence[Place], numbers: Sequence[str]) -> bool:
    """Each number is there once, or else only ever inside longer listed numbers."""
    for number in numbers:
        places = [place for place in key if place.number == number]
        if len(places) != 1:
            hosts = [set(place.squares) for place in key if len(place.number) > len(number)]
            if not places or not all(any(host.issuperset(p.squares) for host in hosts) for p in places):
                return False
    return True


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
