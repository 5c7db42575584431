"""Version 1 of the whole search: place, fill, check, and start again if need be. Never change a result."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from generators.numbersearch.recipe import Recipe
from generators.numbersearch.sheets import Place, has_no_stray_copies, scan
from generators.numbersearch.v1.board import Board, OutOfSteps
from generators.numbersearch.v1.filling import fill
from generators.numbersearch.v1.placing import Layout, Placer
from generators.rng import Stream

_STIRS = 40


class Found(NamedTuple):
    grid: tuple[str, ...]
    key: tuple[Place, ...]
    layout: Layout


def search(recipe: Recipe, sheet: int, steps: int, like: Layout | None = None) -> Found | None:
    """What is found within fewer steps is also found within more. `like` is a known layout to start from."""
    numbers, size = recipe.numbers, recipe.size
    stream = Stream(recipe.seed, "search grid", 1, sheet)
    board = Board(size, numbers, recipe.directions, steps)
    placer = Placer(board, numbers, recipe.directions, stream)
    with suppress(OutOfSteps):
        while True:
            layout = placer.stir(like, _STIRS) if like else placer.place_all()
            if layout != like and fill(board, numbers, stream):
                digits = "".join(map(str, board.digits))
                grid = tuple(digits[start : start + size] for start in range(0, size**2, size))
                key = scan(grid, numbers, recipe.directions)
                if has_no_stray_copies(key, numbers) and not _flooded(digits, numbers):
                    return Found(grid, tuple(key), layout)
    return None


def _flooded(digits: str, numbers: Sequence[str]) -> bool:
    """Two-digit numbers can leave the filler one safe digit, such as 0 for 10, 20, 30. Answers then stand out."""
    (commonest, count), listed = Counter(digits).most_common(1)[0], "".join(numbers)
    excess = count / len(digits) - listed.count(commonest) / len(listed)
    return min(map(len, numbers)) == 2 and 2 * count > len(digits) and excess > 0.2
