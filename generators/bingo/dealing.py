"""Version 1 of laying each card's entries out on its grid. Never change a result."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import isqrt

from generators.bingo.choosing import choose_sets
from generators.bingo.recipe import Recipe
from generators.bingo.together import together
from generators.rng import Stream

Squares = tuple[str | None, ...]


@dataclass(frozen=True)
class Card:
    """Squares run row by row, and None is the free square."""

    number: int
    squares: Squares

    @property
    def grid(self) -> int:
        return isqrt(len(self.squares))

    @property
    def rows(self) -> list[Squares]:
        return [self.squares[start : start + self.grid] for start in range(0, len(self.squares), self.grid)]


def deal(recipe: Recipe) -> tuple[Card, ...]:
    """The recipe's cards. Card N is the same however many are asked for."""
    if recipe.ending == "together":
        return tuple(map(Card, range(1, recipe.cards + 1), together(recipe)))
    stream = Stream(recipe.seed, "bingo squares", 1)
    # Only cards that hold the same entries can be turned or mirrored copies.
    sets_repeat = recipe.cards > recipe.possible_sets
    seen: set[Squares] = set()
    cards = []
    for number, chosen in zip(range(1, recipe.cards + 1), choose_sets(recipe), strict=False):
        entries = [recipe.entries[place] for place in sorted(chosen)]
        while (squares := _arrange(recipe, entries, stream)) in seen:
            pass
        if sets_repeat:
            seen.update(_turned_and_mirrored(squares))
        cards.append(Card(number, squares))
    return tuple(cards)


def _arrange(recipe: Recipe, entries: list[str], stream: Stream) -> Squares:
    squares: list[str | None] = []
    for _, take in recipe.pools:
        squares += stream.shuffled(entries[len(squares) : len(squares) + take])
    if recipe.free:
        squares.insert(len(squares) // 2, None)
    if recipe.numbers:  # Each pool filled a row, and belongs in a column.
        return tuple(square for row in range(5) for square in squares[row::5])
    return tuple(squares)


def _turned_and_mirrored(squares: Squares) -> Iterator[Squares]:
    for order in _symmetries(isqrt(len(squares))):
        yield tuple(squares[place] for place in order)


@cache
def _symmetries(grid: int) -> list[list[int]]:
    forwards, backwards = range(grid), range(grid - 1, -1, -1)
    return [
        [row * down + column * across for row in rows for column in columns]
        for down, across in ((grid, 1), (1, grid))
        for rows in (forwards, backwards)
        for columns in (forwards, backwards)
    ]
